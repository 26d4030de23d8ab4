package store

import (
	"context"
	"errors"
	"time"

	"github.com/dicecup/dicecup/game"
)

const (
	waitingLimit = 7 * 24 * time.Hour
	// longestWaitingHistory keeps players who come and go from making a game too long to replay.
	longestWaitingHistory = 500
	// reminderShare is the part of a turn that is left when turn.expiring is sent.
	reminderShare = 4
)

// position is a game at a moment.
type position struct {
	*snapshot
	head
	moment
	// confirmed is set if the database vouched for the position during this
	// request. Otherwise it is a guess, which only a write can prove.
	confirmed bool
}

func (at *position) isBehind() bool {
	return at.state.Version() < at.version || at.snapshot.revision < at.head.revision
}

// limit returns the deadline of an active game, the expiry of a waiting one, and otherwise zero.
func (at *position) limit() time.Time {
	if turn, ok := at.state.Turn(); ok {
		return at.deadline(turn.Since, at.turnLength())
	}
	if at.state.Status() == game.StatusWaiting {
		return at.state.CreatedAt().Add(waitingLimit)
	}
	return time.Time{}
}

func (at *position) turnLength() time.Duration {
	return time.Duration(at.state.Settings().TurnSeconds) * time.Second
}

func (at *position) reminderTime() time.Time {
	return at.limit().Add(-at.turnLength() / reminderShare)
}

// onTurn returns the zero member if nobody is on turn.
func (at *position) onTurn() member {
	turn, ok := at.state.Turn()
	if !ok {
		return member{}
	}
	return at.member(at.state.Players()[turn.Seat])
}

// overdue returns what must happen before anyone sees or changes the game, if anything.
func (at *position) overdue() (intent, bool) {
	limit := at.limit()
	if limit.IsZero() {
		return intent{}, false
	}
	waiting := at.state.Status() == game.StatusWaiting
	switch {
	case waiting && (!at.now.Before(limit) || at.state.Version() >= longestWaitingHistory):
		return always("", game.Cancel{Reason: game.CancelExpired}), true
	case at.now.Before(limit):
	case at.onTurn().Bot:
		return botTurn, true // a busy server is no reason for a bot to lose
	default:
		return always("", game.TimeOut{}), true
	}
	for _, m := range at.members {
		if !m.Deleted {
			continue
		}
		if seat, seated := at.state.Seat(m.ID); waiting {
			return always(m.ID, game.Leave{Player: m.ID}), true
		} else if seated && !at.state.IsOut(seat) {
			return always(m.ID, game.Play{Player: m.ID, Move: game.Move{Type: game.MoveResign}}), true
		}
	}
	return intent{}, false
}

// current returns a game as it is now, after whatever was overdue.
func (s *Store) current(ctx context.Context, gameID id) (position, error) {
	at, err := s.confirm(ctx, gameID)
	if err != nil {
		return position{}, err
	}
	return s.settle(ctx, at)
}

// currentAll is current for a page of games that exist.
func (s *Store) currentAll(ctx context.Context, games []id) ([]position, error) {
	if len(games) == 0 {
		return nil, nil
	}
	positions, err := s.lookUp(ctx, games)
	if err != nil {
		return nil, err
	}
	if err := s.catchUp(ctx, positions); err != nil {
		return nil, err
	}
	for i := range positions {
		if positions[i], err = s.settle(ctx, positions[i]); err != nil {
			return nil, err
		}
	}
	return positions, nil
}

// confirm returns a game as it is stored.
func (s *Store) confirm(ctx context.Context, gameID id) (position, error) {
	at, err := s.lookUps.Do(ctx, gameID)
	switch {
	case err != nil:
		return position{}, err
	case at.version == 0:
		return position{}, errNoGame
	case !at.isBehind():
		return at, nil
	}
	positions := []position{at}
	err = s.catchUp(ctx, positions)
	return positions[0], err
}

// settle writes what is overdue. Each step ends a turn or removes a player, so there are few.
func (s *Store) settle(ctx context.Context, at position) (position, error) {
	for conflicts := 0; conflicts < maxAttempts; {
		step, ok := at.overdue()
		if !ok {
			return at, nil
		}
		next, err := s.apply(ctx, at, step)
		if errors.Is(err, errConflict) {
			conflicts++
			if err = pause(ctx, conflicts); err == nil {
				next, err = s.confirm(ctx, at.id)
			}
		}
		if err != nil {
			return position{}, err
		}
		at = next
	}
	return position{}, errBusy
}
