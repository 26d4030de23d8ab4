package game_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/dicecup/dicecup/game"
)

// everyMove lists the well-formed moves, with counts past the highest of any game.
var everyMove = sync.OnceValue(func() []game.Move {
	moves := []game.Move{
		{Type: game.MoveRoll}, {Type: game.MoveChallenge}, {Type: game.MoveGiveUp}, {Type: game.MoveExact}, {Type: game.MoveResign},
	}
	for face := 1; face <= 6; face++ {
		for other := 1; other <= 6; other++ {
			for _, t := range []game.MoveType{game.MoveAnnounce, game.MoveAnnounceBlind, game.MovePass} {
				moves = append(moves, game.Move{Type: t, Value: 10*face + other})
			}
		}
		for count := 1; count <= 101; count++ {
			bid := game.Move{Type: game.MoveBid, Count: count, Face: face}
			moves = append(moves, bid, game.Move{Type: game.MoveBid, Count: count, Face: face, Zhai: true})
		}
	}
	return moves
})

func TestAMoveIsAcceptedExactlyWhenItIsOffered(t *testing.T) {
	eachRandomGame(t, 320, func(g *table, random *rand.Rand) {
		g.playOut(random, func() {
			switch random.IntN(100) {
			case 0, 1:
				g.checkEveryMove(g.turn().Seat)
			case 2:
				g.checkEveryMove(random.IntN(g.state.Settings().SeatCount))
			}
		})
	})
}

func (g *table) checkEveryMove(seat int) {
	id, isChuiNiu := player(seat), g.state.Settings().Rules.Ruleset() == "chui-niu"
	offered := map[game.Move]bool{}
	for _, legal := range g.state.View(id).You.LegalMoves {
		for _, move := range legal.Moves() {
			offered[move] = true
			// The two moves that have a second spelling.
			move.Value = move.Value%10*10 + move.Value/10
			move.Zhai = move.Zhai && (!isChuiNiu || move.Face != 1)
			offered[move] = true
		}
	}
	code := game.CodeNotYourTurn
	if seat == g.turn().Seat {
		code = game.CodeIllegalMove
	}
	accepted := 0
	for _, move := range everyMove() {
		events, err := game.Decide(g.state, game.Play{Player: id, Move: move}, g.input(""))
		if err == nil && len(events) > 0 && offered[move] {
			accepted++
		} else if offered[move] || events != nil || refusalIn(err).Code != code {
			g.t.Fatalf("%+v by seat %d: offered is %t, but got %d events and %v", move, seat, offered[move], len(events), err)
		}
	}
	equal(g.t, "moves accepted", accepted, len(offered))
}

func TestRandomGamesEndWithASoundResult(t *testing.T) {
	seen, played := map[string]bool{}, 0
	eachRandomGame(t, 2000, func(g *table, random *rand.Rand) {
		g.playOut(random, g.checkSeats)
		g.checkResult()
		played++
		for _, event := range g.events {
			seen[event.Type()] = true
		}
	})
	// Every type but game_cancelled, unless -run chose a few games.
	if played > 100 && len(seen) < 15 {
		t.Errorf("random play reached only %v", seen)
	}
}

func (g *table) checkSeats() {
	view := g.state.View("")
	if view.Version != len(g.events) || view.Turn == nil || view.Seats[view.Turn.Seat].Out {
		g.t.Fatalf("after %d events the view has version %d and turn %+v", len(g.events), view.Version, view.Turn)
	}
	for _, seat := range view.Seats {
		if seat.Lives < 0 || seat.Out != (seat.Lives == 0) || seat.Place != nil {
			g.t.Fatalf("version %d has the seat %+v", view.Version, seat)
		}
	}
}

func (g *table) checkResult() {
	results, outs := g.state.Results(), factsOf[game.PlayerOut](g.events)
	for i, out := range outs {
		equal(g.t, "the place of a player who went out", results[out.Seat].Place, len(results)-i)
	}
	claims := 0
	for _, result := range results {
		ahead := slices.DeleteFunc(slices.Clone(results), func(r game.Result) bool { return r.Place >= result.Place })
		equal(g.t, "a place", result.Place, len(ahead)+1)
		claims += result.Claims
	}
	equal(g.t, "claims counted", claims, len(factsOf[game.Claimed](g.events)))
	if err := game.Verify(g.events); err != nil {
		g.t.Fatal(err)
	}
}

// Comparing the earlier states too shows that no later Evolve, on this line of
// play or on one that was dropped, wrote to memory that they share.
func TestStoredEventsReplayToTheSameStates(t *testing.T) {
	eachRandomGame(t, 400, func(g *table, random *rand.Rand) {
		states := map[int]game.State{}
		g.playOut(random, func() {
			states[g.state.Version()] = g.state
			if before, ok := states[g.turn().Seq-1]; ok {
				fork := table{t: g.t, seed: g.seed, state: before}
				fork.must(fork.randomCommand(random))
			}
		})
		states[g.state.Version()] = g.state

		var stored []game.Event
		if err := json.Unmarshal([]byte(asJSON(g.t, g.events)), &stored); err != nil {
			g.t.Fatal(err)
		}
		var replayed game.State
		for i, event := range stored {
			replayed = game.Evolve(replayed, event)
			live, ok := states[event.Seq]
			if !reflect.DeepEqual(event, g.events[i]) || ok && !reflect.DeepEqual(replayed, live) {
				g.t.Fatalf("the replay departs at %s", asJSON(g.t, event))
			}
		}
	})
}

// This one needs -race to show a write to shared memory.
func TestAStateMayBeSharedBetweenGoroutines(t *testing.T) {
	g := openedBySeatZero(t, settings(t, "perudo", "", 4))
	g.run("0 bid 1x2; 1 bid 2x2; 2 bid 3x2")
	before := asJSON(t, g.state.View("p3"))

	var group sync.WaitGroup
	for _, legal := range g.state.View("p3").You.LegalMoves {
		group.Go(func() {
			fork := table{seed: g.seed, state: g.state}
			if err := fork.try(game.Play{Player: "p3", Move: legal.Moves()[0]}, "mine"); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	equal(t, "the shared state's view", asJSON(t, g.state.View("p3")), before)
}
