package store

import (
	"cmp"
	"context"
	"encoding/binary"
	"hash/maphash"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
)

const (
	endedInInbox       = 20
	invitationsInInbox = 200
)

// Inbox holds all games that may need a player. Ended is latest first, and the
// other lists are nearest deadline first.
type Inbox struct {
	Tag string
	// The lists are left empty if the poll knew the tag.
	YourTurn, TheirTurn, Waiting, Invitations, Ended []Game
}

// inboxIndex is an inbox as one query can tell it, with no game replayed.
type inboxIndex struct {
	games  []id // the ended ones latest first
	due    []id // something may be overdue in these
	active bool // some game has a deadline, which an outage moves
	heads  []byte
}

// Inbox returns a player's inbox.
func (s *Store) Inbox(ctx context.Context, playerID string, poll Poll) (Inbox, error) {
	var index inboxIndex
	var tag string
	err := s.watch(ctx, inboxTopic, idOf(playerID), poll.Wait, func() (sighting, error) {
		now, err := s.now(ctx)
		if err == nil {
			index, err = s.settledIndex(ctx, idOf(playerID))
		}
		tag = index.tag(playerID, now)
		return sighting{news: !poll.Knows(tag), mark: index.mark()}, err
	})
	if err != nil || poll.Knows(tag) {
		return Inbox{Tag: tag}, err
	}
	positions, err := s.currentAll(ctx, index.games)
	inbox := sortInbox(playerID, positions)
	inbox.Tag = tag
	return inbox, err
}

func (s *Store) settledIndex(ctx context.Context, playerID id) (inboxIndex, error) {
	indexes, err := s.readInboxes(ctx, []id{playerID})
	if err != nil || len(indexes[0].due) == 0 {
		return indexes[0], err
	}
	if _, err := s.currentAll(ctx, indexes[0].due); err != nil {
		return inboxIndex{}, err
	}
	indexes, err = s.readInboxes(ctx, []id{playerID})
	return indexes[0], err
}

func (s *Store) readInboxes(ctx context.Context, players []id) ([]inboxIndex, error) {
	const query = `
		SELECT wanted.place, mine.game_id, coalesce(found.wake_at <= game_clock() AND ended_at IS NULL, false),
		       found.status = 'active', found.version, found.revision, found.rematch
		FROM unnest((SELECT $1::uuid[])) WITH ORDINALITY AS wanted (id, place),
		     LATERAL (
		         SELECT game_id, ended_at FROM participants WHERE player_id = wanted.id AND ended_at IS NULL AND seated
		         UNION ALL
		         (SELECT game_id, ended_at FROM participants WHERE player_id = wanted.id AND ended_at IS NULL AND NOT seated
		          ORDER BY ended_at DESC, game_id DESC LIMIT (SELECT $2::integer))
		         UNION ALL
		         (SELECT game_id, ended_at FROM participants WHERE player_id = wanted.id AND ended_at IS NOT NULL
		          ORDER BY ended_at DESC, game_id DESC LIMIT (SELECT $3::integer))
		     ) AS mine,
		     LATERAL (SELECT g.wake_at, g.status, ` + headColumns + ` AS rematch FROM games g WHERE g.id = mine.game_id LIMIT 1) AS found
		ORDER BY ended_at DESC, game_id DESC`
	indexes := make([]inboxIndex, len(players))
	var place int
	var gameID id
	var due, active bool
	var h head
	rows, _ := s.pool.Query(ctx, query, players, invitationsInInbox, endedInInbox)
	_, err := pgx.ForEachRow(rows, []any{&place, &gameID, &due, &active, &h.version, &h.revision, &h.rematch}, func() error {
		index := &indexes[place-1]
		index.games = append(index.games, gameID)
		index.active = index.active || active
		if due {
			index.due = append(index.due, gameID)
		}
		index.heads = append(append(index.heads, gameID[:]...), h.rematch[:]...)
		index.heads = binary.AppendVarint(binary.AppendVarint(index.heads, int64(h.version)), int64(h.revision))
		return nil
	})
	return indexes, err
}

func (index inboxIndex) tag(playerID string, at moment) string {
	content := append([]byte(playerID), index.heads...)
	if index.active {
		content = binary.AppendVarint(content, int64(len(at.outages)))
	}
	return tagOf(content)
}

func (index inboxIndex) mark() uint64 { return maphash.Bytes(markSeed, index.heads) }

func (s *Store) inboxMarks(ctx context.Context, players []id) ([]uint64, error) {
	indexes, err := s.readInboxes(ctx, players)
	marks := make([]uint64, len(indexes))
	for i, index := range indexes {
		marks[i] = index.mark()
	}
	return marks, err
}

func sortInbox(playerID string, positions []position) Inbox {
	var inbox Inbox
	for _, at := range positions {
		var list *[]Game
		switch part := roleOf(at.state, playerID); {
		case !part.present:
			continue
		case part.ended:
			list = &inbox.Ended
		case !part.seated:
			list = &inbox.Invitations
		case at.state.Status() == game.StatusWaiting:
			list = &inbox.Waiting
		case at.onTurn().ID == playerID:
			list = &inbox.YourTurn
		default:
			list = &inbox.TheirTurn
		}
		*list = append(*list, Game{at: at, viewer: playerID})
	}
	inbox.Ended = inbox.Ended[:min(len(inbox.Ended), endedInInbox)]
	for _, list := range [][]Game{inbox.YourTurn, inbox.TheirTurn, inbox.Waiting, inbox.Invitations} {
		slices.SortFunc(list, func(a, b Game) int {
			return cmp.Or(a.Deadline().Compare(b.Deadline()), slices.Compare(a.at.id[:], b.at.id[:]))
		})
	}
	return inbox
}
