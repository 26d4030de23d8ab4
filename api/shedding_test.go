package api_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

const (
	inFlight = "dicecup_requests_in_flight"
	parked   = "dicecup_polls_parked"
)

func bounded(requests, polls int) apitest.Option {
	return func(c *apitest.Config) { c.API.MaxRequests, c.API.MaxPolls = requests, polls }
}

func wantRefusal(t *testing.T, answer *apitest.Response, code, words string) {
	t.Helper()
	answer.Problem(code, words)
	if answer.Header.Get("Retry-After") == "" {
		t.Errorf("%s with no Retry-After", answer)
	}
}

func pollOf(game apitest.Game) string {
	return fmt.Sprintf("/v1/games/%s/events?after=%d&wait=60", game.ID, game.Version)
}

// park sends n polls straight to the handler, which needs no sockets. Their clients leave when leave is called.
func park(t *testing.T, server *apitest.Server, n int, path, token string) (leave func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var polls sync.WaitGroup
	for range n {
		request := httptest.NewRequestWithContext(ctx, http.MethodGet, path, nil)
		request.RemoteAddr = "127.0.0.1:1"
		if token != "" {
			request.Header.Set("Authorization", "Bearer "+token)
		}
		polls.Go(func() { server.API.ServeHTTP(httptest.NewRecorder(), request) })
	}
	leave = func() { cancel(); polls.Wait() }
	t.Cleanup(leave)
	return leave
}

func TestTenTimesTheBoundIsShed(t *testing.T) {
	t.Parallel()
	const bound = 4
	meter := newMeter()
	server := apitest.Start(t, meter.attach, bounded(bound, 1))
	ada := server.Player("")
	db := server.Connect()
	if _, err := db.Exec(t.Context(), `BEGIN; LOCK blocks`); err != nil {
		t.Fatal(err)
	}
	answers := make(chan *apitest.Response, 10*bound)
	for range cap(answers) {
		go func() { answers <- ada.Get("/v1/me/blocks") }()
	}
	for range 9 * bound {
		wantRefusal(t, <-answers, "unavailable", "too busy")
	}
	meter.await(t, inFlight, bound)
	meter.await(t, `dicecup_requests_shed_total{bound="requests"}`, 9*bound)
	server.Anonymous().Get("/healthz").Expect(http.StatusOK)
	server.Anonymous().Get("/readyz").Expect(http.StatusOK)

	_ = db.Close(t.Context())
	for range bound {
		(<-answers).Expect(http.StatusOK)
	}
	meter.await(t, inFlight, 0)
	if lines := strings.Count(server.Logs(), "request failed"); lines == 0 || lines > 9*bound/2 {
		t.Errorf("the log has %d lines about it", lines)
	}
}

// slowReader is a client that does not take its answer.
type slowReader struct {
	http.ResponseWriter
	reading *io.PipeWriter
}

func (r slowReader) Write(data []byte) (int, error) { return r.reading.Write(data) }

func TestSlowClientsLeaveRoomForOthers(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, bounded(1, 1))
	body, sending := io.Pipe()
	answer, writing := io.Pipe()
	go func() {
		server.API.ServeHTTP(slowReader{httptest.NewRecorder(), writing}, httptest.NewRequest(http.MethodPost, "/v1/players", body))
		writing.Close()
	}()

	fmt.Fprint(sending, `{"name":`) // returns once the server has read it
	server.Anonymous().Get("/v1/rulesets").Expect(http.StatusOK)
	fmt.Fprint(sending, `"Ada"}`)
	sending.Close()

	_, _ = answer.Read(make([]byte, 1))
	server.Anonymous().Get("/v1/rulesets").Expect(http.StatusOK)
	if rest, _ := io.ReadAll(answer); !strings.Contains(string(rest), `"name":"Ada"`) {
		t.Errorf("the slow client got %s", rest)
	}
}

func TestABodyThatBreaksOffIsNotActedOn(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	body, sending := io.Pipe()
	go func() {
		fmt.Fprint(sending, `{}`)
		sending.CloseWithError(io.ErrUnexpectedEOF)
	}()
	answer := httptest.NewRecorder()
	server.API.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/v1/players", body))
	wantEqual(t, "status", answer.Code, http.StatusBadRequest)
}

func TestParkedPollsHaveABoundOfTheirOwn(t *testing.T) {
	t.Parallel()
	meter := newMeter()
	server := apitest.Start(t, meter.attach, bounded(1, 3))
	ada := server.Player("")
	game := ada.Create(mia)
	var leave func()
	for i := range 3 {
		leave = park(t, server, 1, pollOf(game), ada.Token)
		meter.await(t, parked, i+1)
		meter.await(t, inFlight, 0)
	}
	wantRefusal(t, ada.Get(pollOf(game)), "unavailable", "waiting polls")
	meter.await(t, `dicecup_requests_shed_total{bound="polls"}`, 1)
	ada.Get("/v1/games/" + game.ID + "/events?wait=60").Expect(http.StatusOK) // it has news, so it need not wait

	leave()
	meter.await(t, parked, 2)
	meter.await(t, `dicecup_requests_total{method="GET",route="/v1/games/:id/events",status="499"}`, 1)
	server.Player("").Join(game)
	meter.await(t, parked, 0)
	meter.await(t, inFlight, 0)
}

func TestParkedPollsAreCappedByPlayerAndByAddress(t *testing.T) {
	t.Parallel()
	const byPlayer, byAddress = 50, 2000
	meter := newMeter()
	server := apitest.Start(t, meter.attach, limited, behindProxy)
	ada, bob := server.Player(""), server.Player("")
	poll := pollOf(ada.Create(publicGame("mia", 2)))
	wantParked := func(client *apitest.Client) {
		t.Helper()
		client.Get(strings.Replace(poll, "wait=60", "wait=1", 1)).Expect(http.StatusOK)
	}

	leave := park(t, server, byPlayer, poll, ada.Token)
	meter.await(t, parked, byPlayer)
	wantRefusal(t, from(ada, "203.0.113.1").Get(poll), "rate_limited", "waiting polls by this player")

	park(t, server, byAddress-byPlayer, poll, "")
	meter.await(t, parked, byAddress)
	wantRefusal(t, bob.Get(poll), "rate_limited", "waiting polls from this address")
	wantParked(from(bob, "203.0.113.1"))
	leave()
	wantParked(ada)
}

func TestWithoutRateLimitsOnlyTheTotalOfPollsIsCapped(t *testing.T) {
	t.Parallel()
	meter := newMeter()
	server := apitest.Start(t, meter.attach)
	ada := server.Player("")
	park(t, server, 2001, pollOf(ada.Create(mia)), ada.Token)
	meter.await(t, parked, 2001)
}

func TestADrainingServerIsAliveButNotReady(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	server.Anonymous().Get("/readyz").Expect(http.StatusOK)
	server.API.Drain()
	wantRefusal(t, server.Anonymous().Get("/readyz"), "unavailable", "shutting down")
	server.Anonymous().Get("/healthz").Expect(http.StatusOK)
	server.Player("").Create(mia)
}
