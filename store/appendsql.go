package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/dicecup/dicecup/game"
)

// appendChanges returns the games whose change was applied.
func (s *Store) appendChanges(ctx context.Context, changes []*appendRows) ([]id, error) {
	if len(changes) == 1 && changes[0].isPlain() {
		return s.appendPlain(ctx, changes[0])
	}
	return scanApplied(s.pool.QueryRow(ctx, appendStatement, appendArguments(changes)...))
}

// isPlain reports whether a change writes nothing but events. A start may change
// no participant, so the old status counts too.
func (rows *appendRows) isPlain() bool {
	return rows.wasActive && rows.status == string(game.StatusActive) && len(rows.participants)+len(rows.notices) == 0
}

// appendPlain is append_changes, with the same conditions, for one plain change.
// That is all that a quiet server writes, and it answers a quarter sooner this way.
func (s *Store) appendPlain(ctx context.Context, rows *appendRows) ([]id, error) {
	var key, body []byte
	if rows.moveKey != (fingerprint{}) {
		key, body = rows.moveKey.key[:], rows.moveKey.body[:]
	}
	written, err := s.pool.Exec(ctx, `
		WITH moved AS (
			UPDATE games SET version = $3, wake_at = least(wake_at, $5)
			WHERE ctid = (SELECT ctid FROM games WHERE id = $1 AND version = $2 AND revision = $4 FOR NO KEY UPDATE SKIP LOCKED)
			  AND $7 <= game_clock() AND game_clock() < $8
			  AND $6 = (SELECT outages FROM cluster WHERE game_clock() - heartbeat < $9)
			RETURNING id
		)
		INSERT INTO events (game_id, seq, format, data, request_key, request_digest)
		SELECT id, $2 + n, $10, data, CASE WHEN $2 + n = $3 THEN $12::bytea END, CASE WHEN $2 + n = $3 THEN $13::bytea END
		FROM moved, unnest((SELECT $11::json[])) WITH ORDINALITY AS event (data, n)`,
		rows.game, rows.oldVersion, rows.oldVersion+int32(len(rows.events)), rows.revision, rows.wakeAt, rows.outages,
		rows.windowStart, rows.windowEnd, shortestOutage, eventFormat, pgtype.FlatArray[[]byte](rows.events), key, body)
	if written.RowsAffected() == 0 {
		return nil, err
	}
	return []id{rows.game}, err
}

const appendStatement = `SELECT append_changes($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21)`

func appendArguments(changes []*appendRows) []any {
	var columns appendColumns
	for _, rows := range changes {
		columns.add(rows)
	}
	return []any{
		columns.games, columns.oldVersions, columns.newVersions, columns.revisions, columns.statuses,
		columns.wakeTimes, columns.outages, columns.windowStarts, columns.windowEnds, shortestOutage,
		eventFormat, columns.eventGames, columns.seqs, columns.events, columns.keys, columns.bodies,
		columns.participants, columns.leavers, columns.results, columns.toRate, columns.notices, // as JSON, or NULL if nil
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
	c.leavers = append(c.leavers, rows.leavers...)
	c.results = append(c.results, rows.results...)
	c.toRate = append(c.toRate, rows.toRate...)
	c.notices = append(c.notices, rows.notices...)
}

func nullIfZero(t time.Time) pgtype.Timestamptz {
	return pgtype.Timestamptz{Time: t, Valid: !t.IsZero()}
}
