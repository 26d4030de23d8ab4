package store

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
)

const maxUnfinishedGames = 200

// step queues statements that must succeed for a change to commit.
type step func(*pipeline, *change)

// seating returns the intent of a request other than a move. Those can reach
// beyond one game, so each commits in a transaction of its own.
func (s *Store) seating(req Request, command func(*position) (game.Command, error), steps ...step) intent {
	commit := func(ctx context.Context, c *change) error {
		if len(c.events) == 0 && req.Key.Key == "" {
			return nil
		}
		p := newPipeline()
		s.lockPlayers(p, req.Player, c)
		recordKey(p, req, &c.after)
		if len(c.events) == 0 {
			return p.commit(ctx, s.pool)
		}
		if c.after.isSeated(req.Player) && !c.before.isSeated(req.Player) {
			checkAllowance(p, req.Player)
		}
		for _, queue := range steps {
			queue(p, c)
		}
		rows, err := s.rowsOf(c)
		if err != nil {
			return err
		}
		p.Queue(appendStatement, appendArguments([]*appendRows{rows})...).QueryRow(func(row pgx.Row) error {
			applied, err := scanApplied(row)
			p.refuseIf(len(applied) == 0, errConflict)
			return err
		})
		return p.commit(ctx, s.pool)
	}
	return intent{actor: req.Player, entropy: req.Entropy, command: command, commit: commit}
}

// lockPlayers reads and locks the caller and whoever enters the game, so that
// none of them is renamed, deleted or seated elsewhere unseen.
func (s *Store) lockPlayers(p *pipeline, caller string, c *change) {
	found := map[string]member{}
	newcomers := c.after.strangers()
	for _, bot := range s.bots {
		if i := slices.Index(newcomers, bot.ID); i >= 0 {
			found[bot.ID], newcomers = bot, slices.Delete(newcomers, i, i+1)
		}
	}
	if len(found) > 0 {
		c.after.admit(found)
	}
	p.Queue(lockMembers, sortedIDs(append(newcomers, caller))).Query(func(rows pgx.Rows) error {
		if err := collectMembers(rows, found); err != nil {
			return err
		}
		refusal := found[caller].mayAct()
		p.refuseIf(refusal != nil, refusal)
		for _, playerID := range newcomers {
			p.refuseIf(found[playerID].Deleted, errConflict)
		}
		if len(newcomers) > 0 {
			c.after.admit(found)
		}
		return nil
	})
}

var errTooManyGames = refuse(CodeTooManyGames,
	fmt.Sprintf("you have %d unfinished games, which is the most: finish, resign or leave one first", maxUnfinishedGames))

func checkAllowance(p *pipeline, playerID string) {
	p.require(errTooManyGames,
		`SELECT FROM participants WHERE player_id = $1 AND ended_at IS NULL AND seated HAVING count(*) < $2`,
		idOf(playerID), maxUnfinishedGames)
}
