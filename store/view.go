package store

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"time"

	"github.com/dicecup/dicecup/game"
)

// Game is a game as one viewer may see it.
type Game struct {
	at       position
	viewer   string
	past     bool
	replayed bool
}

// ID returns the game's id.
func (g Game) ID() string { return g.at.id.String() }

// View returns what the rules show the viewer.
func (g Game) View() game.View {
	view := g.at.state.View(g.viewer)
	if g.past && view.You != nil {
		view.You.LegalMoves = []game.LegalMove{}
	}
	return view
}

// Player returns someone who is seated or invited.
func (g Game) Player(playerID string) Player { return g.at.member(playerID).Player }

// Deadline returns when the turn of an active game runs out, or when a waiting
// game is given up. Otherwise it is zero.
func (g Game) Deadline() time.Time { return g.at.limit() }

// JoinCode returns "" unless the viewer is seated and the game waits.
func (g Game) JoinCode() string {
	if g.at.state.Status() != game.StatusWaiting || !g.at.isSeated(g.viewer) {
		return ""
	}
	return g.at.joinCode
}

// RematchID returns "" unless the game has a rematch that is not cancelled.
func (g Game) RematchID() string { return g.at.rematch.String() }

// Replayed reports whether this is the answer to a repeated request.
func (g Game) Replayed() bool { return g.replayed }

// Tag changes whenever anything that the viewer sees does. No secret goes into it.
func (g Game) Tag() string {
	content := append(make([]byte, 0, 512), g.at.id[:]...)
	content = append(content, g.at.rematch[:]...)
	content = binary.AppendVarint(content, int64(g.at.state.Version()))
	content = binary.AppendVarint(content, g.at.limit().UnixMilli())
	if g.past {
		content = append(content, "past"...)
	}
	content = append(content, g.viewer...)
	for _, m := range g.at.members {
		content = append(append(content, 0), m.Name...)
	}
	return tagOf(content)
}

func tagOf(content []byte) string {
	sum := sha256.Sum256(content)
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}

// Game returns a game's current view. The viewer may be "".
func (s *Store) Game(ctx context.Context, viewer, gameID string, poll Poll) (Game, error) {
	g := Game{viewer: viewer}
	err := s.watch(ctx, gameTopic, idOf(gameID), poll.Wait, func() (sighting, error) {
		var err error
		if g.at, err = s.visible(ctx, viewer, gameID); err != nil {
			return sighting{}, err
		}
		return sighting{news: poll.Wait.For == 0 || !poll.Knows(g.Tag()), mark: g.at.mark()}, nil
	})
	return g, err
}

// GameAt returns a game's view as it was after an event, with no legal moves.
func (s *Store) GameAt(ctx context.Context, viewer, gameID string, version int) (Game, error) {
	at, err := s.visible(ctx, viewer, gameID)
	if err != nil {
		return Game{}, err
	}
	if latest := at.state.Version(); version < 1 || version > latest {
		return Game{}, invalid("version", fmt.Sprintf("this game has versions 1 to %d", latest))
	}
	at, err = s.rewind(ctx, at, version)
	return Game{at: at, viewer: viewer, past: true}, err
}

func (s *Store) visible(ctx context.Context, viewer, gameID string) (position, error) {
	at, err := s.current(ctx, idOf(gameID))
	if err == nil && !at.isVisibleTo(viewer) {
		return position{}, errNoGame
	}
	return at, err
}
