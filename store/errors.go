package store

import (
	"context"
	"errors"
	"io"
	"net"
	"slices"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dicecup/dicecup/game"
)

// The refusals that the store adds to those of the rules.
const (
	CodeUnauthenticated      game.Code = "unauthenticated"
	CodeBanned               game.Code = "banned"
	CodeNotFound             game.Code = "not_found"
	CodeNotRanked            game.Code = "not_ranked"
	CodeStaleVersion         game.Code = "stale_version"
	CodeNameTaken            game.Code = "name_taken"
	CodeIdentityTaken        game.Code = "identity_taken"
	CodeTooManyGames         game.Code = "too_many_games"
	CodeIdempotencyKeyReused game.Code = "idempotency_key_reused"
)

var (
	errNoGame    = refuse(CodeNotFound, "there is no such game, or it is private and you are neither seated nor invited")
	errNoPlayer  = refuse(CodeNotFound, "there is no such player")
	errNoToken   = refuse(CodeUnauthenticated, "this token is not known or was revoked: sign in again")
	errBanned    = refuse(CodeBanned, "the operator has banned this player")
	errNotSeated = refuse(game.CodeNotSeated, "you have no seat in this game")
	errKeyReused = refuse(CodeIdempotencyKeyReused, "this Idempotency-Key was used with another body: make a new key for each new request")

	// errConflict says that a write was decided on a position that no longer holds.
	errConflict = errors.New("the game has changed")
	errBusy     = errors.New("the game kept changing under this request")
)

func refuse(code game.Code, detail string) error {
	return &game.Refusal{Code: code, Detail: detail}
}

func invalid(field, detail string) error {
	return &game.Refusal{Code: game.CodeInvalidRequest, Field: field, Detail: detail}
}

// isRefusal reports whether err is a refusal with one of the codes, or with any if none is given.
func isRefusal(err error, codes ...game.Code) bool {
	refusal, ok := errors.AsType[*game.Refusal](err)
	return ok && (len(codes) == 0 || slices.Contains(codes, refusal.Code))
}

func violates(err error, constraint string) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.ConstraintName == constraint
}

// Unavailable reports whether err is a passing failure to use the database.
// A write that failed so may have committed.
func Unavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		// The classes: connection, transaction state (a standby), rollback, resources, locks, operator.
		return slices.Contains([]string{"08", "25", "40", "53", "55", "57"}, failure.Code[:min(2, len(failure.Code))])
	}
	_, isNetwork := errors.AsType[net.Error](err)
	return isNetwork || pgconn.SafeToRetry(err) || pgconn.Timeout(err) ||
		errors.Is(err, errBusy) || errors.Is(err, context.Canceled) || errors.Is(err, pgconn.ErrConnClosed) ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}
