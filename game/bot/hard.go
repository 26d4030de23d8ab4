package bot

import (
	"math/rand/v2"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/game/bot/internal/bayes"
	"github.com/dicecup/dicecup/game/bot/internal/odds"
	"github.com/dicecup/dicecup/game/bot/internal/table"
)

func hard(view game.View, random *rand.Rand) game.Move {
	policy := hardPolicy(view)
	if len(policy) == 0 {
		return easy(view, random)
	}
	return policy.Draw(random)
}

// hardPolicy is empty in a game that is neither solved nor one of bids.
func hardPolicy(view game.View) odds.Policy {
	house := odds.HouseOf(view)
	if house.Ruleset == odds.Mia {
		return miaPolicy(house, view)
	}
	if policy := oneDiePolicy(house, view); len(policy) > 0 {
		return policy
	}
	return bayes.Policy(house, view)
}

// oneDiePolicy is empty unless two players are left, with a die each.
func oneDiePolicy(house *odds.House, view game.View) odds.Policy {
	dice := 0
	for _, seat := range view.Seats {
		if seat.DiceCount != nil {
			dice += *seat.DiceCount
		}
	}
	solved, ok := table.Find(table.OneDieName(house))
	if dice != 2 || !ok {
		return nil
	}
	bids := make([]odds.Bid, len(view.Claims))
	for i, claim := range view.Claims {
		bids[i] = odds.BidOf(claim)
	}
	if policy := solved.Policy(table.Holding(view.You.Dice[0], bids), view.You.LegalMoves); len(policy) > 0 {
		return policy
	}
	return only(view, game.MoveChallenge)
}

// only is the policy of always making one move, and empty if that is not legal.
func only(view game.View, kind game.MoveType) odds.Policy {
	if _, ok := offer(view, kind); !ok {
		return nil
	}
	return odds.Policy{{Move: game.Move{Type: kind}, Weight: 1}}
}
