package table

import (
	"fmt"

	"github.com/dicecup/dicecup/game/bot/internal/odds"
)

// MiaName names the table for a round of Mia.
func MiaName(h *odds.House) string {
	return fmt.Sprintf("mia,pass=%t,little=%t,penalty=%d", h.AllowPass, h.LittleMia, h.FalseMiaPenalty)
}

// Rolled is the key for a roll that must beat a claim, which is 0 for the opener.
func Rolled(claim, roll int) string { return fmt.Sprintf("after %d rolled %d", claim, roll) }

// Handed is the key for a claim by a player who looked, and who had to beat before.
func Handed(before, claim int) string { return fmt.Sprintf("after %d handed %d", before, claim) }

// HandedUnseen is the key for a claim by a player who has not seen the dice.
func HandedUnseen(claim int) string { return fmt.Sprintf("unseen %d", claim) }

// OneDieName names the table for a bidding round of two players with a die each.
func OneDieName(h *odds.House) string {
	return fmt.Sprintf("%s,wild=%t,raise=%s,opening=%s", h.Ruleset, h.WildOnes, h.Raise, h.Opening)
}

// Holding is the key for a die and all the bids so far. Where the move is always
// to challenge, there is no line.
func Holding(die int, bids []odds.Bid) string {
	key := fmt.Sprintf("die %d", die)
	for _, bid := range bids {
		key += " " + label(bid.Move())
	}
	return key
}
