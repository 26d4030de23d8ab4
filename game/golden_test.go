package game_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/dicecup/dicecup/game"
)

var update = flag.Bool("update", false, "rewrite the playthroughs in testdata")

type playthrough struct {
	ruleset, options string
	seats            int
	steps            string
}

// Between them these have every move. Seat 0 opens, with the dice as drawn.
var playthroughs = []playthrough{
	{"mia", `{"lives": 2, "allow_pass": true}`, 3, `
		0 announce 34; 1 pass 43; 2 roll; 2 announce 65; 0 announce_blind 21; 1 give_up
		2 announce 31; 0 challenge; 1 resign; timeout`},
	{"liars-dice", "", 2, `0 bid 2x5; 1 bid 3x3; 0 challenge`},
	{"chui-niu", `{"lives": 2, "straights": "reroll"}`, 3, `
		0 bid 3x1; 1 bid 6x4; 2 bid 15x2 zhai; 0 challenge; 2 bid 15x6; 0 challenge`},
	{"perudo", `{"dice": 2, "calza": true}`, 3, `
		0 bid 3x4; 1 bid 6x1; 2 exact; 2 bid 5x1; 0 challenge; 0 resign`},
}

func (p playthrough) play(tb testing.TB) *table {
	tb.Helper()
	g := openedBySeatZero(tb, settings(tb, p.ruleset, p.options, p.seats))
	g.run(p.steps)
	return g
}

// transcript has the events as they are stored, and before each move what its
// player saw.
func (g *table) transcript() string {
	var text strings.Builder
	var state game.State
	for _, r := range g.requests {
		if play, ok := r.command.(game.Play); ok {
			you := state.View(play.Player).You
			fmt.Fprintf(&text, "\n# %s sees %s\n# and plays %s\n", play.Player, asJSON(g.t, you), asJSON(g.t, play.Move))
		}
		for _, event := range g.events[state.Version():] {
			if event.At.Equal(r.input.At) {
				state = game.Evolve(state, event)
				fmt.Fprintln(&text, asJSON(g.t, event))
			}
		}
	}
	return text.String()
}

// Games are stored in this form for good. A line that changes here, other than by
// gaining a field, breaks every history that is already written.
func TestPlaythroughs(t *testing.T) {
	for _, p := range playthroughs {
		path := filepath.Join("testdata", p.ruleset+".txt")
		got := p.play(t).transcript()
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		stored, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want := strings.ReplaceAll(string(stored), "\r\n", "\n")
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-stored +played):\n%s", path, diff)
		}
		if err := game.Verify(eventsIn(t, want)); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func eventsIn(t *testing.T, transcript string) []game.Event {
	t.Helper()
	var events []game.Event
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, "{") {
			events = append(events, game.Event{})
			events = withEvent(t, events, len(events)-1, line)
		}
	}
	return events
}

func TestTheStoredFormOfOtherEvents(t *testing.T) {
	rematch := settings(t, "perudo", "", 2)
	rematch.Visibility, rematch.Rated, rematch.Match, rematch.RematchOf = game.Public, true, true, "g1"
	at := epoch.Add(time.Millisecond).In(time.FixedZone("east", 3600))
	for _, c := range []struct {
		fact         game.Fact
		name, fields string
	}{
		{game.PlayerLeft{PlayerID: "a"}, "player_left", `"player_id":"a","seat":0`},
		{game.PlayerInvited{PlayerID: "a"}, "player_invited", `"player_id":"a"`},
		{game.InvitationDeclined{PlayerID: "a"}, "invitation_declined", `"player_id":"a"`},
		{game.GameCancelled{Reason: game.CancelExpired}, "game_cancelled", `"reason":"expired"`},
		{game.DiceRolled{Looked: true}, "dice_rolled", `"seat":0,"looked":true,"dice":null`},
		{game.DiceRolled{Dice: []int{1}, Rerolls: 2}, "dice_rolled", `"seat":0,"looked":false,"dice":[1],"rerolls":2`},
		{game.GameCreated{Settings: rematch, Commitment: "c0"}, "game_created",
			`"ruleset":"perudo","rules":{"dice":5,"palifico":true,"calza":false},"commitment":"c0","seat_count":2,` +
				`"visibility":"public","turn_seconds":60,"rated":true,"match":true,"rematch_of":"g1"`},
	} {
		event := game.Event{Seq: 7, At: at, Entropy: "骰", Fact: c.fact}
		want := `{"seq":7,"type":"` + c.name + `","at":"2026-01-02T15:04:05.001Z","entropy":"骰",` + c.fields + `}`
		equal(t, c.name, asJSON(t, event), want)
		equal(t, c.name+" read back", asJSON(t, eventsIn(t, want)[0]), want)
	}
}

func TestUnreadableEventsAreErrorsButNotRefusals(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                          "not an event",
		`{"seq":3,"type":"shuffled"}`: `event 3: unknown type "shuffled"`,
		`{"seq":3,"type":"gave_up","seat":"one"}`: "seat",
		`{"seq":1,"type":"game_created"}`:         "event 1: ruleset must be",
	} {
		err := json.Unmarshal([]byte(text), new(game.Event))
		if err == nil || !strings.Contains(err.Error(), want) || refusalIn(err).Code != "" {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	if _, err := json.Marshal(game.Event{}); err == nil {
		t.Error("an event without a fact was written")
	}
}

func TestAWaitingViewHasEmptyListsNotNull(t *testing.T) {
	view := runLobby(t, false, nil, "join b").state.View("b")
	equal(t, "you", asJSON(t, view.You), `{"seat":1,"dice":null,"legal_moves":[]}`)
	equal(t, "claims and invited", asJSON(t, view.Claims)+asJSON(t, view.Invited), `[][]`)
	equal(t, "fairness", asJSON(t, view.Fairness),
		`{"commitment":"66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925","seed":null}`)
}
