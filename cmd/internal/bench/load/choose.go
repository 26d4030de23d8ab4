package load

import (
	"math/rand/v2"
	"slices"

	"github.com/dicecup/dicecup/game"
)

var miaValues = []int{31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21}

// choose finds a legal move from what every seat knows, so that a move needs no
// poll before it and the two can be measured apart.
func choose(v *view, doubt float64, random *rand.Rand) game.Move {
	var last game.Claim
	if len(v.Claims) > 0 {
		last = v.Claims[len(v.Claims)-1]
	}
	doubts := len(v.Claims) > 0 && random.Float64() < doubt
	if v.Turn.Rolled != nil {
		return chooseInMia(last, *v.Turn.Rolled, doubts, random)
	}
	var dice, playing int
	for _, seat := range v.Seats {
		if !seat.Out {
			dice, playing = dice+seat.DiceCount, playing+1
		}
	}
	switch {
	case len(v.Claims) == 0:
		return game.Move{Type: game.MoveBid, Count: min(playing+2, dice), Face: 2 + random.IntN(5)}
	case doubts || last.Count == dice:
		return game.Move{Type: game.MoveChallenge}
	default:
		return game.Move{Type: game.MoveBid, Count: last.Count + 1, Face: last.Face}
	}
}

func chooseInMia(last game.Claim, rolled, doubts bool, random *rand.Rand) game.Move {
	higher := miaValues[slices.Index(miaValues, last.Value)+1:]
	if len(higher) == 0 || doubts && !rolled {
		return game.Move{Type: game.MoveChallenge}
	}
	value := higher[random.IntN(min(len(higher), 4))]
	switch {
	case rolled:
		return game.Move{Type: game.MoveAnnounce, Value: value}
	case random.IntN(4) == 0:
		return game.Move{Type: game.MoveAnnounceBlind, Value: value}
	default:
		return game.Move{Type: game.MoveRoll}
	}
}
