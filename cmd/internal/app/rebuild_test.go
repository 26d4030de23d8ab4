//go:build unix

package app

import (
	"strings"
	"testing"

	"github.com/dicecup/dicecup/cmd/internal/apptest"
	"github.com/dicecup/dicecup/store/storetest"
)

func TestRebuildWaitsForTheServerToStop(t *testing.T) {
	t.Parallel()
	database := "DATABASE_URL=" + storetest.NewDatabase(t)
	rebuild := apptest.Command{Args: []string{"rebuild"}, Env: []string{database}}
	server := apptest.Serve(t, database)
	playReadmeGame(t, server)
	board := awaitBoard(t, server, 2)
	expectOneLine(t, rebuild, exitFailure, "stop every replica")

	server.Stop()
	p := rebuild.Start(t)
	const want = "The rebuild is done. Events replayed: 12. Games rated again: 1.\n"
	if status := p.Wait(); status != 0 || p.Stdout() != want || p.Stderr() != "" {
		t.Errorf("status %d, want 0, %q and no bar", status, want)
	}
	if after := awaitBoard(t, apptest.Serve(t, database), 2); after != board {
		t.Errorf("the board was %s and is %s", board, after)
	}
}

func TestEachStepHasABar(t *testing.T) {
	var terminal strings.Builder
	bars := progressBars{out: &terminal}
	bars.show("nothing", 0, 0)
	bars.show("events", 5, 10)
	bars.show("rated games", 1, 4)
	for _, want := range []string{"events  50%", "rated games  25%"} {
		if got := terminal.String(); !strings.Contains(got, want) || strings.Contains(got, "nothing") {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}
