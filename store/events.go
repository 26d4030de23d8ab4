package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
)

// EventQuery asks for a page of a game's events.
type EventQuery struct {
	After, Limit int
	Wait         Wait
}

// Events returns events as the viewer may see them, and the game's latest version.
func (s *Store) Events(ctx context.Context, viewer, gameID string, query EventQuery) (events []game.Event, version int, err error) {
	var at position
	err = s.watch(ctx, gameTopic, idOf(gameID), query.Wait, func() (sighting, error) {
		var err error
		if at, err = s.visible(ctx, viewer, gameID); err != nil {
			return sighting{}, err
		}
		return sighting{news: at.state.Version() > query.After, mark: at.mark()}, nil
	})
	if err != nil {
		return nil, 0, err
	}
	events, err = s.readEvents(ctx, at.snapshot, viewer, query.After, query.Limit)
	return events, at.state.Version(), err
}

// readEvents is the only way by which events leave the store.
func (s *Store) readEvents(ctx context.Context, g *snapshot, viewer string, after, limit int) ([]game.Event, error) {
	if after >= g.state.Version() {
		return []game.Event{}, nil
	}
	const query = `SELECT format, data FROM events WHERE game_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`
	rows, _ := s.pool.Query(ctx, query, g.id, after, min(after+limit, g.state.Version()))
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (game.Event, error) {
		var format int
		var data []byte
		if err := row.Scan(&format, &data); err != nil {
			return game.Event{}, err
		}
		event, err := decodeEvent(format, data)
		if err != nil {
			return game.Event{}, err
		}
		return g.state.Redact(event, viewer), nil
	})
}

// Record returns all events of a finished game, and everyone whom they name: the seated first.
func (s *Store) Record(ctx context.Context, viewer, gameID string) ([]game.Event, []Player, error) {
	at, err := s.visible(ctx, viewer, gameID)
	if err != nil {
		return nil, nil, err
	}
	if at.state.Status() != game.StatusFinished {
		return nil, nil, refuse(game.CodeGameNotFinished, "only a finished game has a record")
	}
	events, err := s.readEvents(ctx, at.snapshot, viewer, 0, at.state.Version())
	if err != nil {
		return nil, nil, err
	}
	named := slices.Clone(at.state.Players())
	for _, event := range events {
		var playerID string
		switch fact := event.Fact.(type) {
		case game.PlayerJoined:
			playerID = fact.PlayerID
		case game.PlayerInvited:
			playerID = fact.PlayerID
		}
		if playerID != "" && !slices.Contains(named, playerID) {
			named = append(named, playerID)
		}
	}
	players, err := s.players(ctx, named)
	return events, players, err
}
