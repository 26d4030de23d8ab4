package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Block keeps a player from inviting the blocker, and the two from being matched.
func (s *Store) Block(ctx context.Context, blocker, blocked string) error {
	m, err := s.otherPlayer(ctx, blocker, blocked)
	if err == nil {
		_, err = s.pool.Exec(ctx, `INSERT INTO blocks (blocker_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, idOf(blocker), m.id)
	}
	return err
}

// Unblock lifts a block, if there is one.
func (s *Store) Unblock(ctx context.Context, blocker, blocked string) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM blocks WHERE blocker_id = $1 AND blocked_id = $2`, idOf(blocker), idOf(blocked))
	return err
}

// Blocks lists those whom a player has blocked, without any who are deleted.
func (s *Store) Blocks(ctx context.Context, blocker string, paging Paging) (Page[Player], error) {
	list := "blocks/" + blocker
	start, err := startOf(paging, list, lastID)
	if err != nil {
		return Page[Player]{}, err
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT `+memberColumns+` FROM blocks JOIN players p ON p.id = blocked_id
		WHERE blocker_id = $1 AND blocked_id < $2 AND deleted_at IS NULL ORDER BY blocked_id DESC LIMIT $3`, idOf(blocker), start, paging.Limit+1)
	blocked, err := pgx.CollectRows(rows, scanMember)
	var page Page[Player]
	blocked, page.NextCursor = cutPage(paging, list, blocked, func(m member) id { return m.id })
	for _, m := range blocked {
		page.Items = append(page.Items, m.Player)
	}
	return page, err
}
