package web_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

func TestTheReplayShowsABluffAndChecksTheDice(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	// Under five_of_a_kind two cups can count 14, but only if both show five sixes.
	p, id, _, other := s.duel(t, apitest.NewGame{Ruleset: "chui-niu", Rules: apitest.Rules{"five_of_a_kind": true, "lives": 1}})
	p.press("Bid four twos")
	p.see(".dock", "Waiting for")
	other.Move(id, apitest.Move{Type: "bid", Count: 14, Face: 6}).Game()
	p.press("Liar!")
	p.press("See every bluff")
	p.see(".check", "All 10 dice follow from the seed")
	p.see(".check", "Your own entropy is in the record, from 2 requests")
	p.press("Forward")
	p.press("Next bluff")
	p.see(".middle", other.Name+" bid")
	p.see(".stamp", "Bluff")
	want(t, "open dice", evaluate[int](p, `document.querySelectorAll(".hand .die").length`), 10)

	replace := func(pattern, with string) func(string) string {
		return func(record string) string { return regexp.MustCompile(pattern).ReplaceAllString(record, with) }
	}
	otherSeed := make([]byte, 32)
	newSeed := replace(`"seed":"\w+"`, fmt.Sprintf(`"seed":"%x"`, otherSeed))
	newCommitment := replace(`"commitment":"\w+"`, fmt.Sprintf(`"commitment":"%x"`, sha256.Sum256(otherSeed)))
	for complaint, forge := range map[string]func(string) string{
		"but the seed gives":                    replace(`"dice":\[[\d,]+\]`, `"dice":[6,6,6,6,6]`),
		"reveals dice that were not rolled":     replace(`("hands":\[\{"seat":0,"dice":\[)`, `${1}6,`),
		"counts 1 rerolls":                      replace(`"looked":true`, `"looked":true,"rerolls":1`),
		"does not match the commitment":         newSeed,
		"not the one that this browser saw":     func(record string) string { return newCommitment(newSeed(record)) },
		"that this browser sent with a move is": replace(`"entropy":"\w+"`, `"entropy":"chosen"`),
	} {
		s.rewrite("/record", forge)
		p.press("Result")
		p.press("See every bluff")
		p.see(".check h2", "The dice do not check out")
		p.see(".check", complaint)
	}
}

// examine runs the replay's code on a finished game.
const examine = `(async (record, game, start) => {
	const [{checkDice}, {replaySteps}] = await Promise.all([import("/assets/replay/check.js"), import("/assets/replay/steps.js")]);
	[record, game, start] = [record, game, start].map((text) => JSON.parse(text));
	const steps = replaySteps(game, start.seats, record.events);
	return {
		fault: checkDice(record, {entropy: []}).fault,
		bluffs: steps.filter(({scene}) => scene.verdict?.held === false).length,
		misread: steps.filter(({scene: {showdown}}, i) => showdown?.hands.length &&
			["held", "total", "value"].some((field) => showdown[field] !== steps[i - 1].scene.verdict[field])).length,
	};
})`

type examination struct {
	Fault   string `json:"fault"`
	Bluffs  int    `json:"bluffs"`
	Misread int    `json:"misread"`
}

// climbing makes low claims, of which some are true, before it doubts one.
func climbing(game apitest.Game) apitest.Move {
	var claims []apitest.LegalMove
	for _, offer := range game.You.LegalMoves {
		if offer.Type == "bid" || len(offer.Values) > 0 {
			claims = append(claims, offer)
		}
	}
	if len(game.Claims) > 3 || len(claims) == 0 {
		return apitest.Doubting(game)
	}
	offer := claims[game.Version%len(claims)]
	move := offer.Lowest()
	if len(offer.Values) > 0 {
		move.Value = offer.Values[game.Version%(len(offer.Values)/2+1)]
	}
	move.Entropy = strings.Repeat("骰", game.Version%64+1) // crosses the hash's block boundaries
	return move
}

func TestTheReplayAgreesWithTheServer(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	p := s.visit(t, "/")
	compare := func(settings apitest.NewGame, seats int) (record string) {
		players := s.Players(seats)
		path := "/v1/games/" + apitest.Play(apitest.StartGame(settings, players...).ID, climbing, players...).ID
		get := func(suffix string) string { return string(players[0].Get(path + suffix).Body) }
		var wanted examination
		for _, player := range players {
			wanted.Bluffs += apitest.Decode[apitest.Stats](player.Get("/v1/players/me/stats")).FalseClaims
		}
		record = get("/record")
		got := evaluate[examination](p, call(examine, record, get(""), get(fmt.Sprint("?version=", seats+2))))
		want(t, "the replay of "+record, got, wanted)
		return record
	}
	compare(apitest.NewGame{Ruleset: "mia", Rules: apitest.Rules{"lives": 3, "little_mia": true, "allow_pass": true}}, 2)
	compare(apitest.NewGame{Ruleset: "liars-dice", Rules: apitest.Rules{"lives": 2}}, 2)
	compare(apitest.NewGame{Ruleset: "liars-dice", Rules: apitest.Rules{"dice": 3, "lose_dice": true, "wild_ones": true}}, 2)
	compare(apitest.NewGame{Ruleset: "perudo", Rules: apitest.Rules{"dice": 2}}, 3)
	compare(apitest.NewGame{Ruleset: "chui-niu", Rules: apitest.Rules{"lives": 2, "straights": "zero", "five_of_a_kind": true}}, 4)

	// One cup in eleven is a straight, so most of these games have one.
	rerolling := apitest.NewGame{Ruleset: "chui-niu", Rules: apitest.Rules{"lives": 1, "straights": "reroll"}}
	for range 40 {
		if strings.Contains(compare(rerolling, 10), `"rerolls"`) {
			return
		}
	}
	t.Error("no straight was rerolled in 400 cups")
}
