package boards

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// Rebuild makes ratings, their changes and the boards again in the recorded
// order. Every rated game must be back in rating_queue; those that were never
// rated stay there. It leaves the planner set for look-ups until tx ends.
func Rebuild(ctx context.Context, tx pgx.Tx, progress func(done, total int)) error {
	if err := lock(ctx, tx); err != nil {
		return err
	}
	var total int
	if err := tx.QueryRow(ctx, `SELECT count(*) FROM rating_order`).Scan(&total); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `TRUNCATE ratings, rating_changes, period_scores, score_counts; `+useIndexes); err != nil {
		return err
	}
	var position int64
	for done := 0; done < total; {
		results, last, err := takeRecorded(ctx, tx, position)
		if err != nil {
			return err
		}
		if err := rate(ctx, tx, results); err != nil {
			return err
		}
		position, done = last, done+len(results)
		progress(done, total)
	}
	return nil
}

// takeRecorded takes from the queue the batch of games that were rated next
// after a position, and returns the position of the last.
func takeRecorded(ctx context.Context, tx pgx.Tx, after int64) (results []result, last int64, err error) {
	var games []ID
	err = tx.QueryRow(ctx, `
		SELECT array_agg(game_id ORDER BY position), max(position)
		FROM (SELECT * FROM rating_order WHERE position > $1 ORDER BY position LIMIT $2) next`,
		after, batchSize).Scan(&games, &last)
	if err != nil {
		return nil, 0, err
	}
	rows, _ := tx.Query(ctx, `DELETE FROM rating_queue WHERE game_id = ANY ($1) RETURNING `+resultColumns, games)
	taken, err := collectResults(rows)
	if err != nil {
		return nil, 0, err
	}
	byGame := make(map[ID]result, len(taken))
	for _, r := range taken {
		byGame[r.game] = r
	}
	for _, game := range games {
		r, ok := byGame[game]
		if !ok {
			return nil, 0, fmt.Errorf("game %x was rated, but the events hold no result for it", game)
		}
		results = append(results, r)
	}
	return results, last, nil
}
