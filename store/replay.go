package store

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
)

// eventFormat is stored with each event: 1 is game.Event's JSON.
const eventFormat = 1

func decodeEvent(format int, data []byte) (game.Event, error) {
	var event game.Event
	if format != eventFormat {
		return event, fmt.Errorf("a stored event has format %d, and this version of dicecup reads %d: upgrade it", format, eventFormat)
	}
	err := event.UnmarshalJSON(data)
	return event, err
}

// catchUp brings each position's snapshot up to its head.
func (s *Store) catchUp(ctx context.Context, positions []position) error {
	var behind []*position
	for i := range positions {
		at := &positions[i]
		if at.isBehind() {
			if newer := s.cached(at.id); newer.isNewerThan(at.snapshot) {
				at.snapshot = newer
			}
		}
		if at.isBehind() {
			behind = append(behind, at)
		}
	}
	if len(behind) == 0 {
		return nil
	}
	if err := s.replay(ctx, behind); err != nil {
		return err
	}
	for _, at := range behind {
		s.remember(at.snapshot)
	}
	return nil
}

// rewind returns the position just after an earlier event.
func (s *Store) rewind(ctx context.Context, at position, version int) (position, error) {
	past := position{snapshot: at.snapshot, head: head{version: version, revision: at.snapshot.revision}}
	if version != at.state.Version() {
		past.snapshot = &snapshot{id: at.id, members: at.members, revision: at.snapshot.revision}
		if err := s.replay(ctx, []*position{&past}); err != nil {
			return position{}, err
		}
	}
	past.moment = at.asOf(past.state.UpdatedAt())
	return past, nil
}

// replay gives each position a new snapshot: its old one, and the events up to its head.
func (s *Store) replay(ctx context.Context, positions []*position) error {
	for _, at := range positions {
		next := *at.snapshot
		if next.revision < at.head.revision {
			next.members, next.revision = nil, at.head.revision
		}
		if next.state.Status() == game.StatusWaiting {
			next.members = nil // one may have left and come back, and a rename in between revises nothing
		}
		at.snapshot = &next
	}
	if err := s.applyStoredEvents(ctx, positions); err != nil {
		return err
	}
	return s.fillMembers(ctx, positions)
}

func (s *Store) applyStoredEvents(ctx context.Context, positions []*position) error {
	const query = `
		SELECT wanted.place, e.format, e.data, e.request_key, e.request_digest, secret.seed, coalesce(secret.join_code, '')
		FROM unnest((SELECT $1::uuid[]), (SELECT $2::integer[]), (SELECT $3::integer[])) WITH ORDINALITY AS wanted (id, after, last, place)
		     CROSS JOIN LATERAL (SELECT * FROM events WHERE game_id = wanted.id AND seq > after AND seq <= last ORDER BY seq) AS e
		     LEFT JOIN LATERAL (SELECT * FROM game_secrets WHERE game_id = wanted.id AND e.seq = 1 LIMIT 1) AS secret ON true
		ORDER BY wanted.place, e.seq`
	var games []id
	var after, last []int
	for _, at := range positions {
		games, after, last = append(games, at.id), append(after, at.state.Version()), append(last, at.version)
	}
	var place, format int
	var data, key, body, seed []byte
	var joinCode string
	rows, _ := s.pool.Query(ctx, query, games, after, last)
	_, err := pgx.ForEachRow(rows, []any{&place, &format, &data, &key, &body, &seed, &joinCode}, func() error {
		g := positions[place-1].snapshot
		event, err := decodeEvent(format, data)
		if err != nil {
			return fmt.Errorf("game %s: %w", g.id, err)
		}
		if event.Seq != g.state.Version()+1 {
			return fmt.Errorf("game %s: event %d is missing", g.id, g.state.Version()+1)
		}
		if event.Seq == 1 {
			if copy(g.seed[:], seed) != len(g.seed) {
				return fmt.Errorf("game %s: the seed is missing", g.id)
			}
			g.joinCode = joinCode
		}
		g.state = game.Evolve(g.state, event)
		if key != nil {
			g.keys = g.keys.with(usedKey{fingerprint{digest(key), digest(body)}, event.Seq})
		}
		return nil
	})
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(positions, (*position).isBehind); i >= 0 {
		return fmt.Errorf("game %s: event %d is missing", positions[i].id, positions[i].state.Version()+1)
	}
	return nil
}

// fillMembers reads the players that the new snapshots do not know yet.
func (s *Store) fillMembers(ctx context.Context, positions []*position) error {
	var unknown []string
	for _, at := range positions {
		unknown = append(unknown, at.strangers()...)
	}
	found, err := s.readMembers(ctx, unknown)
	if err != nil {
		return err
	}
	for _, at := range positions {
		at.admit(found)
	}
	return nil
}

// strangers lists those in the game who are not among its members.
func (g *snapshot) strangers() []string {
	return slices.DeleteFunc(g.everyone(), func(playerID string) bool { return !g.member(playerID).id.isZero() })
}

// admit sets the members of a snapshot that is not shared yet.
func (g *snapshot) admit(found map[string]member) {
	var members []member
	for _, playerID := range g.everyone() {
		m, ok := found[playerID]
		if !ok {
			m = g.member(playerID)
		}
		members = append(members, m)
	}
	g.members = members
}
