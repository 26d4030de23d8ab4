package api_test

import (
	"slices"
	"testing"
	"time"

	"github.com/dicecup/dicecup/api/internal/apitest"
	"github.com/dicecup/dicecup/game"
)

func TestBotsPlayEveryRuleset(t *testing.T) {
	t.Parallel()
	replicas := twoReplicas(t)
	ada := replicas[0].Player("")
	for _, ruleset := range game.Rulesets() {
		started := apitest.StartGame(apitest.NewGame{Ruleset: ruleset.ID, Bots: []string{"easy", "hard"}}, ada)
		wantEqual(t, "bots", pluck(started.Seats, func(s apitest.Seat) bool { return s.Player.Bot }), []bool{false, true, true})
		wantEqual(t, "status", apitest.PlayOut(started.ID, ada).Status, "finished")
		if err := game.Verify(apitest.Decode[struct{ Events []game.Event }](ada.Get("/v1/games/" + started.ID + "/record")).Events); err != nil {
			t.Error(err)
		}
	}
}

func TestBotsPlayOnAloneThroughRestartsAndNeverTimeOut(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	ada := server.Player("")
	id := apitest.StartGame(apitest.NewGame{Ruleset: "mia", Rules: apitest.Rules{"lives": 3}, TurnSeconds: 3600, Bots: slices.Repeat([]string{"easy"}, 9)}, ada).ID
	ada.Resign(id)
	for range 3 {
		server.Stop()
		server.AdvanceClock(2 * time.Hour)
		server.Restart()
	}
	apitest.Eventually(t, "the bots have finished with nobody asking", func() bool {
		return scalar[string](t, server, `SELECT status FROM games WHERE id = $1`, id) == "finished"
	})
	for _, seat := range ada.View(id).Seats[1:] {
		if seat.Out && seat.OutReason != "lost" {
			t.Errorf("%s is out because it %s", seat.Player.Name, seat.OutReason)
		}
	}
}

func TestBadBotsSayWhy(t *testing.T) {
	t.Parallel()
	ada := apitest.Start(t).Player("")
	ada.Post("/v1/games", apitest.NewGame{Ruleset: "mia", Bots: []string{"expert"}}).Problem("invalid_request", "easy", "hard")
	ada.Post("/v1/games", apitest.NewGame{Ruleset: "mia", Bots: []string{"easy", "easy"}}).Problem("invalid_request", "seat_count")
	ada.Post("/v1/games", apitest.NewGame{Ruleset: "mia", SeatCount: 10, Bots: slices.Repeat([]string{"easy"}, 10)}).Problem("invalid_request", "nine")
}
