package load

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/cmd/internal/bench/server"
	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/store/storetest"
)

func TestMain(m *testing.M) {
	server.RunIfChild()
	storetest.Main(m)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startSite(t *testing.T) *site {
	s := &site{databaseURL: storetest.NewDatabase(t)}
	var err error
	s.db, err = pgx.Connect(t.Context(), s.databaseURL)
	check(t, err)
	t.Cleanup(func() { _ = s.db.Close(context.Background()) })
	s.server, err = server.Start(context.Background(), s.databaseURL)
	check(t, err)
	t.Cleanup(s.server.Stop)
	return s
}

func TestTablesFinishEveryRulesetAndTheAuditCountsTheirMoves(t *testing.T) {
	at := startSite(t)
	players, err := newCrowd(t.Context(), at, 1, 4, everyRuleset)
	check(t, err)
	check(t, players.eachClient(t.Context(), func(_ context.Context, _ int, conn *client) (err error) {
		for _, table := range players.tables[0] {
			for err == nil && table.lastFinished == "" {
				_, err = table.move(conn)
			}
		}
		return err
	}))
	var rulesets int
	check(t, at.db.QueryRow(t.Context(), `SELECT count(DISTINCT ruleset) FROM results`).Scan(&rulesets))
	if rulesets != len(game.Rulesets()) {
		t.Errorf("%d rulesets were played to the end", rulesets)
	}

	r := &run{Plan: Plan{RoundLength: time.Millisecond, StoredEvents: 5000}}
	if stored, err := r.fill(t.Context(), players); err != nil || stored < r.StoredEvents {
		t.Errorf("filling stored %d events: %v", stored, err)
	}
	check(t, at.audit(t.Context()))
	players.tables[0][0].moves++
	if err := at.audit(t.Context()); err == nil || !strings.Contains(err.Error(), "acknowledged") {
		t.Errorf("with a move missing, the audit gives %v", err)
	}
}

func TestAnAnswerMustShowItsMove(t *testing.T) {
	before := view{ID: "g", Version: 7, Status: game.StatusActive, Seats: make([]seatView, 2), Turn: &turnView{Seat: 0}}
	before.Seats[0].DiceCount, before.Seats[1].DiceCount = 5, 5
	move := choose(&before, 0, rand.New(rand.NewPCG(1, 1)))
	for name, spoil := range map[string]func(*view){
		"":                 func(*view) {},
		"another game":     func(v *view) { v.ID = "h" },
		"the old version":  func(v *view) { v.Version = 7 },
		"the same turn":    func(v *view) { v.Turn.Seat = 0 },
		"another bid":      func(v *view) { v.Claims[0].Count++ },
		"the bid repeated": func(v *view) { v.Claims = append(v.Claims, v.Claims[0]) },
	} {
		after := view{ID: "g", Version: 8, Status: game.StatusActive, Turn: &turnView{Seat: 1}, Claims: []game.Claim{{Count: move.Count, Face: move.Face}}}
		if spoil(&after); follows(&before, move, &after) != (name == "") {
			t.Errorf("an answer with %q is judged wrongly", name)
		}
	}
}
