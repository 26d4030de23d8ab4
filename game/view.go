package game

import (
	"slices"
	"time"
)

// View is a game as one player or spectator may see it.
type View struct {
	Version  int
	Status   Status
	Settings Settings
	Seats    []Seat
	Invited  []string
	// Round is 0 before the start.
	Round    int
	Palifico bool
	// Turn is nil between rounds, and when the game is not active.
	Turn *Turn
	// Claims are those of the latest round, oldest first.
	Claims       []Claim
	LastShowdown *Event
	// You is nil for a spectator.
	You                  *You
	Fairness             Fairness
	CreatedAt, UpdatedAt time.Time
	// FinishedAt is nil unless Status is StatusFinished.
	FinishedAt *time.Time
}

// Seat is what everyone knows about one player.
type Seat struct {
	Seat   int
	Player string
	Lives  int
	// DiceCount is nil in Mia, where the cup is shared.
	DiceCount *int
	Out       bool
	OutReason *OutReason
	// Place is nil until the game is finished.
	Place *int
}

// You is the part of a view that belongs to its player alone.
type You struct {
	Seat int `json:"seat"`
	// Dice is nil unless the player has looked at dice that are still in play.
	Dice []int `json:"dice"`
	// LegalMoves are all the moves that would be accepted now, and no others.
	LegalMoves []LegalMove `json:"legal_moves"`
}

// Fairness holds, in hex, the SHA-256 of the seed and, once the game is finished,
// the seed.
type Fairness struct {
	Commitment string  `json:"commitment"`
	Seed       *string `json:"seed"`
}

// View returns the game as a player may see it. Any id without a seat, the empty
// one included, gets the spectator's view.
func (s State) View(player string) View {
	v := View{
		Version: s.version, Status: s.status, Settings: s.Settings(),
		Seats: make([]Seat, len(s.seats)), Invited: s.Invited(),
		Round: s.round.number, Palifico: s.round.palifico, Claims: append([]Claim{}, s.round.claims...),
		CreatedAt: s.createdAt, UpdatedAt: s.updatedAt,
	}
	if s.setup != nil {
		v.Fairness.Commitment = s.setup.Commitment
	}
	for i := range s.seats {
		v.Seats[i] = s.publicSeat(i)
	}
	if turn, ok := s.Turn(); ok {
		v.Turn = new(turn)
	}
	if s.lastShowdown != nil {
		v.LastShowdown = new(*s.lastShowdown)
	}
	if s.finish != nil {
		v.FinishedAt, v.Fairness.Seed = new(s.updatedAt), new(s.finish.Seed)
	}
	if seat, seated := s.Seat(player); seated {
		v.You = &You{Seat: seat, LegalMoves: s.legalMoves(seat)}
		if s.seats[seat].looked {
			v.You.Dice = slices.Clone(s.seats[seat].dice)
		}
	}
	return v
}

func (s State) publicSeat(i int) Seat {
	seat := &s.seats[i]
	public := Seat{Seat: i, Player: seat.player, Lives: seat.lives, Out: s.IsOut(i)}
	if !s.family().sharesCup() {
		public.DiceCount = new(s.diceCount(i))
	}
	if public.Out {
		public.OutReason = new(seat.out)
	}
	if s.finish != nil {
		public.Place = new(seat.result.Place)
	}
	return public
}

// Redact returns one of this game's events as a player may see it now. Until the
// game is finished, a roll shows only to the player who made it and looked.
func (s State) Redact(e Event, player string) Event {
	rolled, secret := e.Fact.(DiceRolled)
	if !secret || s.status == StatusFinished {
		return e
	}
	if seat, seated := s.Seat(player); !seated || seat != rolled.Seat || !rolled.Looked {
		e.Fact = DiceRolled{Seat: rolled.Seat, Looked: rolled.Looked}
	}
	return e
}
