package game

import (
	"fmt"
	"slices"
)

// LegalMove stands for the moves of one type that a player may make now: the
// bids on one Face from MinCount to MaxCount, a claim of any of Values, or a move
// without fields.
type LegalMove struct {
	Type MoveType `json:"type"`
	Face int      `json:"face,omitempty"`
	// Zhai is nil except on a Chui Niu bid.
	Zhai     *bool `json:"zhai,omitempty"`
	MinCount int   `json:"min_count,omitempty"`
	MaxCount int   `json:"max_count,omitempty"`
	// Values run from low to high.
	Values []int `json:"values,omitempty"`
}

// Moves lists each move that the entry stands for, lowest first.
func (l LegalMove) Moves() []Move {
	var moves []Move
	switch {
	case l.Type == MoveBid:
		for count := l.MinCount; count <= l.MaxCount; count++ {
			moves = append(moves, Move{Type: MoveBid, Count: count, Face: l.Face, Zhai: isSet(l.Zhai)})
		}
	case l.Type.hasValue():
		for _, value := range l.Values {
			moves = append(moves, Move{Type: l.Type, Value: value})
		}
	default:
		moves = []Move{{Type: l.Type}}
	}
	return moves
}

// covers reports whether m belongs under this entry, whatever its count or value.
func (l LegalMove) covers(m Move) bool {
	return l.Type == m.Type && l.Face == m.Face && isSet(l.Zhai) == m.Zhai
}

func (l LegalMove) allows(m Move) bool {
	return l.covers(m) && l.MinCount <= m.Count && m.Count <= l.MaxCount &&
		(!m.Type.hasValue() || slices.Contains(l.Values, m.Value))
}

func isSet(flag *bool) bool { return flag != nil && *flag }

// legalMoves is the only judge of a move: views show this list, and Decide
// accepts what is on it.
func (s State) legalMoves(seat int) []LegalMove {
	if s.status != StatusActive || s.IsOut(seat) {
		return []LegalMove{}
	}
	var moves []LegalMove
	if turn, ok := s.Turn(); ok && turn.Seat == seat {
		moves = s.family().offer(s)
	}
	return append(moves, LegalMove{Type: MoveResign})
}

// instead follows the reason for a refusal with the types of move that are open.
func instead(reason string, offered []LegalMove) string {
	types := make([]MoveType, len(offered))
	for i, legal := range offered {
		types[i] = legal.Type
	}
	return reason + ": you may " + oneOf(slices.Compact(types))
}

func notInThisGame(s State, m Move, offered []LegalMove) string {
	return instead(fmt.Sprintf("%s is not a move in this game of %s", m.Type, s.setup.Settings.Rules.set.name), offered)
}
