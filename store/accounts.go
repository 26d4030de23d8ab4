package store

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/store/internal/boards"
	"github.com/dicecup/dicecup/store/internal/names"
)

// Identity is an account with an OpenID Connect issuer.
type Identity struct {
	Issuer  string `json:"issuer"`
	Subject string `json:"subject"`
}

// Credentials are the ways in which a player signs in. A guest has none.
type Credentials struct {
	PasswordHash string
	Identities   []Identity
}

// Credentials returns those of a player who is not deleted.
func (s *Store) Credentials(ctx context.Context, playerID string) (Credentials, error) {
	var c Credentials
	err := s.pool.QueryRow(ctx, `
		SELECT coalesce(password_hash, ''),
		       (SELECT coalesce(json_agg(json_build_object('issuer', issuer, 'subject', subject) ORDER BY issuer, subject), '[]')
		        FROM identities WHERE player_id = id)
		FROM players WHERE id = $1 AND deleted_at IS NULL`, idOf(playerID)).Scan(&c.PasswordHash, &c.Identities)
	if errors.Is(err, pgx.ErrNoRows) {
		return c, errNoPlayer
	}
	return c, err
}

// AccountChange is applied whole or not at all. A zero field changes nothing.
type AccountChange struct {
	Name *string
	// PasswordHash is set only if the stored one is still OldPasswordHash.
	PasswordHash, OldPasswordHash string
	Identity                      *Identity
}

// ChangeAccount renames a player, or gives them a way to sign in.
func (s *Store) ChangeAccount(ctx context.Context, playerID string, change AccountChange) error {
	return s.transact(ctx, func(tx pgx.Tx) error {
		m, err := lockLiving(ctx, tx, playerID)
		if err == nil && m.Bot {
			err = errBotAccount
		}
		if err == nil && change.PasswordHash != "" {
			err = setPassword(ctx, tx, m.id, change)
		}
		if err == nil && change.Identity != nil {
			err = linkIdentity(ctx, tx, m.id, *change.Identity)
		}
		if err == nil && change.Name != nil {
			err = rename(ctx, tx, m, *change.Name)
		}
		return err
	})
}

var errBotAccount = refuse(game.CodeForbidden, "a bot cannot be renamed, banned or deleted")

func setPassword(ctx context.Context, tx pgx.Tx, playerID id, change AccountChange) error {
	set, err := tx.Exec(ctx, `UPDATE players SET password_hash = $2 WHERE id = $1 AND coalesce(password_hash, '') = $3`,
		playerID, change.PasswordHash, change.OldPasswordHash)
	if err == nil && set.RowsAffected() == 0 {
		return refuse(game.CodeForbidden, "the password has just been changed: send the new one as current_password")
	}
	return err
}

func linkIdentity(ctx context.Context, tx pgx.Tx, playerID id, identity Identity) error {
	var owner id
	err := tx.QueryRow(ctx, `
		INSERT INTO identities (issuer, subject, player_id) VALUES ($1, $2, $3)
		ON CONFLICT (issuer, subject) DO UPDATE SET player_id = identities.player_id RETURNING player_id`,
		identity.Issuer, identity.Subject, playerID).Scan(&owner)
	if err == nil && owner != playerID {
		return refuse(CodeIdentityTaken, "this identity belongs to another player: sign in with it instead")
	}
	return err
}

func rename(ctx context.Context, tx pgx.Tx, m member, typed string) error {
	name, err := parseName(typed)
	if err != nil || name.Text == m.Name {
		return err
	}
	// Left to the unique index alone, two players who ask for each other's names would deadlock.
	renamed, err := tx.Exec(ctx, `
		UPDATE players SET name = $2, name_key = $3
		WHERE id = $1 AND NOT EXISTS (SELECT FROM players WHERE name_key = $3 AND id <> $1)`, m.id, name.Text, name.Key)
	if violates(err, "players_name_key_key") || err == nil && renamed.RowsAffected() == 0 {
		return errNameTaken
	}
	if err != nil {
		return err
	}
	_, err = reviseGames(ctx, tx, m.id)
	return err
}

// reviseGames makes every replica read a player's row again, and has the sweep
// look at their games. It returns the ones that have not ended.
func reviseGames(ctx context.Context, tx pgx.Tx, playerID id) ([]id, error) {
	rows, _ := tx.Query(ctx, `
		WITH locked AS (
			SELECT id FROM games WHERE id = ANY (ARRAY(SELECT game_id FROM participants WHERE player_id = $1)) ORDER BY id FOR NO KEY UPDATE
		), revised AS (
			UPDATE games SET revision = revision + 1, wake_at = CASE WHEN wake_at IS NOT NULL THEN least(wake_at, game_clock()) END
			WHERE id = ANY (ARRAY(SELECT id FROM locked)) RETURNING id, wake_at
		)
		SELECT id FROM revised WHERE wake_at IS NOT NULL`, playerID)
	return pgx.CollectRows(rows, pgx.RowTo[id])
}

// DeleteAccount erases a player's name and credentials, and takes them out of
// their games and off every board. The events of their games stay as they are.
func (s *Store) DeleteAccount(ctx context.Context, playerID string) error {
	var unfinished []id
	err := s.revoke(ctx, func(tx pgx.Tx) error {
		m, err := lockLiving(ctx, tx, playerID)
		if err != nil {
			return err
		}
		if m.Bot {
			return errBotAccount
		}
		if err := s.erase(ctx, tx, m.id); err != nil {
			return err
		}
		if err := boards.SetListed(ctx, tx, m.id, false); err != nil {
			return err
		}
		unfinished, err = reviseGames(ctx, tx, m.id)
		return err
	})
	if err != nil {
		return err
	}
	// Reading a game takes a deleted player out of it. If this fails, the sweep does it.
	if _, err := s.currentAll(ctx, unfinished); err != nil {
		s.sweepSoon.raise()
	}
	return nil
}

func (s *Store) erase(ctx context.Context, tx pgx.Tx, playerID id) error {
	var statements pgx.Batch
	statements.Queue(`UPDATE players SET name = $2, name_key = NULL, password_hash = NULL, deleted_at = game_clock() WHERE id = $1`, playerID, names.Deleted)
	statements.Queue(`DELETE FROM tokens WHERE player_id = $1`, playerID)
	statements.Queue(`DELETE FROM identities WHERE player_id = $1`, playerID)
	statements.Queue(`DELETE FROM blocks WHERE blocker_id = $1`, playerID)
	if s.deliver != nil {
		statements.Queue(`INSERT INTO outbox (type, player_id, actor_id) VALUES ($1, $2, $2)`, noticePlayerDeleted, playerID)
	}
	return tx.SendBatch(ctx, &statements).Close()
}
