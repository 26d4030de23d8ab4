package store

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// PostgreSQL ends a transaction that a lost replica has left open, so that its locks are not held for long.
const (
	beginStatement = `BEGIN ISOLATION LEVEL READ COMMITTED`
	idleLimit      = `SET LOCAL idle_in_transaction_session_timeout = '10s'`
)

// transact runs do in a transaction.
func (s *Store) transact(ctx context.Context, do func(pgx.Tx) error) error {
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{BeginQuery: beginStatement + "; " + idleLimit}, do)
}

// pipeline is a transaction in two round trips: all its statements, and then
// COMMIT, or ROLLBACK if the outcome of any of them was a reason to refuse.
type pipeline struct {
	pgx.Batch
	refusal error // the first
}

func newPipeline() *pipeline {
	p := &pipeline{}
	p.Queue(beginStatement)
	p.Queue(idleLimit)
	return p
}

// refuseIf is for a statement's callback, whose own error would make pgx prepare every statement again.
func (p *pipeline) refuseIf(condition bool, refusal error) {
	if condition && p.refusal == nil {
		p.refusal = refusal
	}
}

// require queues a statement that must return or write a row.
func (p *pipeline) require(otherwise error, sql string, args ...any) {
	p.Queue(sql, args...).Exec(func(outcome pgconn.CommandTag) error {
		p.refuseIf(outcome.RowsAffected() == 0, otherwise)
		return nil
	})
}

func (p *pipeline) commit(ctx context.Context, pool *pgxpool.Pool) error {
	// The pool closes a connection that comes back in mid-transaction.
	return pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
		if err := conn.SendBatch(ctx, &p.Batch).Close(); err != nil {
			return err
		}
		if p.refusal != nil {
			_, _ = conn.Exec(ctx, `ROLLBACK`) // if this fails, the closed connection does the same
			return p.refusal
		}
		_, err := conn.Exec(ctx, `COMMIT`)
		return err
	})
}
