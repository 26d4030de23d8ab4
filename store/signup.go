package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/store/internal/names"
)

const (
	// A sign-up's key stands in for a credential, so a short one is not honoured.
	shortestSignupKey = 32
	signupKeyLife     = time.Hour
)

var errNameTaken = refuse(CodeNameTaken, "this name is taken: choose another")

// NewPlayer describes a player to create.
type NewPlayer struct {
	// Name is made up if it is nil.
	Name *string
	// PasswordHash is "" for a guest.
	PasswordHash string
	Key          IdempotencyKey
}

// Session is a new token, which cannot be read again.
type Session struct {
	PlayerID, Token string
	// Created is set if the call made the player.
	Created bool
}

// SignUp creates a player. A repeat within an hour, with a key of 32 characters
// or more, gives the same player a new token.
func (s *Store) SignUp(ctx context.Context, p NewPlayer) (Session, error) {
	var session Session
	err := s.transact(ctx, func(tx pgx.Tx) error {
		fresh := newID()
		playerID, err := claimSignup(ctx, tx, p.Key, fresh)
		if err == nil && playerID == fresh {
			err = insertPlayer(ctx, tx, fresh, p)
		}
		if err == nil {
			session, err = issueToken(ctx, tx, playerID)
		}
		session.Created = playerID == fresh
		return err
	})
	return session, err
}

// claimSignup returns the player that the key belongs to, which is fresh unless this is a repeat.
func claimSignup(ctx context.Context, tx pgx.Tx, key IdempotencyKey, fresh id) (id, error) {
	if len(key.Key) < shortestSignupKey {
		return fresh, nil
	}
	f := key.fingerprint("")
	var owner id
	var body []byte
	var statements pgx.Batch
	statements.Queue(`
		DELETE FROM signups WHERE request_key = $1
		AND (created_at < game_clock() - $2::interval OR (SELECT deleted_at IS NOT NULL FROM players WHERE id = player_id))`, f.key[:], signupKeyLife)
	statements.Queue(`
		INSERT INTO signups (request_key, request_digest, player_id) VALUES ($1, $2, $3)
		ON CONFLICT (request_key) DO UPDATE SET player_id = signups.player_id RETURNING player_id, request_digest`, f.key[:], f.body[:], fresh,
	).QueryRow(func(row pgx.Row) error { return row.Scan(&owner, &body) })
	if err := tx.SendBatch(ctx, &statements).Close(); err != nil {
		return id{}, err
	}
	if digest(body) != f.body {
		return id{}, errKeyReused
	}
	return owner, nil
}

func insertPlayer(ctx context.Context, tx pgx.Tx, playerID id, p NewPlayer) error {
	insert := func(name names.Name) error {
		inserted, err := tx.Exec(ctx, `
			INSERT INTO players (id, name, name_key, password_hash) VALUES ($1, $2, $3, nullif($4, '')) ON CONFLICT (name_key) DO NOTHING`,
			playerID, name.Text, name.Key, p.PasswordHash)
		if err == nil && inserted.RowsAffected() == 0 {
			return errConflict
		}
		return err
	}
	if p.Name == nil {
		return retry(ctx, func() error { return insert(names.MakeUp()) })
	}
	name, err := parseName(*p.Name)
	if err == nil {
		err = insert(name)
	}
	if errors.Is(err, errConflict) {
		return errNameTaken
	}
	return err
}

// deletedName is reserved, so that nobody can pass for a deleted player.
var deletedName, _ = names.Parse(names.Deleted)

func parseName(typed string) (names.Name, error) {
	name, err := names.Parse(typed)
	if err != nil {
		return name, invalid("name", err.Error())
	}
	if name.Key == deletedName.Key {
		return name, errNameTaken
	}
	return name, nil
}

// SignIn gives a token to a player whose credentials the caller has checked.
func (s *Store) SignIn(ctx context.Context, playerID string) (Session, error) {
	var session Session
	err := s.transact(ctx, func(tx pgx.Tx) (err error) {
		session, err = issueToken(ctx, tx, idOf(playerID))
		return err
	})
	return session, err
}

// SignInAs gives a token to the player with an identity that the caller has
// checked, and makes that player if the identity is new.
func (s *Store) SignInAs(ctx context.Context, identity Identity) (Session, error) {
	var session Session
	attempt := func(tx pgx.Tx) error {
		var playerID id
		err := tx.QueryRow(ctx, `SELECT player_id FROM identities WHERE issuer = $1 AND subject = $2`, identity.Issuer, identity.Subject).Scan(&playerID)
		created := errors.Is(err, pgx.ErrNoRows)
		if created {
			playerID = newID()
			if err = insertPlayer(ctx, tx, playerID, NewPlayer{}); err == nil {
				err = linkIdentity(ctx, tx, playerID, identity)
			}
		}
		if err == nil {
			session, err = issueToken(ctx, tx, playerID)
		}
		if isRefusal(err, CodeIdentityTaken, CodeUnauthenticated) {
			return errConflict // another request has just made, or deleted, the player
		}
		session.Created = created
		return err
	}
	err := retry(ctx, func() error { return s.transact(ctx, attempt) })
	return session, err
}
