package store

import (
	"context"
	"crypto/sha256"
	"errors"

	"github.com/jackc/pgx/v5"
)

// Request says who asks for a change to a game.
type Request struct {
	Player  string
	Entropy string
	Key     IdempotencyKey
}

// IdempotencyKey makes a request safe to repeat. The zero value is no key.
type IdempotencyKey struct {
	Key string
	// Scope names what the key was used on, such as a path.
	Scope string
	// Body is the request in a canonical form. A repeat must have the same.
	Body []byte
}

type digest [16]byte

// fingerprint is what is stored of a key and its body. The key itself is not,
// and it salts the body, which may hold a password.
type fingerprint struct{ key, body digest }

func (k IdempotencyKey) fingerprint(player string) fingerprint {
	if k.Key == "" {
		return fingerprint{}
	}
	key := sha256.Sum256([]byte(player + "\x00" + k.Scope + "\x00" + k.Key))
	body := sha256.Sum256(append([]byte(k.Key+"\x00"), k.Body...))
	return fingerprint{key: digest(key[:]), body: digest(body[:])}
}

// errRepeated ends a transaction whose key is already recorded.
var errRepeated = errors.New("the request is a repeat")

// recordKey notes which version of which game answers a request.
func recordKey(p *pipeline, req Request, answer *position) {
	if req.Key.Key == "" {
		return
	}
	f := req.Key.fingerprint(req.Player)
	p.require(errRepeated, `INSERT INTO requests (request_key, request_digest, game_id, version) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		f.key[:], f.body[:], answer.id, answer.state.Version())
}

// answer turns the outcome of a request other than a move into its answer. A
// repeat is either refused by the game that its first copy changed, or stopped
// by recordKey, so the key is looked up only then.
func (s *Store) answer(ctx context.Context, req Request, after position, outcome error) (Game, error) {
	if req.Key.Key == "" || !isRefusal(outcome) && !errors.Is(outcome, errRepeated) {
		return Game{at: after, viewer: req.Player}, outcome
	}
	f := req.Key.fingerprint(req.Player)
	var body []byte
	var gameID id
	var version int
	err := s.pool.QueryRow(ctx, `SELECT request_digest, game_id, version FROM requests WHERE request_key = $1`, f.key[:]).
		Scan(&body, &gameID, &version)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return Game{}, outcome
	case err != nil:
		return Game{}, err
	case digest(body) != f.body:
		return Game{}, errKeyReused
	}
	return s.repeat(ctx, req, gameID, version)
}

// repeat gives a request's first answer again.
func (s *Store) repeat(ctx context.Context, req Request, gameID id, version int) (Game, error) {
	at, err := s.confirm(ctx, gameID)
	if err == nil {
		at, err = s.rewind(ctx, at, version)
	}
	return Game{at: at, viewer: req.Player, replayed: true}, err
}

// forgetKeys removes the keys of requests after 31 days, and those of sign-ups after their hour.
func (s *Store) forgetKeys(ctx context.Context) (more bool, err error) {
	const perStatement = 5000
	removed, err := s.pool.Exec(ctx, `
		WITH old_signups AS (DELETE FROM signups WHERE created_at < game_clock() - $2::interval)
		DELETE FROM requests WHERE request_key = ANY (ARRAY(
			SELECT request_key FROM requests WHERE created_at < game_clock() - interval '31 days'
			ORDER BY created_at LIMIT $1 FOR UPDATE SKIP LOCKED))`, perStatement, signupKeyLife)
	return removed.RowsAffected() == perStatement, err
}
