package population

import (
	"encoding/binary"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// circleSize is how many players meet each other. A circle plays all its
	// games in one stretch, so the rating worker writes each player about once.
	circleSize = 500
	maxWins    = 2000
)

func playerID(n int) [16]byte { return serialID(n, 'p') }
func gameID(n int) [16]byte   { return serialID(n, 'g') }

// serialID looks like a UUIDv7 made n milliseconds into 2026.
func serialID(n int, kind byte) (id [16]byte) {
	const newYear = 1_767_225_600_000
	binary.BigEndian.PutUint64(id[:], uint64(newYear+n)<<16|0x7000)
	id[8], id[15] = 0x80, kind
	return id
}

// duel is a game between two players, by their numbers.
type duel struct {
	winner, loser int
}

// duels gives each of two or more players at least one game, the same each time.
func duels(players int) iter.Seq[duel] {
	return func(yield func(duel) bool) {
		random := rand.New(rand.NewPCG(uint64(players), 0))
		// Shuffled, so that neighbours on a board are not neighbours on disk.
		rest := random.Perm(players)
		for len(rest) > 0 {
			size := circleSize
			if len(rest) < 2*circleSize {
				size = len(rest)
			}
			for _, d := range playCircle(rest[:size], random) {
				if !yield(d) {
					return
				}
			}
			rest = rest[size:]
		}
	}
}

// winsOf spreads wins as a casual game does: half of the players have one, a
// quarter none, and a quarter are regulars, with a long tail.
func winsOf(nth int, random *rand.Rand) int {
	switch nth % 4 {
	case 1:
		return 0
	case 3:
		return min(int(2*math.Pow(1-random.Float64(), -1/1.8)), maxWins)
	}
	return 1
}

func playCircle(circle []int, random *rand.Rand) []duel {
	var winners, winless []int
	for nth, player := range circle {
		wins := winsOf(nth, random)
		winners = append(winners, slices.Repeat([]int{player}, wins)...)
		if wins == 0 {
			winless = append(winless, player)
		}
	}
	random.Shuffle(len(winners), func(i, j int) { winners[i], winners[j] = winners[j], winners[i] })

	// Those who play most also lose most.
	regulars := slices.Concat(winners, circle)
	games := make([]duel, len(winners))
	for i, winner := range winners {
		loser := winner
		if i < len(winless) {
			loser = winless[i]
		}
		for loser == winner {
			loser = regulars[random.IntN(len(regulars))]
		}
		games[i] = duel{winner, loser}
	}
	return games
}
