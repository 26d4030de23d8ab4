package game_test

import (
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/game"
)

// A game is played again up to a random point, with other dice in every roll that
// the viewer has not been entitled to see. Nothing that they are told may differ.
func TestHiddenDiceChangeNothingThatAViewerIsTold(t *testing.T) {
	eachRandomGame(t, 480, func(g *table, random *rand.Rand) {
		g.playOut(random, nil)
		requests := g.requests[:random.IntN(len(g.requests))] // never the one that finishes
		viewer := pick(random, append(g.state.Players(), "", "stranger"))

		played := g.again(requests, func(e game.Event) game.Fact { return e.Fact })
		entitled := rollsKnownTo(played, viewer)
		other := g.again(requests, func(e game.Event) game.Fact {
			rolled, ok := e.Fact.(game.DiceRolled)
			if !ok {
				return e.Fact
			}
			if entitled[e.Seq] {
				return played.events[e.Seq-1].Fact
			}
			rolled.Dice, rolled.Rerolls = make([]int, len(rolled.Dice)), random.IntN(2)
			for i := range rolled.Dice {
				rolled.Dice[i] = 1 + random.IntN(6)
			}
			return rolled
		})

		probe := pick(random, everyMove())
		told := played.told(viewer, probe)
		equal(g.t, "what "+viewer+" is told", other.told(viewer, probe), told)
		equal(g.t, "the seed shows", strings.Contains(told, hex.EncodeToString(g.seed[:])), false)
	})
}

// again decides the requests anew, and lets rewrite replace each fact.
func (g *table) again(requests []request, rewrite func(game.Event) game.Fact) *table {
	second := &table{t: g.t, seed: g.seed}
	for _, r := range requests {
		events, err := game.Decide(second.state, r.command, r.input)
		if err != nil {
			g.t.Fatalf("%+v the second time: %v", r.command, err)
		}
		for _, event := range events {
			event.Fact = rewrite(event)
			second.events, second.state = append(second.events, event), game.Evolve(second.state, event)
		}
	}
	return second
}

// rollsKnownTo finds, by seq, the rolls that the viewer looked at and those that
// were in play when someone lifted the cups.
func rollsKnownTo(g *table, viewer string) map[int]bool {
	known := map[int]bool{}
	var inPlay []int
	for _, event := range g.events {
		switch f := event.Fact.(type) {
		case game.RoundStarted:
			inPlay = nil
		case game.DiceRolled:
			if g.state.Settings().Rules.Ruleset() == "mia" {
				inPlay = nil
			}
			inPlay = append(inPlay, event.Seq)
			known[event.Seq] = f.Looked && player(f.Seat) == viewer
		case game.Challenged, game.CalledExact:
			for _, seq := range inPlay {
				known[seq] = true
			}
		}
	}
	return known
}

// told is all that a viewer can learn: the events, the views after the latest of
// them, and the reason why a move is refused.
func (g *table) told(viewer string, probe game.Move) string {
	var lines []string
	var state game.State
	for i, event := range g.events {
		state = game.Evolve(state, event)
		lines = append(lines, asJSON(g.t, g.state.Redact(event, viewer)))
		if i >= len(g.events)-20 {
			lines = append(lines, asJSON(g.t, state.View(viewer)))
		}
	}
	_, err := game.Decide(g.state, game.Play{Player: viewer, Move: probe}, g.input(""))
	return strings.Join(lines, "\n") + fmt.Sprint(err)
}

func TestRollsShowToAllOnlyOnceTheGameIsFinished(t *testing.T) {
	for _, c := range []struct {
		name string
		end  []game.Command
		// want says whether p0, p1 and a spectator see p0's roll and p1's blind one.
		want string
	}{
		{"active", nil, "[true false false false false false]"},
		{"cancelled", []game.Command{game.Cancel{Reason: game.CancelOperator}}, "[true false false false false false]"},
		{"finished", []game.Command{game.TimeOut{}}, "[true true true true true true]"},
	} {
		g := openedBySeatZero(t, settings(t, "mia", "", 2))
		g.run("0 announce 43; 1 announce_blind 51")
		g.must(c.end...)

		var shown []bool
		for _, viewer := range []string{"p0", "p1", ""} {
			for _, event := range g.events {
				if rolled, ok := g.state.Redact(event, viewer).Fact.(game.DiceRolled); ok {
					shown = append(shown, rolled.Dice != nil)
				}
			}
		}
		equal(t, "rolls shown when "+c.name, fmt.Sprint(shown), c.want)
		equal(t, "the seed shows when "+c.name, g.state.View("p0").Fairness.Seed != nil, c.name == "finished")
	}
}
