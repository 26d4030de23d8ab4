package game

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
)

// VerifyError names the first event of a history that is wrong.
type VerifyError struct {
	// Seq is the event's position from 1, whatever number it carries. For a history
	// that stops too early it is that of the first missing event.
	Seq    int
	Reason string
}

func (e *VerifyError) Error() string { return fmt.Sprintf("event %d: %s", e.Seq, e.Reason) }

func wrongAt(index int, format string, args ...any) error {
	return &VerifyError{Seq: index + 1, Reason: fmt.Sprintf(format, args...)}
}

// Verify checks the whole history of a finished game: the revealed seed must be
// the one committed to, and deciding every request again, with every die drawn
// again, must give these same events. It takes any input, and its error is a
// [*VerifyError].
//
// It shows that the history agrees with itself. It cannot tell a legal move from
// another legal move put in its place, or whether a time-out was due.
func Verify(events []Event) error {
	seed, err := revealedSeed(events)
	if err != nil {
		return err
	}
	var s State
	for s.version < len(events) {
		decided, err := decideAgain(s, events, seed)
		if err != nil {
			return err
		}
		// This cannot run off the end: the events hold a game_finished, which either
		// differs or is the last one decided.
		for _, want := range decided {
			if reason := difference(events[s.version], want); reason != "" {
				return wrongAt(s.version, "%s", reason)
			}
			s = Evolve(s, want)
		}
	}
	return nil
}

func revealedSeed(events []Event) (Seed, error) {
	if len(events) == 0 {
		return Seed{}, wrongAt(0, "there are no events")
	}
	created, ok := events[0].Fact.(GameCreated)
	if !ok {
		return Seed{}, wrongAt(0, "a history begins with game_created, not %q", events[0].Type())
	}
	for i, event := range events {
		finished, ok := event.Fact.(GameFinished)
		if !ok {
			continue
		}
		seed, err := hex.DecodeString(finished.Seed)
		if err != nil || len(seed) != len(Seed{}) {
			return Seed{}, wrongAt(i, "the seed is not 64 hex digits")
		}
		if commitmentTo(Seed(seed)) != created.Commitment {
			return Seed{}, wrongAt(i, "the seed's SHA-256 is not the commitment in event 1")
		}
		return Seed(seed), nil
	}
	return Seed{}, wrongAt(len(events), "there is no game_finished, and only a finished game reveals its seed")
}

// decideAgain repeats the request that the next event came from.
func decideAgain(s State, events []Event, seed Seed) ([]Event, error) {
	first := events[s.version]
	if first.Seq != s.version+1 {
		return nil, wrongAt(s.version, "%s", misplaced(first))
	}
	command := commandBehind(s, events[s.version:])
	if command == nil {
		return nil, wrongAt(s.version, "nothing that a player could do leads to this %q here", first.Type())
	}
	decided, err := Decide(s, command, Input{At: first.At, Seed: seed, Entropy: first.Entropy})
	if err != nil {
		return nil, wrongAt(s.version+blamed(s, command), "the rules refuse this: %v", err)
	}
	if len(decided) == 0 {
		return nil, wrongAt(s.version, "this player is already seated")
	}
	return decided, nil
}

// blamed says which of a refused command's events is at fault, counting from 0:
// the host follows game_created, and a blind claim follows its roll.
func blamed(s State, command Command) int {
	switch c := command.(type) {
	case Create:
		if len(c.Seated) == 0 && s.version == 0 {
			return 1
		}
	case Play:
		seat, _ := s.Seat(c.Player)
		covers := func(l LegalMove) bool { return l.covers(c.Move) }
		if c.Move.Type == MoveAnnounceBlind && slices.ContainsFunc(s.legalMoves(seat), covers) {
			return 1
		}
	}
	return 0
}

// commandBehind works out which command the first of the events came from. It
// returns nil for an event that never comes first.
func commandBehind(s State, events []Event) Command {
	switch f := events[0].Fact.(type) {
	case GameCreated:
		return createBehind(f, events[1:])
	case PlayerJoined:
		return Join{Player: f.PlayerID}
	case PlayerLeft:
		return Leave{Player: f.PlayerID}
	case InvitationDeclined:
		return Leave{Player: f.PlayerID}
	case GameStarted:
		return Start{Player: s.seats[0].player}
	case PlayerOut:
		if f.Reason == OutTimedOut {
			return TimeOut{}
		}
	}
	seat, move := moveBehind(events)
	if move.Type == "" || seat < 0 || seat >= len(s.seats) {
		return nil
	}
	return Play{Player: s.seats[seat].player, Move: move}
}

// createBehind gathers those who were seated and invited from the outset. Without
// invitations, only the host need have been: the rest may as well have joined.
func createBehind(f GameCreated, events []Event) Command {
	create := Create{Settings: f.Settings}
	for i, event := range events {
		if event.Seq != i+2 {
			break
		}
		if joined, ok := event.Fact.(PlayerJoined); ok && create.Invited == nil {
			create.Seated = append(create.Seated, joined.PlayerID)
		} else if invited, ok := event.Fact.(PlayerInvited); ok {
			create.Invited = append(create.Invited, invited.PlayerID)
		} else {
			break
		}
	}
	if create.Invited == nil && len(create.Seated) > 1 {
		create.Seated = create.Seated[:1]
	}
	return create
}

func moveBehind(events []Event) (seat int, move Move) {
	switch f := events[0].Fact.(type) {
	case DiceRolled:
		if f.Looked {
			return f.Seat, Move{Type: MoveRoll}
		}
		if len(events) > 1 {
			if claim, ok := events[1].Fact.(Claimed); ok {
				return f.Seat, Move{Type: MoveAnnounceBlind, Value: claim.Value}
			}
		}
		// The claim is missing. Any legal one will do to find that out in its place.
		return f.Seat, Move{Type: MoveAnnounceBlind, Value: miaValue}
	case Claimed:
		types := map[How]MoveType{"": MoveBid, HowLooked: MoveAnnounce, HowPassed: MovePass}
		return f.Seat, Move{Type: types[f.How], Count: f.Count, Face: f.Face, Value: f.Value, Zhai: isSet(f.Zhai)}
	case Challenged:
		return f.Seat, Move{Type: MoveChallenge}
	case GaveUp:
		return f.Seat, Move{Type: MoveGiveUp}
	case CalledExact:
		return f.Seat, Move{Type: MoveExact}
	case PlayerOut:
		if f.Reason == OutResigned {
			return f.Seat, Move{Type: MoveResign}
		}
	}
	return 0, Move{}
}

func misplaced(e Event) string {
	return fmt.Sprintf("it is numbered %d, so an event is missing, repeated or out of order", e.Seq)
}

// difference words how a recorded event departs from the one decided again. It is
// empty if they agree.
func difference(got, want Event) string {
	if got.Seq != want.Seq {
		return misplaced(got)
	}
	if got.Type() != want.Type() {
		return fmt.Sprintf("it is %q, but the rules give %q", got.Type(), want.Type())
	}
	gotJSON, gotErr := got.MarshalJSON()
	wantJSON, wantErr := want.MarshalJSON()
	if gotErr != nil || wantErr != nil {
		return "its time is out of range"
	}
	if bytes.Equal(gotJSON, wantJSON) {
		return ""
	}
	gotFields, _ := objectMembers(gotJSON)
	wantFields, _ := objectMembers(wantJSON)
	for _, field := range slices.Concat(wantFields, gotFields) {
		if g, w := fieldText(gotFields, field.name), fieldText(wantFields, field.name); g != w {
			return fmt.Sprintf("%s has %s %.500s, but the seed and the rules give %s", got.Type(), field.name, g, w)
		}
	}
	return "it is not the event that the seed and the rules give"
}

func fieldText(fields []member, name string) string {
	for _, field := range fields {
		if field.name == name {
			return string(field.value)
		}
	}
	return "none"
}
