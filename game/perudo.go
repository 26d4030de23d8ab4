package game

var perudoRuleset = ruleset{
	id:       "perudo",
	name:     "Perudo",
	family:   bidding{perudo{}},
	defaults: house{dice: 5, lives: 5, ending: endingLastStanding, wildOnes: true, loseDice: true, palifico: true},
	options: []option{
		diceOption(2),
		flagOption("palifico", func(h *house) *bool { return &h.palifico },
			"When a player is first down to one die, with three or more in, the next round has no wild ones and keeps to one face."),
		flagOption("calza", func(h *house) *bool { return &h.calza },
			"The player on turn may call a bid exact, to win a die back if it is and lose one if it is not."),
	},
}

type perudo struct{ plainCups }

func (perudo) leastCount(s State, face int, _ bool) int {
	last, opened := s.lastClaim()
	switch {
	case !opened && (face != 1 || s.round.palifico):
		return 1
	case !opened, s.round.palifico && face != last.Face:
		return never
	case face == 1 && last.Face != 1:
		return (last.Count + 1) / 2
	case face != 1 && last.Face == 1:
		return 2*last.Count + 1
	}
	return countToBeat(last, face, false)
}
