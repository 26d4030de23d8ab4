package game

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// bidding is the family in which everyone has a cup and bids on all the dice.
type bidding struct{ variant }

// variant is what sets one bidding game apart. It embeds plainCups and replaces
// only what differs.
type variant interface {
	// leastCount is the lowest count at which a face may be bid now, or never.
	leastCount(s State, face int, zhai bool) int
	// mostCount is the highest count that could be true.
	mostCount(s State) int
	// countCup is what one cup adds to the total for a bid.
	countCup(s State, cup []int, bid Claim) int
	mustReroll(h *house, cup []int) bool
	hasZhai() bool
}

// never is the least count of a face that may not be bid at all.
const never = math.MaxInt

// maxRerolls only bounds the loop: 100 straights in a row have odds below 1e-100.
const maxRerolls = 100

// plainCups counts every die once and keeps every roll.
type plainCups struct{}

func (plainCups) hasZhai() bool                 { return false }
func (plainCups) mustReroll(*house, []int) bool { return false }

func (plainCups) mostCount(s State) int {
	total := 0
	for seat := range s.seats {
		total += s.diceCount(seat)
	}
	return total
}

func (plainCups) countCup(s State, cup []int, bid Claim) int {
	wild := s.house().wildOnes && !s.round.palifico && !isSet(bid.Zhai)
	total := 0
	for _, die := range cup {
		if die == bid.Face || wild && die == 1 {
			total++
		}
	}
	return total
}

// countToBeat is the usual raise: the same count of a higher face, or else one more.
func countToBeat(last Claim, face int, onesHigh bool) int {
	rank := func(face int) int {
		if face == 1 && onesHigh {
			return faces + 1
		}
		return face
	}
	if rank(face) > rank(last.Face) {
		return last.Count
	}
	return last.Count + 1
}

func (bidding) sharesCup() bool { return false }

func (b bidding) deal(d *decision) {
	for seat := range d.state.seats {
		count := d.state.diceCount(seat)
		if count == 0 {
			continue
		}
		rolled := DiceRolled{Seat: seat, Looked: true, Dice: d.roll(count)}
		for rolled.Rerolls < maxRerolls && b.mustReroll(d.state.house(), rolled.Dice) {
			rolled.Dice = d.roll(count)
			rolled.Rerolls++
		}
		d.emit(rolled)
	}
}

func (b bidding) offer(s State) []LegalMove {
	moves := make([]LegalMove, 0, faces+3) // room for challenge, exact and resign
	most := b.mostCount(s)
	for face := 1; face <= faces; face++ {
		for _, zhai := range [...]bool{false, true} {
			if zhai && !b.hasZhai() {
				continue
			}
			if least := b.leastCount(s, face, zhai); least <= most {
				moves = append(moves, LegalMove{Type: MoveBid, Face: face, Zhai: b.zhaiFlag(zhai), MinCount: least, MaxCount: most})
			}
		}
	}
	if _, ok := s.lastClaim(); !ok {
		return moves
	}
	moves = append(moves, LegalMove{Type: MoveChallenge})
	if s.house().calza && !s.round.palifico && s.playersIn() > 2 {
		moves = append(moves, LegalMove{Type: MoveExact})
	}
	return moves
}

// zhaiFlag keeps the flag out of the games that do not have it.
func (b bidding) zhaiFlag(zhai bool) *bool {
	if !b.hasZhai() {
		return nil
	}
	return new(zhai)
}

func (b bidding) canonical(m Move) Move {
	m.Zhai = m.Zhai || b.hasZhai() && m.Face == 1
	return m
}

func (b bidding) play(d *decision, m Move) {
	seat := d.state.round.turn.Seat
	if m.Type == MoveBid {
		d.emit(Claimed{Seat: seat, Count: m.Count, Face: m.Face, Zhai: b.zhaiFlag(m.Zhai)})
		return
	}
	showdown := d.state.showdown(ShowdownChallenge, seat)
	showdown.Total = new(b.total(d.state, showdown.Claim))
	change := Change{Seat: seat, Delta: -1}
	if m.Type == MoveExact {
		d.emit(CalledExact{Seat: seat})
		showdown.Kind = ShowdownExact
		if *showdown.Total == showdown.Claim.Count {
			change.Delta = 1
		}
	} else {
		d.emit(Challenged{Seat: seat})
		if !*showdown.Held {
			change.Seat = showdown.Claim.Seat
		}
	}
	d.settle(showdown, change, change.Seat)
}

func (b bidding) holds(s State, c Claim) bool { return b.total(s, c) >= c.Count }

func (b bidding) total(s State, bid Claim) int {
	total := 0
	for _, seat := range s.seats {
		total += b.countCup(s, seat.dice, bid)
	}
	return total
}

func (b bidding) explain(s State, m Move, offered []LegalMove) string {
	_, opened := s.lastClaim()
	switch {
	case m.Type == MoveBid:
		return b.explainBid(s, m, offered)
	case m.Type != MoveChallenge && (m.Type != MoveExact || !s.house().calza):
		return notInThisGame(s, m, offered)
	case !opened:
		return instead("nobody has bid yet", offered)
	}
	return instead("exact needs three or more players in, and a round that is not palifico", offered)
}

func (b bidding) explainBid(s State, m Move, offered []LegalMove) string {
	last, opened := s.lastClaim()
	since := "you open this round"
	if opened {
		since = "the last bid was " + sayBid(last.Count, last.Face, isSet(last.Zhai))
	}
	least, most := b.leastCount(s, m.Face, m.Zhai), b.mostCount(s)
	switch {
	case m.Zhai && !b.hasZhai():
		return "leave zhai out: " + s.setup.Settings.Rules.set.name + " has no such bid"
	case !slices.ContainsFunc(offered, func(l LegalMove) bool { return l.Type == MoveBid }):
		return instead(since+", and no bid is higher", offered)
	case least > most && s.round.palifico:
		return fmt.Sprintf("bid more %ds: a palifico round keeps to one face, and %s", last.Face, since)
	case least > most:
		return fmt.Sprintf("%ds cannot be bid like that now, so choose another bid: %s", m.Face, since)
	case m.Count > most:
		return fmt.Sprintf("bid at most %s: no higher count could be true", sayBid(most, m.Face, m.Zhai))
	}
	return fmt.Sprintf("bid at least %s: %s", sayBid(least, m.Face, m.Zhai), since)
}

// sayBid words a bid as it is spoken: "three 2s".
func sayBid(count, face int, zhai bool) string {
	words := [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	text := strconv.Itoa(count)
	if count <= len(words) {
		text = words[count-1]
	}
	text += " " + strconv.Itoa(face)
	if count > 1 {
		text += "s"
	}
	if zhai {
		text += " zhai"
	}
	return text
}
