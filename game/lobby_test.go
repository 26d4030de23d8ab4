package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/game"
)

// runLobby applies steps such as "join b" or "start b ! forbidden" to a game of
// three seats that a has opened.
func runLobby(t *testing.T, match bool, invited []string, steps string) *table {
	t.Helper()
	create := game.Create{Settings: settings(t, "mia", "", 3), Seated: []string{"a"}, Invited: invited}
	create.Settings.Match = match
	g := &table{t: t}
	g.must(create)
	for step := range strings.SplitSeq(steps, "; ") {
		text, code, _ := strings.Cut(step, " ! ")
		verb, who, _ := strings.Cut(text, " ")
		command := map[string]game.Command{
			"join": game.Join{Player: who}, "leave": game.Leave{Player: who}, "start": game.Start{Player: who},
			"cancel": game.Cancel{Reason: game.CancelReason(who)}, "timeout": game.TimeOut{},
			"resign": game.Play{Player: who, Move: game.Move{Type: game.MoveResign}},
		}[verb]
		if err := g.try(command, ""); string(refusalIn(err).Code) != code || (err == nil) != (code == "") {
			t.Fatalf("%s: got %q (%v)", step, refusalIn(err).Code, err)
		}
	}
	return g
}

func TestLobby(t *testing.T) {
	for _, c := range []struct {
		name    string
		match   bool
		invited []string
		steps   string
		// want is the status, seat count, players and invited.
		want string
	}{
		{"a full game starts", false, nil, "join b; join c; join d ! game_full", "active 3 [a b c] []"},
		{"an early start lowers the seat count and ends invitations", false, []string{"c"},
			"start a ! too_few_players; join b; start a; join c ! game_full; start a ! game_not_waiting", "active 2 [a b] []"},
		{"only the host starts", false, nil, "join b; start b ! forbidden; start x ! forbidden", "waiting 3 [a b] []"},
		{"an invitation holds a seat", false, []string{"b", "c"}, "join x ! game_full; join c", "waiting 3 [a c] [b]"},
		{"declining frees it", false, []string{"b", "c"}, "leave b; join x; leave b ! not_seated", "waiting 3 [a x] [c]"},
		{"who left may come back", false, nil, "join b; leave b; join c; join b", "active 3 [a c b] []"},
		{"the host leaving cancels", false, []string{"c"},
			"join b; leave a; join c ! game_not_waiting; leave b ! game_not_waiting", "cancelled 3 [a b] [c]"},
		{"there is no leaving after the start", false, nil, "join b; join c; leave b ! game_not_waiting", "active 3 [a b c] []"},
		{"nothing is played before the start", false, nil, "resign a ! game_not_active; timeout ! game_not_active", "waiting 3 [a] []"},
		{"a match has no host, and later seats move up", true, nil, "join b; start a ! forbidden; leave a", "waiting 3 [b] []"},
		{"the last to leave a match cancels it", true, nil, "join b; leave a; leave b", "cancelled 3 [b] []"},
		{"a waiting game expires once", false, nil,
			"cancel bored ! invalid_request; cancel expired; cancel expired ! game_not_waiting; join b ! game_not_waiting", "cancelled 3 [a] []"},
		{"only the operator cancels an active game", false, nil,
			"join b; start a; cancel expired ! game_not_waiting; cancel operator; resign a ! game_not_active", "cancelled 2 [a b] []"},
		{"a finished game stays finished", false, nil,
			"join b; start a; resign a; cancel operator ! game_not_active; timeout ! game_not_active", "finished 2 [a b] []"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := runLobby(t, c.match, c.invited, c.steps).state
			equal(t, "the game", fmt.Sprintf("%s %d %v %v", s.Status(), s.Settings().SeatCount, s.Players(), s.Invited()), c.want)
		})
	}
}

func TestJoiningAgainChangesNothing(t *testing.T) {
	for _, steps := range []string{"join b", "join b; join c", "join b; leave a"} {
		g := runLobby(t, false, nil, steps)
		before := g.state.Version()
		g.mustWith(game.Join{Player: "b"}, "again")
		equal(t, "version after "+steps, g.state.Version(), before)
	}
}

func TestCreateNamesTheFieldAtFault(t *testing.T) {
	houseRules := settings(t, "mia", `{"lives": 3}`, 2).Rules
	for i, c := range []struct {
		field  string
		change func(*game.Create)
	}{
		{"ruleset", func(c *game.Create) { c.Settings.Rules = game.Rules{} }},
		{"seat_count", func(c *game.Create) { c.Settings.SeatCount = 1 }},
		{"seat_count", func(c *game.Create) { c.Settings.SeatCount = 11 }},
		{"seat_count", func(c *game.Create) { c.Invited = []string{"b", "c", "d"} }},
		{"visibility", func(c *game.Create) { c.Settings.Visibility = "" }},
		{"turn_seconds", func(c *game.Create) { c.Settings.TurnSeconds = 1 }},
		{"turn_seconds", func(c *game.Create) { c.Settings.TurnSeconds = 2_592_001 }},
		{"rated", func(c *game.Create) { c.Settings.Rated, c.Settings.Rules = true, houseRules }},
		{"invite", func(c *game.Create) { c.Invited = []string{"a"} }},
		{"invite", func(c *game.Create) { c.Invited = []string{"b", "b"} }},
		{"invite", func(c *game.Create) { c.Invited = []string{""} }},
		{"", func(c *game.Create) { c.Settings.SeatCount, c.Settings.TurnSeconds = 10, 2_592_000 }},
		{"", func(c *game.Create) { c.Settings.Rated, c.Settings.TurnSeconds = true, 2 }},
	} {
		create := game.Create{Settings: settings(t, "mia", "", 3), Seated: []string{"a"}}
		c.change(&create)
		_, err := game.Decide(game.State{}, create, game.Input{})
		if refusalIn(err).Field != c.field || (err == nil) != (c.field == "") {
			t.Errorf("case %d: got field %q (%v), want %q", i, refusalIn(err).Field, err, c.field)
		}
	}
}

func TestACallersMistakeIsNotARefusal(t *testing.T) {
	waiting := runLobby(t, false, nil, "join b").state
	active := runLobby(t, false, nil, "join b; start a").state
	create := game.Create{Settings: settings(t, "mia", "", 3), Seated: []string{"a"}}
	for name, c := range map[string]struct {
		state   game.State
		command game.Command
	}{
		"no command":                {waiting, nil},
		"no game":                   {game.State{}, game.Join{Player: "a"}},
		"a second game":             {waiting, create},
		"nobody seated":             {game.State{}, game.Create{Settings: create.Settings}},
		"a player without an id":    {waiting, game.Join{}},
		"rolling with a wrong seed": {waiting, game.Start{Player: "a"}},
		"revealing a wrong seed":    {active, game.TimeOut{}},
	} {
		events, err := game.Decide(c.state, c.command, game.Input{Seed: game.Seed{1}})
		if events != nil || err == nil || refusalIn(err).Code != "" {
			t.Errorf("%s: got %d events and the error %#v", name, len(events), err)
		}
	}
}

func TestTheZeroStateAnswers(t *testing.T) {
	var s game.State
	_, onTurn := s.Turn()
	_, seated := s.Seat("")
	equal(t, "the zero State", fmt.Sprint(s.Version(), s.Players(), s.IsOut(0), onTurn, seated, s.View("").Seats), "0 [] false false false []")
	equal(t, "its settings", s.Settings(), game.Settings{})
}
