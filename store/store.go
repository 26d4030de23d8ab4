// Package store keeps games as events in PostgreSQL, with the players who play
// them. Any number of Stores may share one database.
//
// An error that a user can act on is a *game.Refusal.
package store

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/maypok86/otter/v2"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/dicecup/dicecup/store/internal/batch"
)

const defaultTimeout = 3 * time.Second

// Config says how to open a Store. Only URL is required.
type Config struct {
	// URL names a PostgreSQL database that migrations.Up has brought up to date.
	URL string
	// DirectURL names the same database past any pooler that URL leads to. It is
	// used for one connection, on which other Stores' changes are heard at once.
	DirectURL string
	// Logger defaults to slog.Default().
	Logger *slog.Logger
	// Timeout bounds each statement and each wait for a connection. It defaults to three seconds.
	Timeout time.Duration
	// Deliver is given each Notice, at least once, until it returns nil or a day
	// has passed. If it is nil, no notices are made.
	Deliver func(context.Context, Notice) error
	// Metrics, unless it is nil, is given the Store's metrics.
	Metrics prometheus.Registerer
}

// Store is safe for concurrent use.
type Store struct {
	pool    *pgxpool.Pool
	log     *slog.Logger
	deliver func(context.Context, Notice) error

	timeLimit   *timeLimit
	survey      survey
	jobFailures *prometheus.CounterVec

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
	s := &Store{
		timeLimit:   newTimeLimit(cmp.Or(config.Timeout, defaultTimeout)),
		jobFailures: newJobFailures(),
		log:         cmp.Or(config.Logger, slog.Default()),
		deliver:     config.Deliver,
		games:       newGameCache(),
		callers:     newCallerCache(),
		watchers:    watchers{topics: map[id]map[*watcher]struct{}{}},
		hints:       newHints(),
		sweepSoon:   newSignal(),
		matchTurns:  newMatchTurns(),
	}
	s.lookUps = batch.NewQueue(1, maxLookUpBatch, s.lookUpBatch)
	// One lane makes the largest batches. More were measured, and were no faster.
	s.appends = batch.NewQueue(1, maxAppendBatch, s.appendBatch)
	if err := s.open(ctx, config); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, config Config) (err error) {
	if err := s.connect(ctx, config); err != nil {
		return err
	}
	if s.bots, err = s.loadBots(ctx); err != nil {
		return fmt.Errorf("reading the database: %w", err)
	}
	if config.Metrics == nil {
		return nil
	}
	return config.Metrics.Register(collector{s})
}

// Close releases the Store's connections.
func (s *Store) Close() {
	if s.pool != nil {
		s.pool.Close()
	}
	s.games.StopAllGoroutines()
	s.callers.StopAllGoroutines()
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	_, err := s.now(ctx)
	return err
}
