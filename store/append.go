package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/store/internal/batch"
)

const (
	maxAppendBatch = 256
	// clockTolerance is how far an event's time may be from the database's clock at its commit.
	clockTolerance = 2 * time.Second
)

// appendRows is a change as append_changes takes it.
type appendRows struct {
	game                   id
	oldVersion, revision   int32
	wasActive              bool
	status                 string
	wakeAt                 time.Time
	outages                int32
	windowStart, windowEnd time.Time
	events                 [][]byte
	moveKey                fingerprint
	projected
	notices []noticeRow
}

func (s *Store) rowsOf(c *change) (*appendRows, error) {
	now := c.before.now
	rows := &appendRows{
		game:        c.after.id,
		oldVersion:  int32(c.before.state.Version()),
		revision:    int32(c.before.snapshot.revision),
		wasActive:   c.before.state.Status() == game.StatusActive,
		status:      string(c.after.state.Status()),
		wakeAt:      s.wakeTime(&c.after),
		outages:     int32(len(c.before.outages)),
		windowStart: now.Add(-clockTolerance),
		windowEnd:   now.Add(clockTolerance),
		moveKey:     c.moveKey,
		projected:   project(c.after.id, c.before.state, c.after.state),
	}
	// The change must commit on the side of the deadline that it was decided on.
	switch limit := c.before.limit(); {
	case limit.Before(rows.windowStart) || limit.After(rows.windowEnd):
	case now.Before(limit):
		rows.windowEnd = limit
	default:
		rows.windowStart = limit
	}
	if s.deliver != nil {
		rows.notices = noticesOf(c)
	}
	for _, event := range c.events {
		data, err := event.MarshalJSON()
		if err != nil {
			return nil, err
		}
		rows.events = append(rows.events, data)
	}
	return rows, nil
}

// append commits a change, in one statement with those of other games.
func (s *Store) append(ctx context.Context, c *change) error {
	rows, err := s.rowsOf(c)
	if err == nil {
		_, err = s.appends.Do(ctx, rows)
	}
	return err
}

// appendBatch has a context of its own, so that one caller's leaving does not fail the rest.
func (s *Store) appendBatch(calls []*batch.Call[*appendRows, struct{}]) {
	var changes []*appendRows
	var included []*batch.Call[*appendRows, struct{}]
	for _, call := range calls {
		call.Err = errConflict
		if !slices.ContainsFunc(changes, func(rival *appendRows) bool { return rival.game == call.In.game }) {
			changes, included = append(changes, call.In), append(included, call)
		}
	}
	applied, err := s.appendChanges(context.Background(), changes)
	// Only an error from PostgreSQL itself proves that nothing has committed.
	_, rolledBack := errors.AsType[*pgconn.PgError](err)
	for i, call := range included {
		switch {
		case rolledBack && len(included) > 1 && !Unavailable(err):
			s.appendBatch(included[i : i+1]) // so that one bad change fails only its own request
		case err != nil:
			call.Err = err
		case slices.Contains(applied, call.In.game):
			call.Err = nil
		}
	}
}
