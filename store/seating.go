package store

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
)

const maxUnfinishedGames = 200

// guard is a check that must hold when a change commits.
type guard func(context.Context, pgx.Tx, *change) error

// seating returns the intent of a request other than a move. Those can reach
// beyond one game, so each commits in a transaction of its own.
func (s *Store) seating(req Request, command func(*position) (game.Command, error), guards ...guard) intent {
	commit := func(ctx context.Context, c *change) error {
		if len(c.events) == 0 && req.Key.Key == "" {
			return nil
		}
		return s.transact(ctx, func(tx pgx.Tx) error {
			if err := s.prepareSeating(ctx, tx, req, c); err != nil || len(c.events) == 0 {
				return err
			}
			for _, check := range guards {
				if err := check(ctx, tx, c); err != nil {
					return err
				}
			}
			return s.appendIn(ctx, tx, c)
		})
	}
	return intent{actor: req.Player, entropy: req.Entropy, command: command, commit: commit}
}

// prepareSeating locks the caller and whoever enters the game, so that none of
// them is renamed, deleted or seated elsewhere unseen, and records the key.
func (s *Store) prepareSeating(ctx context.Context, tx pgx.Tx, req Request, c *change) error {
	found := map[string]member{}
	humans := []string{req.Player}
	for _, playerID := range c.after.strangers() {
		if bot, isBot := s.bot(playerID); isBot {
			found[playerID] = bot
		} else {
			humans = append(humans, playerID)
		}
	}
	var statements pgx.Batch
	statements.Queue(lockMembers, sortedIDs(humans)).Query(func(rows pgx.Rows) error {
		if err := collectMembers(rows, found); err != nil {
			return err
		}
		return found[req.Player].mayAct()
	})
	recordKey(&statements, req, &c.after)
	if c.after.isSeated(req.Player) && !c.before.isSeated(req.Player) {
		checkAllowance(&statements, req.Player)
	}
	if err := tx.SendBatch(ctx, &statements).Close(); err != nil || len(c.events) == 0 {
		return err
	}
	c.after.admit(found)
	return nil
}

func checkAllowance(statements *pgx.Batch, playerID string) {
	const query = `SELECT count(*) FROM participants WHERE player_id = $1 AND ended_at IS NULL AND seated`
	statements.Queue(query, idOf(playerID)).QueryRow(func(row pgx.Row) error {
		var unfinished int
		if err := row.Scan(&unfinished); err != nil || unfinished < maxUnfinishedGames {
			return err
		}
		return refuse(CodeTooManyGames, fmt.Sprintf("you have %d unfinished games, which is the most: finish, resign or leave one first", unfinished))
	})
}

func (s *Store) appendIn(ctx context.Context, tx pgx.Tx, c *change) error {
	rows, err := s.rowsOf(c)
	if err != nil {
		return err
	}
	applied, err := appendChanges(ctx, tx, []*appendRows{rows})
	if err == nil && len(applied) == 0 {
		return errConflict
	}
	return err
}
