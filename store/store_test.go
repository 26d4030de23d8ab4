package store

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// openIdle returns a Store whose background work does not run.
func openIdle(t *testing.T, url string) *Store {
	s := must(Open(t.Context(), Config{URL: url, Logger: slog.New(slog.DiscardHandler), Timeout: time.Minute}))
	t.Cleanup(s.Close)
	return s
}

func inBackground(t *testing.T, work func(context.Context)) {
	ctx, stop := context.WithCancel(context.Background())
	var worker sync.WaitGroup
	worker.Go(func() { work(ctx) })
	t.Cleanup(func() {
		stop()
		worker.Wait()
	})
}

// startMia returns a running game's id and its players.
func startMia(t *testing.T, s *Store, seats int) (string, []Request) {
	var players []Request
	for range seats {
		players = append(players, Request{Player: must(s.SignUp(t.Context(), NewPlayer{})).PlayerID})
	}
	settings := NewGame{Rules: must(game.ParseRules("mia", nil)), SeatCount: seats, Visibility: game.Public, TurnSeconds: 3600}
	gameID := must(s.CreateGame(t.Context(), players[0], settings)).ID()
	for _, player := range players[1:] {
		must(s.Join(t.Context(), player, gameID))
	}
	return gameID, players
}

var resign = game.Move{Type: game.MoveResign}
