package store

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/store/internal/batch"
	"github.com/dicecup/dicecup/store/storetest"
)

func resignation(t *testing.T, s *Store, gameID string, player Request) *appendRows {
	at := must(s.current(t.Context(), idOf(gameID)))
	return must(s.rowsOf(must(decide(at, always(player.Player, game.Play{Player: player.Player, Move: resign})))))
}

func opening(t *testing.T, s *Store, gameID string) *appendRows {
	at := must(s.current(t.Context(), idOf(gameID)))
	opener := at.onTurn().ID
	return must(s.rowsOf(must(decide(at, always(opener, game.Play{Player: opener, Move: game.Move{Type: game.MoveAnnounce, Value: 31}})))))
}

func TestEachChangeInABatchHasItsOwnOutcome(t *testing.T) {
	t.Parallel()
	s := openIdle(t, storetest.NewDatabase(t))
	var games []string
	var seats [][]Request
	for range 4 {
		gameID, players := startMia(t, s, 2)
		games, seats = append(games, gameID), append(seats, players)
	}
	calls := []*batch.Call[*appendRows, struct{}]{
		{In: resignation(t, s, games[0], seats[0][0])},
		{In: resignation(t, s, games[0], seats[0][1])},
		{In: resignation(t, s, games[1], seats[1][0])},
		{In: resignation(t, s, games[2], seats[2][0])},
		{In: resignation(t, s, games[3], seats[3][0])},
	}
	calls[2].In.events[0] = []byte("not JSON")
	must(s.Play(t.Context(), seats[2][1], games[2], resign, nil))
	for _, call := range calls {
		call.In.windowEnd = call.In.windowEnd.Add(time.Hour) // a slow machine is not what is tested
		call.In.outages = int32(len(must(s.now(t.Context())).outages))
	}

	s.appendBatch(calls)

	if calls[0].Err != nil || calls[4].Err != nil {
		t.Errorf("the good changes got %v and %v", calls[0].Err, calls[4].Err)
	}
	if !errors.Is(calls[1].Err, errConflict) || !errors.Is(calls[3].Err, errConflict) {
		t.Errorf("the rival and the stale change got %v and %v", calls[1].Err, calls[3].Err)
	}
	if err := calls[2].Err; err == nil || errors.Is(err, errConflict) {
		t.Errorf("the broken change got %v", err)
	}
}

func TestAChangeCommitsOnlyOnThePositionThatItWasDecidedOn(t *testing.T) {
	t.Parallel()
	url := storetest.NewDatabase(t)
	s := openIdle(t, url)
	for name, meanwhile := range map[string]func(gameID string, player Request){
		"a move": func(gameID string, player Request) { must(s.Play(t.Context(), player, gameID, resign, nil)) },
		"a rename": func(_ string, player Request) {
			if err := s.ChangeAccount(t.Context(), player.Player, AccountChange{Name: new(player.Player[8:])}); err != nil {
				t.Fatal(err)
			}
		},
		"an outage that is not recorded yet": func(string, Request) {
			must(s.pool.Exec(t.Context(), `UPDATE cluster SET heartbeat = heartbeat - interval '6s'`))
		},
		"an outage that is recorded": func(string, Request) {
			must(s.pool.Exec(t.Context(), `UPDATE cluster SET heartbeat = heartbeat - interval '6s'`))
			must(s.now(t.Context()))
		},
		"a lock, which must not be waited for": func(gameID string, _ Request) {
			tx := must(s.pool.Begin(t.Context()))
			t.Cleanup(func() { _ = tx.Rollback(context.Background()) })
			must(tx.Exec(t.Context(), `SELECT FROM games WHERE id = $1 FOR UPDATE`, gameID))
		},
		"a jump of the clock": func(string, Request) { storetest.AdvanceClock(t, url, time.Minute) },
	} {
		for _, plain := range []bool{false, true} {
			gameID, players := startMia(t, s, 2)
			rows := resignation(t, s, gameID, players[0])
			if plain {
				rows = opening(t, s, gameID)
			}
			meanwhile(gameID, players[1])
			if applied := must(s.appendChanges(t.Context(), []*appendRows{rows})); len(applied) > 0 || rows.isPlain() != plain {
				t.Errorf("after %s, a change that is plain (%t) was applied to %v", name, rows.isPlain(), applied)
			}
		}
	}
}

func TestTheCacheIsNotTrustedOverTheDatabase(t *testing.T) {
	t.Parallel()
	s := openIdle(t, storetest.NewDatabase(t))
	gameID, players := startMia(t, s, 2)
	at := must(s.current(t.Context(), idOf(gameID)))
	// As after a restore from a backup, the cache holds a move that the database does not.
	s.remember(must(decide(at, always("", game.TimeOut{}))).after.snapshot)

	if status := must(s.Game(t.Context(), "", gameID, Poll{})).View().Status; status != game.StatusActive {
		t.Errorf("the game is %s", status)
	}
	must(s.Play(t.Context(), players[0], gameID, resign, nil))
}

func TestWaitersFindAChangeWhoseHintWasLost(t *testing.T) {
	t.Parallel()
	url := storetest.NewDatabase(t)
	silent, watching := openIdle(t, url), openIdle(t, url)
	inBackground(t, watching.Run)
	gameID, players := startMia(t, silent, 2)
	viewer := players[0].Player
	viewTag, inboxTag := must(watching.Game(t.Context(), viewer, gameID, Poll{})).Tag(), must(watching.Inbox(t.Context(), viewer, Poll{})).Tag

	// Were it not for the recheck, these would wait until the test times out.
	woken := make(chan error)
	go func() {
		_, err := watching.Game(t.Context(), viewer, gameID, Poll{Known: []string{viewTag}, Wait: Wait{For: time.Hour}})
		woken <- err
	}()
	go func() {
		_, err := watching.Inbox(t.Context(), viewer, Poll{Known: []string{inboxTag}, Wait: Wait{For: time.Hour}})
		woken <- err
	}()
	time.Sleep(200 * time.Millisecond) // if they are not parked by now, the test proves less but still passes
	must(silent.Play(t.Context(), players[1], gameID, resign, nil))
	if err := errors.Join(<-woken, <-woken); err != nil {
		t.Error(err)
	}
}

func TestAHintReachesAnotherReplica(t *testing.T) {
	t.Parallel()
	url := storetest.NewDatabase(t)
	sender, listener := openIdle(t, url), openIdle(t, url)
	inBackground(t, func(ctx context.Context) { _ = listener.listen(ctx) })
	subjects := make([]id, 2*hintsPerPayload+1)
	for i := range subjects {
		subjects[i] = newID()
	}
	waiter := listener.watchers.add(gameTopic, subjects[len(subjects)-1])
	for giveUp := time.After(time.Minute); ; {
		sender.hint(subjects)
		if err := sender.sendHints(t.Context()); err != nil {
			t.Fatal(err)
		}
		select {
		case <-waiter.woken:
			return
		case <-giveUp:
			t.Fatal("no hint arrived")
		default: // the listener may not be listening yet
		}
	}
}
