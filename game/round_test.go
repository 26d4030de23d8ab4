package game_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/dicecup/dicecup/game"
)

func TestTurnsAndEndings(t *testing.T) {
	runScripts(t, "mia", []script{
		{"turns go up, wrap round and skip who is out", 4, "", `
			2 resign; 0 announce 31; turn 1; 1 announce_blind 32; turn 3; 3 announce_blind 41; turn 0`},
		{"resigning off turn voids the round and skips nobody", 3, "", `
			0 announce 43; 2 resign; lives 6 6 0; out - - resigned; round 2; claims []; turn 1`},
		{"the claimant resigning skips nobody", 3, "", `0 announce 43; 0 resign; turn 1`},
		{"resigning on turn passes the opening to the next seat in", 4, "", `
			2 resign; 0 announce 43; 1 roll; 1 resign; lives 6 0 0 6; turn 3`},
		{"running out of time is resigning", 3, "", `0 announce 43; timeout; lives 6 0 6; out - timed_out -; round 2; turn 2`},
		{"a player who is out has no turn", 3, "", `1 resign; 1 resign ! not_your_turn; 1 challenge ! not_your_turn`},
		{"an opener who is out is skipped", 4, "", `2 resign; 0 announce 21; 1 give_up; turn 3`},
		{"last standing places by the order of going out", 4, `{"lives": 1}`, `
			2 resign; places - - - -; cups 31; 0 announce 66; 1 challenge; status active
			timeout; status finished; places 3 2 4 1; out lost timed_out resigned -`},
		{"first out places the others by their lives", 4, `{"ending": "first_out"}`, `
			0 announce 21; 1 give_up; 3 resign; status finished; places 1 3 1 4`},
		{"nothing follows the end", 2, "", `
			1 resign; places 1 2; sees - -; 0 announce 43 ! game_not_active; 1 resign ! game_not_active`},
		{"refusals come in order: shape, seat, status, turn, rules", 2, "", `
			5 bid 0x1 ! invalid_request; 5 bid 1x1 ! not_seated; 1 bid 1x1 ! not_your_turn; 0 bid 1x1 ! illegal_move
			0 resign; 5 resign ! not_seated; 1 bid 1x1 ! game_not_active`},
	})
}

func TestResultsCountBluffsAndChallenges(t *testing.T) {
	g := openedBySeatZero(t, settings(t, "mia", "", 2))
	g.run(`
		cups 31; 0 announce 43; 1 roll; cups 55; 1 announce 44; 0 challenge
		cups 31; 1 announce 43; 0 challenge
		cups 31; 0 announce 21; 1 give_up`)
	equal(t, "results before the end", g.state.Results() == nil, true)
	g.run("1 resign")

	results := g.state.Results()
	equal(t, "seat 0", results[0], game.Result{Place: 1, Claims: 2, FalseClaims: 2, Challenges: 2, RightChallenges: 1})
	equal(t, "seat 1", results[1], game.Result{Place: 2, Claims: 2, FalseClaims: 1})
}

func TestCallingExactIsNotCountedAsAChallenge(t *testing.T) {
	g := openedBySeatZero(t, settings(t, "perudo", `{"dice": 2, "calza": true}`, 3))
	g.run("cups 12 34 56; 0 bid 2x2; 1 bid 3x2; 2 exact; 0 resign; 1 resign")
	equal(t, "results", fmt.Sprint(g.state.Results()), "[{3 1 0 0 0} {2 1 1 0 0} {1 0 0 0 0}]")
}

func TestThereIsNoTurnBetweenRounds(t *testing.T) {
	g := openedBySeatZero(t, settings(t, "mia", "", 3))
	g.run("0 announce 21; 1 give_up; 0 resign; 1 resign")

	var state game.State
	var withTurn []string
	for _, event := range g.events {
		if state = game.Evolve(state, event); state.View("p0").Turn != nil {
			withTurn = append(withTurn, event.Type())
		}
	}
	equal(t, "events that leave a turn", fmt.Sprint(withTurn),
		"[round_started dice_rolled claimed round_started dice_rolled round_started dice_rolled]")
}

func TestAGameTakesItsTimesFromItsEvents(t *testing.T) {
	g := openedBySeatZero(t, settings(t, "mia", "", 2))
	g.run("0 announce 43")
	equal(t, "finished while active", g.state.View("").FinishedAt, nil)
	g.run("timeout")

	view, end := g.state.View(""), epoch.Add(2*time.Second)
	equal(t, "created", [2]time.Time{g.state.CreatedAt(), view.CreatedAt}, [2]time.Time{epoch, epoch})
	equal(t, "ended", [3]time.Time{g.state.UpdatedAt(), view.UpdatedAt, *view.FinishedAt}, [3]time.Time{end, end, end})
}

func TestTheManualsExamples(t *testing.T) {
	runScripts(t, "mia", []script{{"Mia", 3, "", `
		cups 41; 0 announce 52; 1 roll; cups 33; 1 announce 11; 2 challenge; lives 6 6 5; turn 0`}})
	runScripts(t, "liars-dice", []script{{"Liar's Dice", 2, "", `
		cups 22456 12336; 0 bid 2x2; 1 bid 3x3; 0 challenge; total 2; places 1 2`}})
	runScripts(t, "chui-niu", []script{{"Chui Niu", 2, "", `
		cups 11346 12445; 0 bid 4x4; 1 bid 4x4 zhai; 0 bid 7x4 ? at least eight 4s; 0 challenge; total 3; lives 3 2`}})
}
