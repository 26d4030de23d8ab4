package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"
)

const (
	sweepInterval  = 250 * time.Millisecond
	gamesPerSweep  = 256
	gamesAtOnce    = 32
	botMovesAtOnce = 20 // then other games get their turn
	// brokenGameRest keeps a game that cannot be replayed from crowding out the rest.
	brokenGameRest = time.Minute
)

// wakeTime returns when a game next needs the sweep, or zero if it never will.
func (s *Store) wakeTime(at *position) time.Time {
	player := at.onTurn()
	if _, overdue := at.overdue(); overdue || player.Bot {
		return at.now
	}
	if s.deliver != nil && player.ID != "" && at.now.Before(at.reminderTime()) {
		return at.reminderTime()
	}
	return at.limit()
}

// sweep tends the games whose time has come. Replicas may tend the same game at
// once: the version check makes each thing happen once.
func (s *Store) sweep(ctx context.Context) (more bool, err error) {
	rows, _ := s.pool.Query(ctx, `SELECT id FROM games WHERE wake_at <= game_clock() ORDER BY wake_at LIMIT $1`, gamesPerSweep)
	games, err := pgx.CollectRows(rows, pgx.RowTo[id])
	if err != nil {
		return false, err
	}
	var tending errgroup.Group
	tending.SetLimit(gamesAtOnce)
	for _, gameID := range games {
		tending.Go(func() error {
			err := s.tend(ctx, gameID)
			if err == nil || Unavailable(err) {
				return err
			}
			_, restErr := s.pool.Exec(ctx, `UPDATE games SET wake_at = game_clock() + $2 WHERE id = $1`, gameID, brokenGameRest)
			return fmt.Errorf("game %s: %w", gameID, errors.Join(err, restErr))
		})
	}
	return len(games) == gamesPerSweep, tending.Wait()
}

func (s *Store) tend(ctx context.Context, gameID id) error {
	at, err := s.current(ctx, gameID)
	for moves := 0; err == nil && at.onTurn().Bot && moves < botMovesAtOnce; moves++ {
		at, err = s.write(ctx, gameID, botTurn)
	}
	if err != nil {
		return err
	}
	return s.reschedule(ctx, &at)
}

// reschedule puts off a game's wake time, and sends the turn's reminder if that
// is due and has not been sent. It does nothing if the game has moved on.
func (s *Store) reschedule(ctx context.Context, at *position) error {
	var remindedTurn int
	if turn, ok := at.state.Turn(); ok && s.deliver != nil && !at.onTurn().Bot && !at.now.Before(at.reminderTime()) {
		remindedTurn = turn.Seq
	}
	_, err := s.pool.Exec(ctx, `
		WITH unchanged AS (
			SELECT id, ruleset, reminded FROM games WHERE id = $1 AND version = $2 AND revision = $3 FOR NO KEY UPDATE SKIP LOCKED
		), rescheduled AS (
			UPDATE games SET wake_at = $4, reminded = greatest(reminded, $5) WHERE id = (SELECT id FROM unchanged)
		)
		INSERT INTO outbox (type, player_id, game_id, version, ruleset, deadline)
		SELECT $6, $7, id, $2, ruleset, $8 FROM unchanged WHERE reminded < $5`,
		at.id, at.state.Version(), at.snapshot.revision, nullIfZero(s.wakeTime(at)), remindedTurn,
		noticeTurnExpiring, at.onTurn().id, at.limit())
	return err
}
