package store

import (
	"context"
	"errors"
	"slices"

	"github.com/dicecup/dicecup/game"
)

// Rematch joins the rematch of a finished game, or creates it and invites the other players.
func (s *Store) Rematch(ctx context.Context, req Request, gameID string) (Game, error) {
	var after position
	err := retry(ctx, func() error {
		original, err := s.current(ctx, idOf(gameID))
		if err != nil {
			return err
		}
		if err := original.requireSeat(req.Player); err != nil {
			return err
		}
		switch {
		case original.state.Status() != game.StatusFinished:
			return refuse(game.CodeGameNotFinished, "only a finished game can have a rematch")
		case original.rematch.isZero():
			after, err = s.createRematch(ctx, req, original.snapshot)
		default:
			after, err = s.joinRematch(ctx, req, original.rematch)
		}
		return err
	})
	return s.answer(ctx, req, after, err)
}

func (s *Store) createRematch(ctx context.Context, req Request, original *snapshot) (position, error) {
	command := game.Create{Settings: original.state.Settings(), Seated: []string{req.Player}}
	command.Settings.Match, command.Settings.RematchOf = false, original.id.String()
	var others []string
	for _, playerID := range original.state.Players() {
		if original.member(playerID).Bot {
			command.Seated = append(command.Seated, playerID)
		} else if playerID != req.Player {
			others = append(others, playerID)
		}
	}
	refusals, err := s.invitationRefusals(ctx, req.Player, others)
	if err != nil {
		return position{}, err
	}
	command.Invited = slices.DeleteFunc(others, func(playerID string) bool { return refusals[playerID] != nil })
	return s.create(ctx, req, command)
}

func (s *Store) joinRematch(ctx context.Context, req Request, rematch id) (position, error) {
	cancelled := refuse(game.CodeGameNotWaiting, "the rematch was cancelled")
	after, err := s.write(ctx, rematch, s.seating(req, func(at *position) (game.Command, error) {
		if at.state.Status() == game.StatusCancelled {
			return nil, cancelled
		}
		return game.Join{Player: req.Player}, nil
	}))
	if errors.Is(err, cancelled) {
		return position{}, errConflict // another can be made now
	}
	return after, err
}
