package population

import (
	"slices"
	"testing"
)

func TestEveryonePlaysAndHalfWinOnce(t *testing.T) {
	for _, players := range []int{2, 3, 499, 1001, 10_000} {
		games, wins := make([]int, players), make([]int, players)
		for d := range duels(players) {
			if d.winner == d.loser {
				t.Fatalf("player %d of %d plays alone", d.winner, players)
			}
			games[d.winner]++
			games[d.loser]++
			wins[d.winner]++
		}
		if idle := slices.Index(games, 0); idle >= 0 {
			t.Errorf("player %d of %d has no game", idle, players)
		}
		if players >= 10_000 && slices.Max(wins) < 50 {
			t.Errorf("the best of %d players has %d wins, want a long tail", players, slices.Max(wins))
		}
		if tied := len(slices.DeleteFunc(wins, func(n int) bool { return n != 1 })); tied != (players+1)/2 {
			t.Errorf("%d of %d players have one win, want half", tied, players)
		}
	}
}
