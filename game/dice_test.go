package game_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/game"
)

// The expected values were worked out with Python's hashlib and hmac.
func TestDrawsMatchAKnownAnswer(t *testing.T) {
	g := &table{t: t}
	for i := range g.seed {
		g.seed[i] = byte(i)
	}
	g.mustWith(game.Create{Settings: settings(t, "mia", "", 3), Seated: players(2)}, "first")
	g.mustWith(game.Join{Player: "p2"}, "骰子")
	move := func(m game.Move, entropy string) {
		g.mustWith(game.Play{Player: player(g.turn().Seat), Move: m}, entropy)
	}
	move(game.Move{Type: game.MoveAnnounce, Value: 31}, "")
	move(game.Move{Type: game.MoveAnnounceBlind, Value: 32}, "Zoë")
	move(game.Move{Type: game.MoveRoll}, "")

	equal(t, "commitment", g.state.View("").Fairness.Commitment, "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd")
	equal(t, "rolls", fmt.Sprint(factsOf[game.DiceRolled](g.events)), "[{2 true [3 5] 0} {0 false [3 4] 0} {1 true [5 4] 0}]")
}

// This draws every die of a game again from its events alone, the way that a
// checker outside this package would.
func TestEveryDieFollowsFromTheSeedAndTheEntropy(t *testing.T) {
	eachRandomGame(t, 400, func(g *table, random *rand.Rand) {
		g.playOut(random, nil)
		var pool [32]byte
		var drawn uint64
		draw := func(n int) int {
			mac := hmac.New(sha256.New, g.seed[:])
			mac.Write(binary.BigEndian.AppendUint64(pool[:], drawn))
			drawn++
			return int(binary.BigEndian.Uint64(mac.Sum(nil)) % uint64(n))
		}
		rerolls := strings.Contains(asJSON(g.t, g.state.Settings().Rules), "reroll")
		for _, event := range g.events {
			if event.Entropy != "" {
				pool = sha256.Sum256(append(pool[:], event.Entropy...))
			}
			switch f := event.Fact.(type) {
			case game.RoundStarted:
				if f.Round == 1 {
					equal(g.t, "the first opener", f.Seat, draw(len(g.state.Players())))
				}
			case game.DiceRolled:
				dice := make([]int, len(f.Dice))
				for again := true; again; again = rerolls && len(slices.Compact(slices.Sorted(slices.Values(dice)))) == 5 {
					for i := range dice {
						dice[i] = draw(6) + 1
					}
				}
				equal(g.t, "dice", fmt.Sprint(f.Dice), fmt.Sprint(dice))
			}
		}
	})
}

func TestDiceAndFirstOpenersAreUniform(t *testing.T) {
	s := settings(t, "liars-dice", `{"dice": 2}`, 7)
	faces, pairs, openers := make([]int, 6), make([]int, 36), make([]int, 7)
	for n := range uint32(7000) {
		var seed game.Seed
		binary.BigEndian.PutUint32(seed[:], n)
		g := newTable(t, s, seed)
		openers[g.turn().Seat]++
		for _, rolled := range factsOf[game.DiceRolled](g.events) {
			a, b := rolled.Dice[0]-1, rolled.Dice[1]-1
			faces[a]++
			faces[b]++
			pairs[6*a+b]++
		}
	}
	// The limits are chi-squared at p = 0.001 with 5, 35 and 6 degrees of freedom.
	for _, c := range []struct {
		name   string
		counts []int
		limit  float64
	}{{"faces", faces, 20.52}, {"pairs", pairs, 66.62}, {"openers", openers, 22.46}} {
		got := chiSquared(c.counts)
		t.Logf("%s: chi-squared %.2f", c.name, got)
		if got > c.limit {
			t.Errorf("%s are not uniform: %v", c.name, c.counts)
		}
	}
}

func chiSquared(counts []int) float64 {
	var total, squares float64
	for _, count := range counts {
		total += float64(count)
		squares += float64(count) * float64(count)
	}
	return squares*float64(len(counts))/total - total
}
