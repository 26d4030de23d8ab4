package boards

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// useIndexes pins the plans of the transaction's statements. A connection keeps
// a plan that it made while a table was empty, and the queue looks empty to
// every ANALYZE, so left alone the planner picks scans that later take seconds.
const useIndexes = `SELECT
	set_config('enable_seqscan', 'off', true),
	set_config('enable_bitmapscan', 'off', true),
	set_config('enable_sort', 'off', true),
	set_config('jit', 'off', true),
	set_config('plan_cache_mode', 'force_generic_plan', true)`

// ratingLock is the key of the advisory lock that every writer holds until its
// transaction ends: "ratings" in ASCII.
const ratingLock int64 = 0x726174696e6773

// lock waits for the rating lock. The transaction must be READ COMMITTED, so
// that its next statement sees what the last holder wrote.
func lock(ctx context.Context, tx pgx.Tx) error {
	_, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, ratingLock)
	return err
}

// readTogether runs the queued statements on one snapshot, in one round trip.
func readTogether(ctx context.Context, pool *pgxpool.Pool, queue func(*pgx.Batch)) error {
	var batch pgx.Batch
	batch.Queue(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`)
	batch.Queue(useIndexes)
	queue(&batch)
	batch.Queue(`COMMIT`)
	return pool.SendBatch(ctx, &batch).Close()
}

// forEachRow is a batch callback that scans each row into targets and calls fn.
func forEachRow(fn func(), targets ...any) func(pgx.Rows) error {
	return func(rows pgx.Rows) error {
		_, err := pgx.ForEachRow(rows, targets, func() error {
			fn()
			return nil
		})
		return err
	}
}
