package game

const (
	raiseCount       = "count"
	raiseCountOrFace = "count_or_face"
	openingPlayers   = "players"
	openingOne       = "one"
)

var liarsDiceRuleset = ruleset{
	id:       "liars-dice",
	name:     "Liar's Dice",
	family:   bidding{liarsDice{}},
	defaults: house{dice: 5, lives: 1, ending: endingFirstOut, raise: raiseCount, opening: openingPlayers},
	options: []option{
		diceOption(1),
		livesOption,
		endingOption,
		choiceOption("raise", []string{raiseCount, raiseCountOrFace}, func(h *house) *string { return &h.raise },
			"Every bid must raise the count, or it may also keep the count and raise the face."),
		choiceOption("opening", []string{openingPlayers, openingOne}, func(h *house) *string { return &h.opening },
			"The lowest count that opens a round: the number of players still in, or one."),
		flagOption("wild_ones", func(h *house) *bool { return &h.wildOnes },
			"Ones count toward a bid on any face, and are the highest face."),
		flagOption("lose_dice", func(h *house) *bool { return &h.loseDice },
			"Dice are lives: lives equals dice, and whoever loses a round plays on with one die fewer."),
	},
}

type liarsDice struct{ plainCups }

func (liarsDice) leastCount(s State, face int, _ bool) int {
	h := s.house()
	last, opened := s.lastClaim()
	switch {
	case !opened && h.opening == openingPlayers:
		return s.playersIn()
	case !opened:
		return 1
	case h.raise == raiseCountOrFace:
		return countToBeat(last, face, h.wildOnes)
	}
	return last.Count + 1
}
