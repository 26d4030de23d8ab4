package game

import (
	"encoding/hex"
	"slices"
)

// Play makes a player's move.
type Play struct {
	Player string
	Move   Move
}

// TimeOut puts the seat on turn out, as resigning would. The caller decides when.
type TimeOut struct{}

func (c Play) decide(d *decision) error {
	s := d.state
	if err := c.Move.Validate(); err != nil {
		return err
	}
	seat, seated := s.Seat(c.Player)
	if !seated {
		return refuse(CodeNotSeated, "you have no seat in this game")
	}
	if err := s.mustBeActive(); err != nil {
		return err
	}
	move, offered := s.family().canonical(c.Move), s.legalMoves(seat)
	switch {
	case !slices.ContainsFunc(offered, func(l LegalMove) bool { return l.allows(move) }):
		return s.refuseMove(seat, move, offered)
	case move.Type == MoveResign:
		d.forfeit(seat, OutResigned)
	default:
		s.family().play(d, move)
	}
	return nil
}

func (s State) refuseMove(seat int, move Move, offered []LegalMove) error {
	if s.IsOut(seat) {
		return refuse(CodeNotYourTurn, "you are out of this game, and have no more turns")
	}
	if turn, ok := s.Turn(); !ok || turn.Seat != seat {
		return refuse(CodeNotYourTurn, "wait for your turn: seat %d is to move", s.round.turn.Seat)
	}
	return refuse(CodeIllegalMove, "%s", s.family().explain(s, move, offered))
}

func (TimeOut) decide(d *decision) error {
	if err := d.state.mustBeActive(); err != nil {
		return err
	}
	d.forfeit(d.state.round.turn.Seat, OutTimedOut)
	return nil
}

func (s State) mustBeActive() error {
	switch s.status {
	case StatusActive:
		return nil
	case StatusWaiting:
		return refuse(CodeGameNotActive, "the game has not started: wait until it is full or its host starts it")
	default:
		return refuse(CodeGameNotActive, "the game is %s, and nothing more can happen in it", s.status)
	}
}

// forfeit voids the round. Whoever was on turn opens the next, so nobody is skipped.
func (d *decision) forfeit(seat int, reason OutReason) {
	onTurn := d.state.round.turn.Seat
	d.emit(PlayerOut{Seat: seat, Reason: reason})
	d.carryOn(onTurn, false)
}

// showdown begins the account of a round's end. Giving up lifts no cup.
func (s State) showdown(kind ShowdownKind, caller int) Showdown {
	claim, _ := s.lastClaim()
	showdown := Showdown{Round: s.round.number, Kind: kind, Claim: claim, Caller: caller, Hands: []Hand{}, Changes: []Change{}}
	if kind == ShowdownGiveUp {
		return showdown
	}
	showdown.Held = new(s.family().holds(s, claim))
	for i, seat := range s.seats {
		if seat.dice != nil {
			showdown.Hands = append(showdown.Hands, Hand{Seat: i, Dice: seat.dice})
		}
	}
	return showdown
}

// settle ends a round with a change to one seat's lives, which stay between 0 and
// the number that it began with.
func (d *decision) settle(showdown Showdown, change Change, opener int) {
	h, before := d.state.house(), d.state.seats[change.Seat]
	lives := min(max(before.lives+change.Delta, 0), h.lives)
	if lives != before.lives {
		showdown.Changes = []Change{{Seat: change.Seat, Delta: lives - before.lives}}
	}
	d.emit(showdown)
	if lives == 0 {
		d.emit(PlayerOut{Seat: change.Seat, Reason: OutLost})
	}
	d.carryOn(opener, h.palifico && lives == 1 && !before.hadLastLife && d.state.playersIn() > 2)
}

// carryOn finishes the game if it is over, and otherwise starts the next round.
func (d *decision) carryOn(opener int, palifico bool) {
	s := d.state
	if in := s.playersIn(); in == 1 || in < len(s.seats) && s.house().ending == endingFirstOut {
		d.emit(GameFinished{Places: s.places(), Seed: hex.EncodeToString(d.seed[:])})
		return
	}
	d.startRound(s.firstIn(opener), palifico)
}

func (d *decision) startRound(opener int, palifico bool) {
	d.emit(RoundStarted{Round: d.state.round.number + 1, Seat: opener, Palifico: palifico})
	d.state.family().deal(d)
}

// places ranks the players who are in by their lives, and the others behind them
// by how many they left in the game.
func (s State) places() []int {
	places := make([]int, len(s.seats))
	for i, seat := range s.seats {
		places[i] = 1 + seat.outlastedBy
		for _, other := range s.seats {
			if !s.IsOut(i) && other.lives > seat.lives {
				places[i]++
			}
		}
	}
	return places
}
