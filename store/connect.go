package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// leastConnections is the pool's size unless the URL sets pool_max_conns.
	leastConnections = 16
	surveyTimeout    = 30 * time.Second
)

// survey is what Open has found at the other end of the URL.
type survey struct {
	pooled                   bool
	fsync, synchronousCommit string
}

func (s *Store) connect(ctx context.Context, config Config) error {
	settings, given, err := parseURL(config.URL, s.timeLimit.limit)
	if err != nil {
		return err
	}
	if s.survey, err = takeSurvey(ctx, settings.ConnConfig.Copy()); err != nil {
		return fmt.Errorf("reading the database: %w", err)
	}
	switch {
	case config.DirectURL != "":
		direct, _, err := parseURL(config.DirectURL, s.timeLimit.limit)
		if err != nil {
			return err
		}
		s.hints.source = direct.ConnConfig
	case !s.survey.pooled: // a pooler would hand the hints to whoever has the connection next
		s.hints.source = settings.ConnConfig.Copy()
	}
	if given["pool_max_conns"] == "" {
		settings.MaxConns = max(settings.MaxConns, leastConnections)
	}
	if s.survey.pooled && given["default_query_exec_mode"] == "" {
		// Before 1.21, PgBouncer loses named statements between transactions.
		settings.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	settings.ConnConfig.Tracer = s.timeLimit
	s.pool, err = pgxpool.NewWithConfig(ctx, settings)
	return err
}

// parseURL also returns the parameters that are in the URL, which tells them from defaults.
func parseURL(url string, timeout time.Duration) (settings *pgxpool.Config, given map[string]string, err error) {
	plain, err := pgconn.ParseConfig(url)
	if err != nil {
		return nil, nil, errors.New("the database URL cannot be read: expected postgres://user:password@host:5432/database")
	}
	if settings, err = pgxpool.ParseConfig(url); err != nil {
		return nil, nil, fmt.Errorf("reading the database URL: %w", err)
	}
	settings.ConnConfig.ConnectTimeout = cmp.Or(settings.ConnConfig.ConnectTimeout, timeout)
	return settings, plain.RuntimeParams, nil
}

func takeSurvey(ctx context.Context, config *pgx.ConnConfig) (found survey, err error) {
	ctx, cancel := context.WithTimeout(ctx, surveyTimeout)
	defer cancel()
	config.ConnectTimeout = surveyTimeout
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return found, err
	}
	defer conn.Close(ctx)
	var process int64
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid(), current_setting('fsync'), current_setting('synchronous_commit')`,
		pgx.QueryExecModeExec).Scan(&process, &found.fsync, &found.synchronousCommit)
	// A pooler greets its client with a process id of its own making.
	found.pooled = process != int64(conn.PgConn().PID())
	return found, err
}

// reportSurvey tells the operator what they may not have intended.
func (s *Store) reportSurvey(ctx context.Context) {
	if s.survey.fsync == "off" || s.survey.synchronousCommit == "off" {
		s.log.WarnContext(ctx, "a crash can lose acknowledged moves: turn on fsync and synchronous_commit in PostgreSQL",
			"fsync", s.survey.fsync, "synchronous_commit", s.survey.synchronousCommit)
	}
	if s.survey.pooled {
		s.log.InfoContext(ctx, "the database is behind a pooler, so default_query_exec_mode is cache_describe unless the URL sets it")
	}
	if s.hints.source == nil {
		s.log.WarnContext(ctx, "without a direct database URL, waiting polls learn of other replicas' changes a second or more late")
	}
}
