// Package store keeps games as events in PostgreSQL, with the players who play
// them. Any number of Stores may share one database.
//
// An error that a user can act on is a *game.Refusal.
package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/maypok86/otter/v2"

	"github.com/dicecup/dicecup/store/internal/batch"
)

const (
	defaultTimeout = 3 * time.Second
	// leastConnections is the pool's size unless the URL sets pool_max_conns.
	leastConnections = 16
)

// Config says how to open a Store. Only URL is required.
type Config struct {
	// URL names a PostgreSQL database that migrations.Up has brought up to date.
	URL string
	// Logger defaults to slog.Default().
	Logger *slog.Logger
	// Timeout bounds each statement and each wait for a connection. It defaults to three seconds.
	Timeout time.Duration
	// Deliver is given each Notice, at least once, until it returns nil or a day
	// has passed. If it is nil, no notices are made.
	Deliver func(context.Context, Notice) error
}

// Store is safe for concurrent use.
type Store struct {
	pool    *pgxpool.Pool
	log     *slog.Logger
	deliver func(context.Context, Notice) error

	clock   clock
	games   *otter.Cache[id, *snapshot]
	callers *otter.Cache[tokenDigest, knownCaller]
	bots    []member

	lookUps *batch.Queue[id, position]
	appends *batch.Queue[*appendRows, struct{}]

	watchers   watchers
	hints      hints
	sweepSoon  signal
	matchTurns matchTurns
}

// Open connects to the database. Call Run next, and Close when Run has returned.
func Open(ctx context.Context, config Config) (*Store, error) {
	pool, err := newPool(ctx, config)
	if err != nil {
		return nil, err
	}
	s := &Store{
		pool:       pool,
		log:        cmp.Or(config.Logger, slog.Default()),
		deliver:    config.Deliver,
		games:      newGameCache(),
		callers:    newCallerCache(),
		watchers:   watchers{topics: map[id]map[*watcher]struct{}{}},
		hints:      newHints(),
		sweepSoon:  newSignal(),
		matchTurns: newMatchTurns(),
	}
	s.lookUps = batch.NewQueue(1, maxLookUpBatch, s.lookUpBatch)
	s.appends = batch.NewQueue(2, maxAppendBatch, s.appendBatch)
	if s.bots, err = s.loadBots(ctx); err != nil {
		s.Close()
		return nil, fmt.Errorf("reading the database: %w", err)
	}
	return s, nil
}

func newPool(ctx context.Context, config Config) (*pgxpool.Pool, error) {
	// A plain connection's settings keep the pool's parameters, which shows whether the URL has any.
	plain, err := pgx.ParseConfig(config.URL)
	if err != nil {
		return nil, errors.New("the database URL cannot be read: expected postgres://user:password@host:5432/database")
	}
	settings, err := pgxpool.ParseConfig(config.URL)
	if err != nil {
		return nil, fmt.Errorf("reading the database URL: %w", err)
	}
	if plain.RuntimeParams["pool_max_conns"] == "" {
		settings.MaxConns = max(settings.MaxConns, leastConnections)
	}
	timeout := cmp.Or(config.Timeout, defaultTimeout)
	settings.ConnConfig.Tracer = timeLimit(timeout)
	settings.ConnConfig.ConnectTimeout = cmp.Or(settings.ConnConfig.ConnectTimeout, timeout)
	return pgxpool.NewWithConfig(ctx, settings)
}

// Close releases the Store's connections.
func (s *Store) Close() {
	s.pool.Close()
	s.games.StopAllGoroutines()
	s.callers.StopAllGoroutines()
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	_, err := s.now(ctx)
	return err
}

// transact runs do in a transaction. PostgreSQL ends one that a lost replica
// has left open, so that its locks are not held for long.
func (s *Store) transact(ctx context.Context, do func(pgx.Tx) error) error {
	const begin = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '10s'"
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{BeginQuery: begin}, do)
}

// querier is the pool or a transaction.
type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}
