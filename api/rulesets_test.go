package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

func TestRulesetsDescribeWhatCreatingAccepts(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	ada := server.Player("Ada")
	rulesets := apitest.Decode[apitest.List[apitest.Ruleset]](server.Anonymous().Get("/v1/rulesets")).Items
	ids := pluck(rulesets, func(r apitest.Ruleset) string { return r.ID })
	wantEqual(t, "rulesets", slices.Sorted(slices.Values(ids)), []string{"chui-niu", "liars-dice", "mia", "perudo"})

	for _, ruleset := range rulesets {
		defaults := ada.Create(apitest.NewGame{Ruleset: ruleset.ID, SeatCount: ruleset.MaxSeats}).Rules
		wantEqual(t, "options of "+ruleset.ID, len(defaults), len(ruleset.Options))
		for _, option := range ruleset.Options {
			shown, _ := json.Marshal(defaults[option.Name])
			wantEqual(t, "the default of "+option.Name, string(shown), string(option.Default))

			good, bad := []any{true, false}, []any{"true", 1}
			if option.Min != nil {
				good, bad = []any{float64(*option.Min), float64(*option.Max)}, []any{*option.Min - 1, *option.Max + 1, true}
			} else if option.Values != nil {
				good, bad = pluck(option.Values, func(v string) any { return v }), []any{"other", 1}
			}
			for _, value := range good {
				game := ada.Create(apitest.NewGame{Ruleset: ruleset.ID, Rules: apitest.Rules{option.Name: value}})
				wantEqual(t, option.Name, game.Rules[option.Name], value)
			}
			for _, value := range bad {
				settings := apitest.NewGame{Ruleset: ruleset.ID, Rules: apitest.Rules{option.Name: value}}
				ada.Post("/v1/games", settings).Problem("invalid_request", option.Name)
			}
		}
	}
}

func TestAMistypedHouseRuleIsToldWhatIsAllowed(t *testing.T) {
	t.Parallel()
	ada := apitest.Start(t).Player("Ada")
	for rules, words := range map[string][]string{
		`{"wildones":true}`:            {"wildones", "wild_ones", "lose_dice"},
		`{"lives":0}`:                  {"lives", "1", "20"},
		`{"allow_pass":true}`:          {"allow_pass", "wild_ones", "lose_dice"},
		`{"raise":"face"}`:             {"raise", "count_or_face"},
		`{"lose_dice":true,"lives":2}`: {"lives", "lose_dice"},
	} {
		ada.Post("/v1/games", `{"ruleset":"liars-dice","rules":`+rules+`}`).Problem("invalid_request", words...)
	}
}

func TestEveryRulesetIsPlayedFromItsLegalMoves(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for i, settings := range []apitest.NewGame{
		{Ruleset: "mia", Rules: apitest.Rules{"lives": 2, "allow_pass": true, "little_mia": true, "false_mia_penalty": 2}},
		{Ruleset: "liars-dice", Rules: apitest.Rules{"dice": 2, "lose_dice": true, "wild_ones": true, "ending": "last_standing"}},
		{Ruleset: "chui-niu", Rules: apitest.Rules{"five_of_a_kind": true, "straights": "reroll"}},
		{Ruleset: "perudo", Rules: apitest.Rules{"dice": 3, "calza": true}},
		{Ruleset: "liars-dice", Bots: []string{"easy", "hard"}},
	} {
		players := server.Players(3)
		t.Run(fmt.Sprint(settings.Ruleset, settings.Bots), func(t *testing.T) {
			t.Parallel()
			players = pluck(players, func(p *apitest.Client) *apitest.Client { return p.For(t) })
			end := apitest.Play(apitest.StartGame(settings, players...).ID, apitest.Randomly(uint64(i)), players...)
			wantEqual(t, "status", end.Status, "finished")
			events := players[0].Events(end.ID)
			wantEqual(t, "places", pluck(end.Seats, func(s apitest.Seat) int { return s.Place }), events[end.Version-1].Places)
		})
	}
}

func TestChuiNiuBidsAreZhaiOrPlain(t *testing.T) {
	t.Parallel()
	game, opener, other := duel(apitest.Start(t), apitest.NewGame{Ruleset: "chui-niu"})
	opener.Move(game.ID, bid(3, 2)).Problem("illegal_move")
	opener.Move(game.ID, apitest.Move{Type: "bid", Count: 3, Face: 2, Zhai: true}).Expect(http.StatusOK)
	other.Move(game.ID, bid(5, 2)).Problem("illegal_move")
	other.Move(game.ID, bid(6, 2)).Expect(http.StatusOK)
	claims := opener.Move(game.ID, bid(6, 1)).Game().Claims
	wantEqual(t, "zhai", pluck(claims, func(c apitest.Claim) bool { return c.Zhai }), []bool{true, false, true})
}

func TestPerudoShowsPalificoAndTakesExact(t *testing.T) {
	t.Parallel()
	players := apitest.Start(t).Players(3)
	game := apitest.StartGame(apitest.NewGame{Ruleset: "perudo", Rules: apitest.Rules{"dice": 2, "calza": true}}, players...)
	order := apitest.ByTurn(game, players...)
	// Ones are wild. The bid is on any count but the true one.
	dice := slices.Concat(pluck(players, func(p *apitest.Client) []int { return p.View(game.ID).You.Dice })...)
	twos := len(slices.DeleteFunc(dice, func(face int) bool { return face > 2 }))
	order[0].Move(game.ID, bid(twos%6+1, 2)).Expect(http.StatusOK)

	next := order[1].Move(game.ID, apitest.Move{Type: "exact"}).Game()
	seat := next.You.Seat
	wantEqual(t, "after a wrong call", []any{next.LastShowdown.Kind, *next.Seats[seat].DiceCount, next.Turn.Seat, next.Palifico},
		[]any{"exact", 1, seat, true})
	order[1].Move(game.ID, challenge).Problem("illegal_move")
	order[1].Move(game.ID, bid(1, 1)).Expect(http.StatusOK)
	rounds := slices.DeleteFunc(order[0].Events(game.ID), func(e apitest.Event) bool { return e.Type != "round_started" })
	wantEqual(t, "palifico by round", pluck(rounds, func(e apitest.Event) bool { return e.Palifico }), []bool{false, true})
}
