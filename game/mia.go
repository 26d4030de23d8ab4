package game

import (
	"fmt"
	"slices"
)

var miaRuleset = ruleset{
	id:       "mia",
	name:     "Mia",
	family:   mia{},
	defaults: house{lives: 6, dice: 2, ending: endingLastStanding, falseMiaPenalty: 1},
	options: []option{
		livesOption,
		endingOption,
		flagOption("allow_pass", func(h *house) *bool { return &h.allowPass },
			"A player may hand the cup on unrolled and unseen, claiming the same value or a higher one."),
		flagOption("little_mia", func(h *house) *bool { return &h.littleMia },
			"31 beats everything but 21, instead of being the lowest value."),
		numberOption("false_mia_penalty", 1, 2, func(h *house) *int { return &h.falseMiaPenalty },
			"Lives lost by a player who is caught in a false claim of 21."),
	},
}

const miaValue = 21

var (
	miaRanking       = []int{31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21}
	littleMiaRanking = []int{32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 31, 21}
)

// valuesFrom lists the given value and all that beat it, from low to high. From
// 0 it lists them all.
func valuesFrom(h *house, value int) []int {
	ranking := miaRanking
	if h.littleMia {
		ranking = littleMiaRanking
	}
	return ranking[max(slices.Index(ranking, value), 0):]
}

func valueOf(a, b int) int { return 10*max(a, b) + min(a, b) }

// mia is the family in which one cup goes round the table.
type mia struct{}

func (mia) sharesCup() bool { return true }

func (mia) deal(d *decision) { rollSharedCup(d, true) }

func rollSharedCup(d *decision, looked bool) {
	d.emit(DiceRolled{Seat: d.state.round.turn.Seat, Looked: looked, Dice: d.roll(d.state.house().dice)})
}

func (mia) offer(s State) []LegalMove {
	claiming := func(t MoveType, values []int) LegalMove { return LegalMove{Type: t, Values: slices.Clone(values)} }
	last, handed := s.lastClaim()
	values := valuesFrom(s.house(), last.Value)
	switch {
	case !handed:
		return []LegalMove{claiming(MoveAnnounce, values)}
	case s.round.turn.Rolled:
		return []LegalMove{claiming(MoveAnnounce, values[1:])}
	case last.Value == miaValue:
		return []LegalMove{{Type: MoveChallenge}, {Type: MoveGiveUp}}
	}
	moves := []LegalMove{{Type: MoveChallenge}, {Type: MoveRoll}, claiming(MoveAnnounceBlind, values[1:])}
	if s.house().allowPass && s.seats[s.round.turn.Seat].dice == nil {
		moves = append(moves, claiming(MovePass, values))
	}
	return moves
}

func (mia) canonical(m Move) Move {
	m.Value = valueOf(m.Value/10, m.Value%10)
	return m
}

func (mia) explain(s State, m Move, offered []LegalMove) string {
	last, handed := s.lastClaim()
	if at := slices.IndexFunc(offered, func(l LegalMove) bool { return l.covers(m) }); at >= 0 {
		return fmt.Sprintf("claim at least %d: the last claim was %d", offered[at].Values[0], last.Value)
	}
	switch {
	case m.Type == MoveBid, m.Type == MoveExact, m.Type == MovePass && !s.house().allowPass:
		return notInThisGame(s, m, offered)
	case !handed:
		return instead("you open this round, and the cup has been rolled for you", offered)
	case s.round.turn.Rolled:
		return instead("you accepted the last claim when you rolled", offered)
	case last.Value == miaValue:
		return instead("nothing beats Mia", offered)
	case m.Type == MovePass:
		return instead("you cannot pass dice that you rolled yourself", offered)
	case m.Type == MoveGiveUp:
		return instead("give_up answers only a claim of Mia", offered)
	}
	return instead("you have not rolled yet", offered)
}

func (f mia) play(d *decision, m Move) {
	seat := d.state.round.turn.Seat
	switch m.Type {
	case MoveRoll:
		rollSharedCup(d, true)
	case MoveAnnounce:
		d.emit(Claimed{Seat: seat, Value: m.Value, How: HowLooked})
	case MoveAnnounceBlind:
		rollSharedCup(d, false)
		d.emit(Claimed{Seat: seat, Value: m.Value, How: HowBlind})
	case MovePass:
		d.emit(Claimed{Seat: seat, Value: m.Value, How: HowPassed})
	case MoveGiveUp:
		d.emit(GaveUp{Seat: seat})
		d.settle(d.state.showdown(ShowdownGiveUp, seat), Change{Seat: seat, Delta: -1}, seat+1)
	default:
		f.challenge(d, seat)
	}
}

func (mia) challenge(d *decision, challenger int) {
	d.emit(Challenged{Seat: challenger})
	showdown := d.state.showdown(ShowdownChallenge, challenger)
	showdown.Value = new(valueInCup(d.state))

	loss, opener := Change{Seat: showdown.Claim.Seat, Delta: -1}, challenger
	costOfMia := d.state.house().falseMiaPenalty
	if *showdown.Held {
		loss.Seat, opener, costOfMia = challenger, challenger+1, 2
	}
	if showdown.Claim.Value == miaValue {
		loss.Delta = -costOfMia
	}
	d.settle(showdown, loss, opener)
}

func (mia) holds(s State, c Claim) bool {
	return slices.Contains(valuesFrom(s.house(), c.Value), valueInCup(s))
}

func valueInCup(s State) int {
	for _, seat := range s.seats {
		if len(seat.dice) == 2 {
			return valueOf(seat.dice[0], seat.dice[1])
		}
	}
	return 0
}
