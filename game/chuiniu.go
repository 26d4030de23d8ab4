package game

import "slices"

const (
	straightsCount  = "count"
	straightsZero   = "zero"
	straightsReroll = "reroll"

	// What a cup is worth under five_of_a_kind, with wild ones and without.
	mixedFive = 6
	pureFive  = 7
)

var chuiNiuRuleset = ruleset{
	id:       "chui-niu",
	name:     "Chui Niu",
	family:   bidding{chuiNiu{}},
	defaults: house{dice: 5, lives: 3, ending: endingFirstOut, wildOnes: true, straights: straightsCount},
	options: []option{
		livesOption,
		endingOption,
		flagOption("five_of_a_kind", func(h *house) *bool { return &h.fiveOfAKind },
			"A cup in which all five dice count for the bid is worth 6, or 7 if none of them is a wild one."),
		choiceOption("straights", []string{straightsCount, straightsZero, straightsReroll},
			func(h *house) *string { return &h.straights },
			"A cup of five different faces counts as usual, counts for nothing, or is rolled again."),
	},
}

type chuiNiu struct{ plainCups }

func (chuiNiu) hasZhai() bool { return true }

func (chuiNiu) leastCount(s State, face int, zhai bool) int {
	last, opened := s.lastClaim()
	switch {
	case face == 1 && !zhai:
		return never
	case !opened && face == 1:
		return s.playersIn()
	case !opened && zhai:
		return s.playersIn() + 1
	case !opened:
		return s.playersIn() + 2
	case zhai == isSet(last.Zhai):
		return countToBeat(last, face, true)
	case zhai:
		return last.Count
	}
	return 2 * last.Count
}

func (c chuiNiu) mostCount(s State) int {
	if s.house().fiveOfAKind {
		return pureFive * s.playersIn()
	}
	return c.plainCups.mostCount(s)
}

func (c chuiNiu) countCup(s State, cup []int, bid Claim) int {
	h := s.house()
	count := c.plainCups.countCup(s, cup, bid)
	switch {
	case h.straights == straightsZero && isStraight(cup):
		return 0
	case !h.fiveOfAKind || count < h.dice:
		return count
	case slices.ContainsFunc(cup, func(die int) bool { return die != bid.Face }):
		return mixedFive
	}
	return pureFive
}

func (chuiNiu) mustReroll(h *house, cup []int) bool {
	return h.straights == straightsReroll && isStraight(cup)
}

// isStraight reports whether no face shows twice. The faces need not be in a row.
func isStraight(cup []int) bool {
	for i, die := range cup {
		if slices.Contains(cup[:i], die) {
			return false
		}
	}
	return true
}
