package game_test

import (
	"testing"

	"github.com/dicecup/dicecup/game"
)

// BenchmarkMove is what a server asks of this package for one move: decide, evolve,
// encode the events and make the view. Replaying the game so far, which a cache of
// states saves, is there to compare with.
func BenchmarkMove(b *testing.B) {
	g := openedBySeatZero(b, settings(b, "perudo", "", 4))
	g.run("0 bid 20x6; 1 challenge; 0 bid 2x3; 1 bid 3x3")
	in := g.input("")
	for name, move := range map[string]game.Move{
		"bid":       {Type: game.MoveBid, Count: 4, Face: 3},
		"challenge": {Type: game.MoveChallenge},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				events, err := game.Decide(g.state, game.Play{Player: "p2", Move: move}, in)
				if err != nil {
					b.Fatal(err)
				}
				asJSON(b, events)
				replay(g.state, events).View("p2")
			}
		})
	}
	b.Run("replay", func(b *testing.B) {
		for b.Loop() {
			replay(game.State{}, g.events)
		}
	})
}
