package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/store/internal/boards"
)

// Report is one player's complaint about another.
type Report struct {
	At                 time.Time
	Reporter, Reported Player
	Reason             string
	// Banned is set if the reported player is banned now.
	Banned bool
}

// Report records a complaint for the operator.
func (s *Store) Report(ctx context.Context, reporter, reported, reason string) error {
	m, err := s.otherPlayer(ctx, reporter, reported)
	if err != nil {
		return err
	}
	_, err = s.pool.Exec(ctx, `
		WITH report AS (INSERT INTO reports (id, reporter_id, reported_id, reason) VALUES ($1, $2, $3, $4))
		INSERT INTO outbox (type, player_id, actor_id, reason) SELECT $5, $3, $2, $4 WHERE $6`,
		newID(), idOf(reporter), m.id, reason, noticePlayerReported, s.deliver != nil)
	return err
}

func (s *Store) otherPlayer(ctx context.Context, caller, playerID string) (member, error) {
	if playerID == caller {
		return member{}, invalid("id", "this must be another player, not you")
	}
	return s.livingMember(ctx, playerID)
}

// Reports lists complaints, newest first.
func (s *Store) Reports(ctx context.Context, paging Paging) (Page[Report], error) {
	type row struct {
		ID                 id
		At                 time.Time
		Reporter, Reported string
		Reason             string
	}
	start, err := startOf(paging, "reports", lastID)
	if err != nil {
		return Page[Report]{}, err
	}
	rows, _ := s.pool.Query(ctx, `SELECT id, created_at, reporter_id::text, reported_id::text, reason FROM reports WHERE id < $1 ORDER BY id DESC LIMIT $2`,
		start, paging.Limit+1)
	reports, err := pgx.CollectRows(rows, pgx.RowToStructByPos[row])
	if err != nil {
		return Page[Report]{}, err
	}
	var page Page[Report]
	reports, page.NextCursor = cutPage(paging, "reports", reports, func(r row) id { return r.ID })
	var named []string
	for _, r := range reports {
		named = append(named, r.Reporter, r.Reported)
	}
	found, err := s.readMembers(ctx, named)
	for _, r := range reports {
		reported := found[r.Reported]
		page.Items = append(page.Items, Report{r.At.UTC(), found[r.Reporter].Player, reported.Player, r.Reason, reported.banned})
	}
	return page, err
}

// SetBanned bans a player or lifts the ban. A banned player's tokens are refused
// and they are on no board. They leave the matches that they wait in; their other
// games go on, and their turns run out.
func (s *Store) SetBanned(ctx context.Context, playerID string, banned bool) error {
	err := s.revoke(ctx, func(tx pgx.Tx) error {
		m, err := lockLiving(ctx, tx, playerID)
		switch {
		case err != nil:
			return err
		case m.Bot:
			return errBotAccount
		case m.banned == banned:
			return nil
		}
		if _, err := tx.Exec(ctx, `UPDATE players SET banned_at = CASE WHEN $2 THEN game_clock() END WHERE id = $1`, m.id, banned); err != nil {
			return err
		}
		return boards.SetListed(ctx, tx, m.id, !banned)
	})
	if err != nil || !banned {
		return err
	}
	return s.leaveMatches(ctx, playerID)
}
