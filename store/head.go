package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/store/internal/batch"
)

const maxLookUpBatch = 1024

// head is all that can change about a game. Its version is 0 if there is no such game.
type head struct {
	version  int
	revision int
	rematch  id
}

// headColumns selects a head from a row of games named g.
const headColumns = `g.version, g.revision,
	CASE WHEN g.status = 'finished' THEN (SELECT id FROM games WHERE rematch_of = g.id AND status <> 'cancelled') END`

// readHeads asks the database how far the games have come, and what time it is.
func (s *Store) readHeads(ctx context.Context, games []id) ([]head, moment, error) {
	var heads []head
	var at moment
	err := retry(ctx, func() error {
		var p pulse
		var err error
		if heads, p, err = s.queryHeads(ctx, games); err != nil {
			return err
		}
		if !p.fresh {
			// No deadline may be judged before the outage is on record.
			if err := s.beat(ctx); err != nil {
				return err
			}
			return errConflict
		}
		at, err = s.observe(ctx, p)
		return err
	})
	return heads, at, err
}

func (s *Store) queryHeads(ctx context.Context, games []id) ([]head, pulse, error) {
	// The array is behind a SELECT so that the planner does not see its length,
	// and so keeps one plan instead of planning for each call.
	const query = `
		SELECT game_clock(), coalesce(game_clock() - heartbeat < $2, false), outages, revocations,
		       wanted.place, coalesce(found.version, 0), coalesce(found.revision, 0), found.rematch
		FROM (SELECT * FROM cluster LIMIT 1) AS cluster,
		     unnest((SELECT $1::uuid[])) WITH ORDINALITY AS wanted (id, place)
		     LEFT JOIN LATERAL (SELECT ` + headColumns + ` AS rematch FROM games g WHERE g.id = wanted.id LIMIT 1) AS found ON true`
	p := pulse{asked: time.Now()}
	heads := make([]head, len(games))
	var place int
	var h head
	rows, _ := s.pool.Query(ctx, query, games, shortestOutage)
	_, err := pgx.ForEachRow(rows, []any{&p.now, &p.fresh, &p.outages, &p.revocations, &place, &h.version, &h.revision, &h.rematch},
		func() error {
			heads[place-1] = h
			return nil
		})
	return heads, p, err
}

// lookUpBatch answers concurrent polls with one query. It has a context of its
// own, so that one caller's leaving does not fail the rest.
func (s *Store) lookUpBatch(calls []*batch.Call[id, position]) {
	games := make([]id, len(calls))
	for i, call := range calls {
		games[i] = call.In
	}
	positions, err := s.lookUp(context.Background(), games)
	for i, call := range calls {
		if call.Err = err; err == nil {
			call.Out = positions[i]
		}
	}
}

// lookUp returns a position for each game, with a snapshot that may still be behind its head.
func (s *Store) lookUp(ctx context.Context, games []id) ([]position, error) {
	positions := make([]position, len(games))
	for i, gameID := range games {
		positions[i].snapshot = s.cached(gameID)
	}
	heads, at, err := s.readHeads(ctx, games)
	if err != nil {
		return nil, err
	}
	for i, h := range heads {
		if positions[i].state.Version() > h.version {
			// The database has gone back to a backup, and it is what counts.
			s.games.Invalidate(games[i])
			positions[i].snapshot = &snapshot{id: games[i]}
		}
		positions[i].head, positions[i].moment, positions[i].confirmed = h, at, true
	}
	return positions, nil
}
