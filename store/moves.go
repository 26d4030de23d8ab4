package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/dicecup/dicecup/game"
)

// Play makes a move. If version is not nil, it applies only to that version of the game.
func (s *Store) Play(ctx context.Context, req Request, gameID string, move game.Move, version *int) (Game, error) {
	if err := move.Validate(); err != nil {
		return Game{}, err
	}
	key := req.Key.fingerprint(req.Player)
	var first *usedKey
	after, err := s.write(ctx, idOf(gameID), intent{
		actor: req.Player, entropy: req.Entropy, moveKey: key,
		command: func(at *position) (game.Command, error) {
			if err := at.requireSeat(req.Player); err != nil {
				return nil, err
			}
			if req.Key.Key != "" {
				if first = at.keys.find(key.key); first != nil {
					return nil, errRepeated
				}
			}
			if latest := at.state.Version(); version != nil && *version != latest {
				return nil, refuse(CodeStaleVersion, fmt.Sprintf("the game is at version %d, not %d: read it again before you move", latest, *version))
			}
			return game.Play{Player: req.Player, Move: move}, nil
		},
	})
	switch {
	case !errors.Is(err, errRepeated):
		return Game{at: after, viewer: req.Player}, err
	case first.body != key.body:
		return Game{}, errKeyReused
	default:
		return s.repeat(ctx, req, idOf(gameID), first.version)
	}
}

func (g *snapshot) requireSeat(playerID string) error {
	switch {
	case g.isSeated(playerID):
		return nil
	case g.isVisibleTo(playerID):
		return errNotSeated
	default:
		return errNoGame
	}
}
