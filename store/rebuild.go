package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/store/internal/boards"
)

const rebuildConnectTimeout = 10 * time.Second

var errServerRuns = errors.New("a server is using this database: stop every replica, then rebuild")

// Rebuild makes the lists of games, the results, the ratings and the boards again
// from the events. It is one transaction, so a failure changes nothing.
//
// It refuses to run beside a server, and takes up to five seconds to be sure
// that one has stopped. A server that starts meanwhile is unavailable until the end.
//
// Unless it is nil, progress hears how many "events" and then "rated games" are done.
func Rebuild(ctx context.Context, url string, progress func(what string, done, total int)) error {
	if progress == nil {
		progress = func(string, int, int) {}
	}
	conn, err := connectAlone(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(context.WithoutCancel(ctx))

	last, err := awaitSilence(ctx, conn)
	if err != nil {
		return err
	}
	return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		if err := shutOutServers(ctx, tx, last); err != nil {
			return err
		}
		if err := rebuildGames(ctx, tx, func(done, total int) { progress("events", done, total) }); err != nil {
			return err
		}
		if err := boards.Rebuild(ctx, tx, func(done, total int) { progress("rated games", done, total) }); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `ANALYZE games, participants, results, ratings, rating_changes, period_scores, score_counts`)
		return err
	})
}

// connectAlone opens a connection without the pool's limit on each statement.
func connectAlone(ctx context.Context, url string) (*pgx.Conn, error) {
	settings, _, err := parseURL(url, rebuildConnectTimeout)
	if err != nil {
		return nil, errors.New("the database URL cannot be read") // the parser's message may quote a password
	}
	return pgx.ConnectConfig(ctx, settings.ConnConfig)
}

// lastBeat is the heartbeat as seen from outside.
type lastBeat struct {
	// writer changes with every beat, even while a clock that was set back holds the time still.
	writer uint32
	fresh  bool
}

func readLastBeat(ctx context.Context, conn *pgx.Conn) (last lastBeat, err error) {
	err = conn.QueryRow(ctx, `SELECT xmin, coalesce(game_clock() - heartbeat < $1, false) FROM cluster`, shortestOutage).
		Scan(&last.writer, &last.fresh)
	return last, err
}

// awaitSilence returns once the heartbeat is too old for any server to commit a
// move. It takes no lock, so a server that it finds is not disturbed.
func awaitSilence(ctx context.Context, conn *pgx.Conn) (lastBeat, error) {
	const step = heartbeatInterval / 5
	first, err := readLastBeat(ctx, conn)
	last := first
	for waited := time.Duration(0); err == nil && last.fresh && waited < shortestOutage; waited += step {
		if err = sleep(ctx, step); err == nil {
			last, err = readLastBeat(ctx, conn)
		}
		if err == nil && last.writer != first.writer {
			err = errServerRuns
		}
	}
	return last, err
}

// shutOutServers locks all that a rebuild reads or writes. The heartbeat comes
// first, to catch a server that has started since the silence.
func shutOutServers(ctx context.Context, tx pgx.Tx, silent lastBeat) error {
	_, err := tx.Exec(ctx, `SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = '1min'; LOCK cluster IN EXCLUSIVE MODE`)
	if err != nil {
		return lockFailure(err)
	}
	last, err := readLastBeat(ctx, tx.Conn())
	if err != nil {
		return err
	}
	if last.writer != silent.writer {
		return errServerRuns
	}
	_, err = tx.Exec(ctx, `
		LOCK players, events, rating_order IN EXCLUSIVE MODE;
		LOCK games, participants, results, rating_queue, ratings, rating_changes, period_scores, score_counts`)
	if err != nil {
		return lockFailure(err)
	}
	return nil
}

func lockFailure(err error) error {
	return fmt.Errorf("cannot lock the tables, which a backup or another rebuild may be using: %w", err)
}
