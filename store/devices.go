package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// PushAddress is where a push service reaches a device.
type PushAddress struct {
	Platform string  `json:"platform"`
	Token    string  `json:"token"`
	Locale   *string `json:"locale"`
}

// Device is a token that has not been revoked.
type Device struct {
	TokenID   string
	CreatedAt time.Time
	Push      *PushAddress
}

// Devices lists a player's tokens, newest first.
func (s *Store) Devices(ctx context.Context, playerID string, paging Paging) (Page[Device], error) {
	list := "devices/" + playerID
	start, err := startOf(paging, list, lastID)
	if err != nil {
		return Page[Device]{}, err
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT id::text, created_at,
		       (SELECT json_build_object('platform', platform, 'token', address, 'locale', locale) FROM push_addresses WHERE token_id = id)
		FROM tokens WHERE player_id = $1 AND id < $2 ORDER BY tokens.id DESC LIMIT $3`, idOf(playerID), start, paging.Limit+1)
	devices, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Device])
	var page Page[Device]
	page.Items, page.NextCursor = cutPage(paging, list, devices, func(d Device) id { return idOf(d.TokenID) })
	return page, err
}

// RevokeToken signs one of a player's devices out, and erases its push address.
func (s *Store) RevokeToken(ctx context.Context, playerID, tokenID string) error {
	return s.revoke(ctx, func(tx pgx.Tx) error {
		deleted, err := tx.Exec(ctx, `DELETE FROM tokens WHERE id = $1 AND player_id = $2`, idOf(tokenID), idOf(playerID))
		if err == nil && deleted.RowsAffected() == 0 {
			return refuse(CodeNotFound, "you have no token with this id")
		}
		return err
	})
}

// SetPushAddress gives a token its device's address. Any other token loses that
// address, so that a phone which changes hands is not told of its last owner's games.
func (s *Store) SetPushAddress(ctx context.Context, tokenID string, address PushAddress) error {
	_, err := s.pool.Exec(ctx, `
		WITH moved AS (DELETE FROM push_addresses WHERE address = $3 AND platform = $2 AND token_id <> $1)
		INSERT INTO push_addresses (token_id, platform, address, locale) VALUES ($1, $2, $3, $4)
		ON CONFLICT (token_id) DO UPDATE SET platform = $2, address = $3, locale = $4`,
		idOf(tokenID), address.Platform, address.Token, address.Locale)
	if violates(err, "push_addresses_token_id_fkey") {
		return errNoToken
	}
	return err
}

// ErasePushAddress removes a token's address, if it has one.
func (s *Store) ErasePushAddress(ctx context.Context, tokenID string) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM push_addresses WHERE token_id = $1`, idOf(tokenID))
	return err
}
