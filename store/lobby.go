package store

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/store/internal/joincode"
)

var errNoCode = refuse(CodeNotFound, "no waiting game has this join code: check it with the host")

// Join seats the caller in a public game, or in one that they are invited to.
func (s *Store) Join(ctx context.Context, req Request, gameID string) (Game, error) {
	return s.ask(ctx, req, gameID, game.Join{Player: req.Player})
}

// Leave frees the caller's seat in a waiting game, or declines their invitation.
// It returns whether the request was a repeat.
func (s *Store) Leave(ctx context.Context, req Request, gameID string) (replayed bool, err error) {
	left, err := s.ask(ctx, req, gameID, game.Leave{Player: req.Player})
	return left.replayed, err
}

// Start starts a waiting game with those who are seated.
func (s *Store) Start(ctx context.Context, req Request, gameID string) (Game, error) {
	return s.ask(ctx, req, gameID, game.Start{Player: req.Player})
}

// ask puts a command to a game that the caller may see.
func (s *Store) ask(ctx context.Context, req Request, gameID string, command game.Command) (Game, error) {
	after, err := s.write(ctx, idOf(gameID), s.seating(req, func(at *position) (game.Command, error) {
		if !at.isVisibleTo(req.Player) {
			return nil, errNoGame
		}
		return command, nil
	}))
	return s.answer(ctx, req, after, err)
}

// JoinByCode seats the caller in the game that has the code.
func (s *Store) JoinByCode(ctx context.Context, req Request, code string) (Game, error) {
	var after position
	gameID, err := s.gameWithCode(ctx, code)
	if err == nil {
		after, err = s.write(ctx, gameID, s.seating(req, always(req.Player, game.Join{Player: req.Player}).command))
	}
	return s.answer(ctx, req, after, err)
}

// GameByCode returns the waiting game that has the code. The viewer may be "".
func (s *Store) GameByCode(ctx context.Context, viewer, code string) (Game, error) {
	gameID, err := s.gameWithCode(ctx, code)
	if err != nil {
		return Game{}, err
	}
	at, err := s.current(ctx, gameID)
	if err == nil && at.state.Status() != game.StatusWaiting {
		return Game{}, errNoCode
	}
	return Game{at: at, viewer: viewer}, err
}

func (s *Store) gameWithCode(ctx context.Context, typed string) (id, error) {
	code, ok := joincode.Parse(typed)
	if !ok {
		return id{}, errNoCode
	}
	var gameID id
	err := s.pool.QueryRow(ctx, `SELECT game_id FROM game_secrets WHERE join_code = $1`, code).Scan(&gameID)
	if errors.Is(err, pgx.ErrNoRows) {
		return id{}, errNoCode
	}
	return gameID, err
}

// CancelGame ends a waiting or active game for the operator. It is not rated.
func (s *Store) CancelGame(ctx context.Context, gameID string) error {
	_, err := s.write(ctx, idOf(gameID), always("", game.Cancel{Reason: game.CancelOperator}))
	if errors.Is(err, errNoGame) {
		return refuse(CodeNotFound, "there is no such game")
	}
	return err
}
