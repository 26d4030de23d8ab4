package population

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/cmd/internal/bench/server"
	"github.com/dicecup/dicecup/store/storetest"
)

func TestMain(m *testing.M) {
	server.RunIfChild()
	storetest.Main(m)
}

func queryInt(t *testing.T, url, sql string) (n int) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	if err := conn.QueryRow(t.Context(), sql).Scan(&n); err != nil {
		t.Fatal(err)
	}
	return n
}

func TestFillRatesEveryoneOnce(t *testing.T) {
	t.Parallel()
	url := storetest.NewEmptyDatabase(t)
	for range 2 {
		p, err := Fill(t.Context(), url, 300, io.Discard)
		if err != nil {
			t.Fatal(err)
		}
		listed := queryInt(t, url, `SELECT count(*) FROM ratings WHERE listed`)
		wins := queryInt(t, url, `SELECT sum(wins) FROM ratings`)
		if listed != 300 || wins != p.Games {
			t.Errorf("%d players are listed with %d wins, want 300 with %d", listed, wins, p.Games)
		}
	}
	if _, err := Fill(t.Context(), url, 400, io.Discard); err == nil || !strings.Contains(err.Error(), "300 made-up players") {
		t.Errorf("asking for another size: %v", err)
	}
}

func TestFillRefusesADatabaseWithPlayers(t *testing.T) {
	t.Parallel()
	url := storetest.NewDatabase(t)
	queryInt(t, url, `INSERT INTO players (id, name) VALUES (gen_random_uuid(), 'Ada') RETURNING 1`)
	if _, err := Fill(t.Context(), url, 300, io.Discard); !errors.Is(err, ErrHasPlayers) {
		t.Errorf("got %v, want a refusal", err)
	}
	if n := queryInt(t, url, `SELECT count(*) FROM players WHERE bot_level IS NULL`); n != 1 {
		t.Errorf("the database has %d players, want only Ada", n)
	}
}
