package store

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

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
	for i, call := range included {
		switch {
		case err != nil && len(included) > 1 && !Unavailable(err):
			s.appendBatch(included[i : i+1]) // so that one bad change fails only its own request
		case err != nil:
			call.Err = err
		case slices.Contains(applied, call.In.game):
			call.Err = nil
		}
	}
}

// appendChanges returns the games whose change was applied.
func (s *Store) appendChanges(ctx context.Context, changes []*appendRows) ([]id, error) {
	return scanApplied(s.pool.QueryRow(ctx, appendStatement, appendArguments(changes)...))
}

const appendStatement = `SELECT append_changes($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)`

func appendArguments(changes []*appendRows) []any {
	var columns appendColumns
	for _, rows := range changes {
		columns.add(rows)
	}
	return []any{
		columns.games, columns.oldVersions, columns.newVersions, columns.revisions, columns.statuses,
		columns.wakeTimes, columns.outages, columns.windowStarts, columns.windowEnds, shortestOutage,
		eventFormat, columns.eventGames, columns.seqs, columns.events, columns.keys, columns.bodies,
		columns.participants, columns.results, columns.toRate, columns.notices, // as JSON, or NULL if nil
	}
}

func scanApplied(row pgx.Row) ([]id, error) {
	var applied pgtype.FlatArray[id]
	err := row.Scan(&applied)
	return applied, err
}

type appendColumns struct {
	games, eventGames                                  pgtype.FlatArray[id]
	oldVersions, newVersions, revisions, outages, seqs []int32
	statuses                                           []string
	wakeTimes                                          pgtype.FlatArray[pgtype.Timestamptz]
	windowStarts, windowEnds                           []time.Time
	events, keys, bodies                               pgtype.FlatArray[[]byte]
	projected
	notices []noticeRow
}

func (c *appendColumns) add(rows *appendRows) {
	version := rows.oldVersion
	for _, data := range rows.events {
		version++
		c.eventGames, c.seqs, c.events = append(c.eventGames, rows.game), append(c.seqs, version), append(c.events, data)
		c.keys, c.bodies = append(c.keys, nil), append(c.bodies, nil)
	}
	if rows.moveKey != (fingerprint{}) {
		c.keys[len(c.keys)-1], c.bodies[len(c.bodies)-1] = rows.moveKey.key[:], rows.moveKey.body[:]
	}
	c.games = append(c.games, rows.game)
	c.oldVersions = append(c.oldVersions, rows.oldVersion)
	c.newVersions = append(c.newVersions, version)
	c.revisions = append(c.revisions, rows.revision)
	c.statuses = append(c.statuses, rows.status)
	c.wakeTimes = append(c.wakeTimes, nullIfZero(rows.wakeAt))
	c.outages = append(c.outages, rows.outages)
	c.windowStarts = append(c.windowStarts, rows.windowStart)
	c.windowEnds = append(c.windowEnds, rows.windowEnd)
	c.participants = append(c.participants, rows.participants...)
	c.results = append(c.results, rows.results...)
	c.toRate = append(c.toRate, rows.toRate...)
	c.notices = append(c.notices, rows.notices...)
}

func nullIfZero(t time.Time) pgtype.Timestamptz {
	return pgtype.Timestamptz{Time: t, Valid: !t.IsZero()}
}
