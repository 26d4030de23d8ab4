package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/maypok86/otter/v2"
)

const (
	tokenPrefix   = "dc_"
	cachedCallers = 100_000
	// callerTrust is how long cached tokens are honoured without word from the database.
	callerTrust = 3 * time.Second
)

type tokenDigest [sha256.Size]byte

// Caller is whom a token stands for.
type Caller struct{ PlayerID, TokenID string }

// knownCaller holds for as long as the cluster's count of revocations stays the same.
type knownCaller struct {
	Caller
	revocations int64
}

func newCallerCache() *otter.Cache[tokenDigest, knownCaller] {
	return otter.Must(&otter.Options[tokenDigest, knownCaller]{MaximumSize: cachedCallers})
}

func issueToken(ctx context.Context, tx pgx.Tx, playerID id) (Session, error) {
	m, err := lockLiving(ctx, tx, playerID.String())
	if err != nil && !errors.Is(err, errNoPlayer) {
		return Session{}, err
	}
	if err := m.mayAct(); err != nil {
		return Session{}, err
	}
	var secret [32]byte
	_, _ = rand.Read(secret[:]) // it never fails
	token := tokenPrefix + base64.RawURLEncoding.EncodeToString(secret[:])
	hashed := sha256.Sum256([]byte(token))
	_, err = tx.Exec(ctx, `INSERT INTO tokens (id, digest, player_id) VALUES ($1, $2, $3)`, newID(), hashed[:], playerID)
	return Session{PlayerID: m.ID, Token: token}, err
}

// Authenticate refuses a token that is unknown, revoked or a banned player's.
// What another replica has revoked is refused within three seconds.
func (s *Store) Authenticate(ctx context.Context, token string) (Caller, error) {
	hashed := tokenDigest(sha256.Sum256([]byte(token)))
	if known, ok := s.callers.GetIfPresent(hashed); ok {
		if last := s.clock.latest.Load(); last != nil && last.revocations == known.revocations && time.Since(last.asked) < callerTrust {
			return known.Caller, nil
		}
	}
	var tokenID, playerID id
	var banned bool
	var revocations int64
	err := s.pool.QueryRow(ctx, `
		SELECT id, player_id, (SELECT banned_at IS NOT NULL FROM players WHERE id = player_id), (SELECT revocations FROM cluster)
		FROM tokens WHERE digest = $1`, hashed[:]).Scan(&tokenID, &playerID, &banned, &revocations)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return Caller{}, errNoToken
	case err != nil:
		return Caller{}, err
	case banned:
		return Caller{}, errBanned
	}
	caller := Caller{PlayerID: playerID.String(), TokenID: tokenID.String()}
	s.callers.Set(hashed, knownCaller{caller, revocations})
	return caller, nil
}

// revoke runs a transaction after which some tokens are no longer good.
func (s *Store) revoke(ctx context.Context, do func(pgx.Tx) error) error {
	err := s.transact(ctx, func(tx pgx.Tx) error {
		if err := do(tx); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `UPDATE cluster SET revocations = revocations + 1`)
		return err
	})
	if err == nil {
		// This replica learns of it at once. If this fails, callerTrust still bounds the delay.
		_, _ = s.now(ctx)
	}
	return err
}
