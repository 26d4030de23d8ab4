package game_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/game"
)

// maxCommands is far beyond the longest game that random play reaches.
const maxCommands = 20_000

// eachRandomGame runs a check on games of every ruleset. A game's number is its
// only source of chance, so a failure can be run again with -run.
func eachRandomGame(t *testing.T, games int, check func(*table, *rand.Rand)) {
	t.Helper()
	sets := game.Rulesets()
	for n := range games / raceSlowdown {
		set := sets[n%len(sets)]
		t.Run(fmt.Sprintf("%s/%d", set.ID, n), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(n), 0))
			check(randomTable(t, set, random), random)
		})
	}
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func randomOptions(set game.Ruleset, random *rand.Rand) string {
	var members []string
	for _, option := range set.Options {
		values := valuesOf(option)
		if len(values) > 3 && random.IntN(10) > 0 {
			values = values[:3] // Short games reach more endings in the same time.
		}
		members = append(members, fmt.Sprintf("%q:%s", option.Name, pick(random, values)))
	}
	options := "{" + strings.Join(members, ",") + "}"
	if strings.Contains(options, `"lose_dice":true`) {
		options = "{" + members[0] + "," + strings.Join(members[2:], ",") + "}" // without lives
	}
	return options
}

// randomTable brings a game to its start by way of invitations, leavers and, at
// times, the host's start.
func randomTable(t *testing.T, set game.Ruleset, random *rand.Rand) *table {
	t.Helper()
	options := randomOptions(set, random)
	if random.IntN(4) == 0 {
		options = ""
	}
	seated := players(set.MinSeats + random.IntN(set.MaxSeats-set.MinSeats+1))
	create := game.Create{Settings: settings(t, set.ID, options, min(len(seated)+random.IntN(2), set.MaxSeats)), Seated: seated[:1]}
	create.Invited = seated[1 : 1+random.IntN(2)]

	g := &table{t: t}
	for i := range g.seed {
		g.seed[i] = byte(random.UintN(256))
	}
	g.mustWith(create, randomEntropy(random))
	if create.Settings.SeatCount > 2 && random.IntN(2) == 0 {
		g.must(game.Join{Player: "passer-by"}, game.Leave{Player: "passer-by"})
	}
	if len(create.Invited) > 0 && random.IntN(2) == 0 {
		g.must(game.Leave{Player: seated[1]})
	}
	for _, id := range seated[1:] {
		g.mustWith(game.Join{Player: id}, randomEntropy(random))
	}
	if g.state.Status() == game.StatusWaiting {
		g.mustWith(game.Start{Player: seated[0]}, randomEntropy(random))
	}
	return g
}

func randomEntropy(random *rand.Rand) string {
	if random.IntN(4) > 0 {
		return ""
	}
	return fmt.Sprintf("骰%d", random.IntN(1000))
}

// randomCommand favours low claims and seldom gives a game away, so that rounds
// and games go deep.
func (g *table) randomCommand(random *rand.Rand) game.Command {
	ids := g.state.Players()
	switch seat := random.IntN(len(ids)); random.IntN(150) {
	case 0:
		return game.TimeOut{}
	case 1:
		if !g.state.IsOut(seat) {
			return game.Play{Player: ids[seat], Move: game.Move{Type: game.MoveResign}}
		}
	}
	id := ids[g.turn().Seat]
	legal := g.state.View(id).You.LegalMoves
	legal = legal[:len(legal)-1] // without resign
	if random.IntN(4) == 0 {
		legal = legal[max(len(legal)-2, 0):] // Bids would crowd out the other moves.
	}
	moves := pick(random, legal).Moves()
	if random.IntN(3) > 0 {
		moves = moves[:1]
	}
	return game.Play{Player: id, Move: pick(random, moves)}
}

// playOut plays at random to the end, and calls each, if given, before every command.
func (g *table) playOut(random *rand.Rand, each func()) {
	g.t.Helper()
	for g.state.Status() == game.StatusActive {
		if len(g.requests) > maxCommands {
			g.t.Fatal("the game does not end")
		}
		if each != nil {
			each()
		}
		if command := g.randomCommand(random); g.try(command, randomEntropy(random)) != nil {
			g.t.Fatalf("%+v was offered, but refused", command)
		}
	}
}
