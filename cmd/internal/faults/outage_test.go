//go:build unix

package faults

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/dicecup/dicecup/cmd/internal/apptest"
	"github.com/dicecup/dicecup/store/storetest"
)

const (
	parkedPolls = "dicecup_polls_parked"
	hearsHints  = "dicecup_database_listening"
	// prompt is ten statement time-outs and half of a poll's wait, so a loaded machine meets it too.
	prompt = 30 * time.Second
)

// site is one server whose database is behind a proxy, with a game under way.
type site struct {
	replica
	duel
	proxy *proxy
}

func startSite(t *testing.T, databaseURL string) site {
	proxy := startProxy(t, databaseURL)
	server := serve(t, proxy.url)
	server.await(hearsHints, 1)
	return site{server, startDuel(server.client().signUp(`{}`), server.client().signUp(`{}`)), proxy}
}

// park returns once the server holds the poll, and the channel gives its answer.
func (r replica) park(c client, poll request) <-chan response {
	r.t.Helper()
	var answer chan response
	apptest.Eventually(r.t, "a poll is parked", func() bool {
		if answer == nil || len(answer) > 0 { // a loaded machine has refused it
			next := make(chan response, 1)
			answer = next
			go func() { next <- c.on(r).once(poll) }()
		}
		return r.metric(parkedPolls) == 1
	})
	return answer
}

// wantHints fails unless the database's notifications reach the server.
func (s site) wantHints() {
	before := s.proxy.notifications.Load()
	apptest.Eventually(s.t, "a hint arrives", func() bool {
		created := must[view](s.players[0], post("/v1/games", `{"ruleset":"mia"}`))
		s.players[0].send(post(created.path()+"/leave", `{}`))
		return s.proxy.notifications.Load() > before
	})
	s.await(hearsHints, 1)
}

func silence(l *link) { l.silent.Store(true) }

func TestWithoutItsDatabaseAServerSaysSoAndRecovers(t *testing.T) {
	t.Parallel()
	for name, breakDatabase := range map[string]func(*testing.T, *proxy) (mend func()){
		"down": func(_ *testing.T, p *proxy) func() {
			p.refusing.Store(true)
			p.each((*link).cut)
			return func() { p.refusing.Store(false) }
		},
		"hung": func(t *testing.T, p *proxy) func() { return p.freeze(t) },
		"replaced, with the old connections left hanging": func(t *testing.T, p *proxy) func() {
			thaw := p.freeze(t)
			return func() { p.each(silence); thaw() }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startSite(t, storetest.NewDatabase(t))
			v, mover, waiter := s.turn()
			bid, poll := v.play(v.choose(false)), s.park(waiter, v.poll())

			mend, began := breakDatabase(t, s.proxy), time.Now()
			s.wantRefusals(poll, mover, bid, get(s.path), get("/v1/me/inbox"), post("/v1/matchmaking", `{"ruleset":"mia"}`), get("/readyz"))
			s.await("dicecup_database_up", 0)
			if answer := s.client().once(get("/healthz")); answer.status != http.StatusOK {
				t.Errorf("/healthz answered %s", answer)
			}

			mend()
			mended := time.Now()
			must[struct{}](s.client(), get("/readyz"))
			t.Logf("ready again after %v", time.Since(mended))
			if after := must[view](mover, bid); after.Version != v.Version+1 {
				t.Errorf("the bid took the game from version %d to %d", v.Version, after.Version)
			}
			s.wantHints()
			s.playOut()
			s.await(`dicecup_backlog{queue="ratings"}`, 0)
			s.Kill() // a clean stop would wait 15 seconds for the hanging connections
			s.wantNoErrorsLogged()
			if lines := strings.Count(s.Stderr(), "\n"); lines > 20+int(time.Since(began).Seconds()/2) {
				t.Errorf("the log has %d lines", lines)
			}
		})
	}
}

// wantRefusals sends many of each request at once, so that most queue behind a
// batch, and then several in turn, whose time-outs must not add up.
func (s site) wantRefusals(poll <-chan response, c client, requests ...request) {
	began := time.Now()
	want := func(what string, answer response) {
		if took := time.Since(began); !answer.asksForRetry() || took > prompt {
			s.t.Errorf("%s answered %s after %v", what, answer, took)
		}
	}
	var all sync.WaitGroup
	for i := range 20 * len(requests) {
		r := requests[i%len(requests)]
		all.Go(func() { want(r.path, c.once(r)) })
	}
	all.Wait()
	want("the parked poll", <-poll)
	s.t.Logf("all were refused after %v", time.Since(began))
	began = time.Now()
	for i := range 3 * len(requests) {
		r := requests[i%len(requests)]
		want(r.path, c.once(r))
	}
}

func TestAListenerThatDiesSilentlyIsReplaced(t *testing.T) {
	t.Parallel()
	s := startSite(t, storetest.NewDatabase(t))
	s.proxy.each(func(l *link) { l.silent.Store(l.listens.Load()) })
	began := time.Now()
	apptest.Eventually(t, "the server notices", func() bool { return s.metric(`dicecup_job_failures_total{task="listen for hints"}`) > 0 })
	s.wantHints()
	if took := time.Since(began); took > prompt {
		t.Errorf("it was deaf for %v", took)
	}
}

func TestSIGTERMAnswersPollsAndFinishesMoves(t *testing.T) {
	t.Parallel()
	// A loaded machine can hold the move past its time-out. That 503 is right too, but proves nothing.
	for range 5 {
		poll, move := terminateDuringAMove(t)
		if poll.status == http.StatusOK && move.status == http.StatusOK {
			return
		}
		if poll.status != http.StatusOK && !poll.asksForRetry() || move.status != http.StatusOK && !move.asksForRetry() {
			t.Fatalf("the poll got %s and the move got %s", poll, move)
		}
	}
	t.Error("the poll or the move got 503 every time")
}

func terminateDuringAMove(t *testing.T) (poll, move response) {
	s := startSite(t, storetest.NewDatabase(t))
	v, mover, waiter := s.turn()
	polled := s.park(waiter, v.poll())

	exited, pollAnswered := make(chan int, 1), make(chan struct{})
	terminate := sync.OnceFunc(func() { go func() { exited <- s.Stop() }() })
	s.proxy.upon(appending, func(*link) {
		terminate()
		<-pollAnswered
		time.Sleep(200 * time.Millisecond) // enough for a server that does not wait to be gone
	})
	go func() {
		poll = <-polled
		close(pollAnswered)
	}()
	move = mover.once(v.play(v.choose(false)))
	terminate()
	<-pollAnswered
	if status := <-exited; status != 0 || strings.Contains(s.Stderr(), "cutting off") {
		t.Errorf("the server exited with status %d, or cut requests off", status)
	}
	return poll, move
}
