package store

import (
	"context"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

const (
	// Each courier delivers a batch at once, so a slow receiver holds up only that batch.
	couriers          = 4
	noticesPerCourier = 32
	deliveryInterval  = 500 * time.Millisecond
	deliveryTimeout   = 10 * time.Second
	// deliveryLease is how long a notice stays with a replica that has crashed.
	deliveryLease = deliveryTimeout + 5*time.Second
	longestRetry  = time.Hour
	noticeLife    = 24 * time.Hour
)

// deliverDue hands over one batch of notices, and puts off the ones that fail.
func (s *Store) deliverDue(ctx context.Context) (more bool, err error) {
	notices, err := s.claimNotices(ctx)
	if err != nil || len(notices) == 0 {
		return false, err
	}
	failures := make([]error, len(notices))
	sending, cancel := context.WithTimeout(ctx, deliveryTimeout)
	defer cancel()
	var all sync.WaitGroup
	for i, notice := range notices {
		all.Go(func() { failures[i] = s.deliver(sending, notice) })
	}
	all.Wait()
	// The outcome is recorded during shutdown too, which spares the receiver a repeat.
	return len(notices) == noticesPerCourier, s.recordDeliveries(context.WithoutCancel(ctx), notices, failures)
}

func (s *Store) claimNotices(ctx context.Context) ([]Notice, error) {
	// A reported player is not to be told, so that notice names no devices.
	rows, _ := s.pool.Query(ctx, `
		WITH claimed AS (
			UPDATE outbox SET due_at = game_clock() + $2, attempts = attempts + 1
			WHERE id = ANY (ARRAY(SELECT id FROM outbox WHERE due_at <= game_clock() ORDER BY due_at LIMIT $1 FOR UPDATE SKIP LOCKED))
			RETURNING *
		)
		SELECT id, type, created_at, player_id, game_id, coalesce(version, 0), coalesce(ruleset, ''), deadline, coalesce(reason, ''),
		       (SELECT json_build_object('id', id, 'name', name, 'bot', bot_level IS NOT NULL, 'deleted', deleted_at IS NOT NULL)
		        FROM players WHERE id = actor_id),
		       (SELECT coalesce(json_agg(json_build_object('platform', platform, 'token', address, 'locale', locale) ORDER BY token_id), '[]')
		        FROM tokens JOIN push_addresses ON token_id = tokens.id WHERE tokens.player_id = claimed.player_id AND type <> $3)
		FROM claimed`, noticesPerCourier, deliveryLease, noticePlayerReported)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (Notice, error) {
		var n Notice
		var noticeID, playerID, gameID id
		var deadline pgtype.Timestamptz
		err := row.Scan(&noticeID, &n.Type, &n.At, &playerID, &gameID, &n.Version, &n.Ruleset, &deadline, &n.Reason, &n.Actor, &n.Devices)
		n.ID, n.PlayerID, n.GameID = noticeID.String(), playerID.String(), gameID.String()
		n.At, n.Deadline = n.At.UTC(), deadline.Time.UTC()
		return n, err
	})
}

// recordDeliveries removes what arrived, and what has failed for a day. The
// rest wait 1, 2, 4… seconds, up to an hour.
func (s *Store) recordDeliveries(ctx context.Context, notices []Notice, failures []error) error {
	var delivered, failed []id
	var lastFailure error
	for i, notice := range notices {
		if failures[i] == nil {
			delivered = append(delivered, idOf(notice.ID))
		} else {
			failed, lastFailure = append(failed, idOf(notice.ID)), failures[i]
		}
	}
	var givenUp int
	err := s.pool.QueryRow(ctx, `
		WITH delivered AS (
			DELETE FROM outbox WHERE id = ANY ($1)
		), put_off AS (
			UPDATE outbox SET due_at = game_clock() + least($4, interval '1 second' * 2 ^ least(attempts - 1, 20) * (1 + random() / 4))
			WHERE id = ANY ($2) AND created_at > game_clock() - $3::interval
		), given_up AS (
			DELETE FROM outbox WHERE id = ANY ($2) AND created_at <= game_clock() - $3::interval RETURNING id
		)
		SELECT count(*) FROM given_up`, delivered, failed, noticeLife, longestRetry).Scan(&givenUp)
	if lastFailure != nil {
		s.log.WarnContext(ctx, "webhooks were not delivered", "failed", len(failed), "given_up", givenUp, "error", lastFailure)
	}
	return err
}
