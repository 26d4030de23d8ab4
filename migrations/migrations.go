// Package migrations holds the database schema and brings a database up to it.
//
// A file is named NNNN_subject.up.sql and runs as one transaction, so it must
// not hold BEGIN, COMMIT or a statement that refuses to run in a transaction.
package migrations

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"regexp"
	"time"

	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/database"
	migratepgx "github.com/golang-migrate/migrate/v4/database/pgx/v5"
	"github.com/golang-migrate/migrate/v4/source"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
)

//go:embed *.up.sql
var embedded embed.FS

const (
	connectTimeout = 10 * time.Second
	// lockTimeout is how long a replica waits for another one's migration.
	lockTimeout = time.Hour
)

// wellFormed matches keyword=value settings, and URLs with no stray @. The
// parser would take part of an unescaped password for a host, database or
// setting, and an error would then print it.
var wellFormed = regexp.MustCompile(`^\s*\w+\s*=|^postgres(ql)?://([^/@]*@)?[^@?]*(\?.*)?$`)

// Up applies the migrations that the database at url lacks. It may be called
// by several processes at once, and again after a crash at any point. It
// refuses a schema that is newer than this program.
//
// An up-to-date database costs one SELECT, which works through a pooler.
// Applying migrations takes a session lock and needs a direct connection.
func Up(ctx context.Context, url string) error {
	return up(ctx, url, embedded)
}

func up(ctx context.Context, url string, files fs.FS) error {
	config, err := parseURL(url)
	if err != nil {
		return err
	}
	src, err := iofs.New(files, ".")
	if err != nil {
		return fmt.Errorf("reading the migrations: %w", err)
	}
	version, dirty, err := readVersion(ctx, config)
	if err != nil {
		return err
	}
	latest := latestVersion(src)
	if version > latest {
		return newerSchemaError(version, latest)
	}
	if version == latest && !dirty {
		return nil
	}
	if err := apply(ctx, config, src); err != nil {
		if ctx.Err() != nil {
			err = ctx.Err()
		}
		return fmt.Errorf("migrating the database: %w", err)
	}
	return nil
}

func parseURL(url string) (*pgx.ConnConfig, error) {
	// Only the pool's parser knows the pool_* parameters, which PostgreSQL would refuse.
	pool, err := pgxpool.ParseConfig(url)
	if err != nil || !wellFormed.MatchString(url) {
		// The parser's message quotes the URL, and cannot hide the password in a malformed one.
		return nil, errors.New("the database URL is not valid: it should look like " +
			"postgres://user:password@host:5432/database?sslmode=require, with special characters percent-encoded")
	}
	config := pool.ConnConfig
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	return config, nil
}

func readVersion(ctx context.Context, config *pgx.ConnConfig) (version int, dirty bool, err error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return 0, false, fmt.Errorf("cannot reach the database: %w", err)
	}
	defer conn.Close(ctx)

	err = conn.QueryRow(ctx, `SELECT version, dirty FROM schema_migrations`).Scan(&version, &dirty)
	pgErr, _ := errors.AsType[*pgconn.PgError](err)
	if errors.Is(err, pgx.ErrNoRows) || (pgErr != nil && pgErr.Code == pgerrcode.UndefinedTable) {
		return database.NilVersion, false, nil
	}
	if err != nil {
		return 0, false, fmt.Errorf("reading the schema's version: %w", err)
	}
	return version, dirty, nil
}

func latestVersion(src source.Driver) int {
	latest := database.NilVersion
	for version, err := src.First(); err == nil; version, err = src.Next(version) {
		latest = int(version)
	}
	return latest
}

func newerSchemaError(version, latest int) error {
	return fmt.Errorf("the database's schema is at version %d and this dicecup knows only up to %d: "+
		"a newer release has migrated it, so upgrade dicecup", version, latest)
}

func apply(ctx context.Context, config *pgx.ConnConfig, src source.Driver) error {
	// golang-migrate takes no context, so cancelling cuts its connections.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	dial := config.DialFunc
	config.DialFunc = func(dialCtx context.Context, network, addr string) (net.Conn, error) {
		conn, err := dial(dialCtx, network, addr)
		if err == nil {
			context.AfterFunc(ctx, func() { _ = conn.Close() })
		}
		return conn, err
	}

	db := stdlib.OpenDB(*config)
	defer db.Close()
	driver, err := migratepgx.WithInstance(db, &migratepgx.Config{})
	if err != nil {
		return withoutQuery(err)
	}
	defer driver.Close()

	m, err := migrate.NewWithInstance("iofs", src, "pgx5", &recoveringDriver{Driver: driver, source: src})
	if err != nil {
		return err
	}
	m.LockTimeout = lockTimeout
	if err := m.Up(); !errors.Is(err, migrate.ErrNoChange) {
		return err
	}
	return nil
}
