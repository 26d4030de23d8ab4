package api_test

import (
	"encoding/hex"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

func TestTokensAreNeitherStoredNorLogged(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	ada := server.Player("Ada")
	ada.Keyed("k").Create(mia)

	db := server.Connect()
	var tables []string
	var everything strings.Builder
	err := db.QueryRow(t.Context(), `SELECT array_agg(quote_ident(tablename)) FROM pg_tables WHERE schemaname = 'public'`).Scan(&tables)
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range tables {
		var rows string
		if err := db.QueryRow(t.Context(), `SELECT coalesce(string_agg(r::text, ' '), '') FROM `+table+` r`).Scan(&rows); err != nil {
			t.Fatal(err)
		}
		everything.WriteString(rows)
	}
	stored := everything.String() + server.Logs()
	if !strings.Contains(stored, ada.ID) {
		t.Fatal("the dump does not hold the player")
	}
	if strings.Contains(stored, ada.Token) || strings.Contains(stored, hex.EncodeToString([]byte(ada.Token))) {
		t.Error("the token is in the database or the log")
	}
}

func TestEventsAreAppendOnly(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	game, opener, other := duel(server, liarsDice)
	db := server.Connect()
	rowsUpTo := func(seq int) (rows []string) {
		err := db.QueryRow(t.Context(), `SELECT array_agg(e::text ORDER BY seq) FROM events e WHERE seq <= $1`, seq).Scan(&rows)
		if err != nil {
			t.Fatal(err)
		}
		return rows
	}
	before := rowsUpTo(game.Version)
	wantEqual(t, "stored events", len(before), game.Version)
	apitest.PlayOut(game.ID, opener, other)

	for _, statement := range []string{`UPDATE events SET seq = seq`, `DELETE FROM events`, `TRUNCATE events`} {
		if _, err := db.Exec(t.Context(), statement); err == nil || !strings.Contains(err.Error(), "append-only") {
			t.Errorf("%s: want a refusal, got %v", statement, err)
		}
	}
	wantEqual(t, "the early events", rowsUpTo(game.Version), before)
}

func TestAGameSurvivesARestartAfterEveryMove(t *testing.T) {
	t.Parallel()
	server := steadyServer(t)
	game, opener, other := duel(server, apitest.NewGame{Ruleset: "mia", Rules: apitest.Rules{"lives": 1}})
	restarts := 0
	end := apitest.Play(game.ID, func(view apitest.Game) apitest.Move {
		before := other.View(game.ID)
		server.Restart()
		restarts++
		wantEqual(t, "the view after a restart", other.View(game.ID), before)
		return apitest.Doubting(view)
	}, opener, other)
	wantEqual(t, "status and restarts", []any{end.Status, restarts}, []any{"finished", 2})
}
