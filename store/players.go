package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game/bot"
	"github.com/dicecup/dicecup/store/internal/names"
)

// Player is how a player appears to others.
type Player struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Bot     bool   `json:"bot"`
	Deleted bool   `json:"deleted,omitempty"`
}

// Profile is a player's public page.
type Profile struct {
	Player
	CreatedAt time.Time `json:"created_at"`
	Ratings   []Rating  `json:"ratings"`
}

// member is a row of players. The zero member is someone who does not exist.
type member struct {
	Player
	id        id
	botLevel  bot.Level
	createdAt time.Time
	banned    bool // only as of the read: a ban does not raise the revision of games
}

// mayAct refuses a player who is gone or banned.
func (m member) mayAct() error {
	switch {
	case m.id.isZero() || m.Deleted:
		return errNoToken
	case m.banned:
		return errBanned
	default:
		return nil
	}
}

const (
	memberColumns = `p.id, p.name, coalesce(p.bot_level, ''), p.created_at, p.banned_at IS NOT NULL, p.deleted_at IS NOT NULL`
	// Both take the ids as $1, and go through them in that order.
	eachMember    = `SELECT found.* FROM unnest((SELECT $1::uuid[])) AS wanted (id), LATERAL (SELECT ` + memberColumns + ` FROM players p WHERE p.id = wanted.id`
	selectMembers = eachMember + ` LIMIT 1) AS found`
	lockMembers   = eachMember + ` FOR NO KEY UPDATE) AS found`
)

func scanMember(row pgx.CollectableRow) (member, error) {
	var m member
	err := row.Scan(&m.id, &m.Name, &m.botLevel, &m.createdAt, &m.banned, &m.Deleted)
	m.ID, m.Bot = m.id.String(), m.botLevel != ""
	return m, err
}

func collectMembers(rows pgx.Rows, into map[string]member) error {
	members, err := pgx.CollectRows(rows, scanMember)
	for _, m := range members {
		into[m.ID] = m
	}
	return err
}

// sortedIDs puts players in the one order in which all transactions lock them.
func sortedIDs(playerIDs []string) []id {
	return idsOf(slices.Compact(slices.Sorted(slices.Values(playerIDs))))
}

func (s *Store) readMembers(ctx context.Context, playerIDs []string) (map[string]member, error) {
	found := map[string]member{}
	if len(playerIDs) == 0 {
		return found, nil
	}
	rows, _ := s.pool.Query(ctx, selectMembers, sortedIDs(playerIDs))
	return found, collectMembers(rows, found)
}

// lockLiving locks the row of a player who is not deleted.
func lockLiving(ctx context.Context, tx pgx.Tx, playerID string) (member, error) {
	rows, _ := tx.Query(ctx, lockMembers, []id{idOf(playerID)})
	return onlyLiving(rows)
}

func (s *Store) livingMember(ctx context.Context, playerID string) (member, error) {
	rows, _ := s.pool.Query(ctx, selectMembers, []id{idOf(playerID)})
	return onlyLiving(rows)
}

func onlyLiving(rows pgx.Rows) (member, error) {
	m, err := pgx.CollectOneRow(rows, scanMember)
	if errors.Is(err, pgx.ErrNoRows) || err == nil && m.Deleted {
		return member{}, errNoPlayer
	}
	return m, err
}

// players returns the players in the order of their ids.
func (s *Store) players(ctx context.Context, playerIDs []string) ([]Player, error) {
	found, err := s.readMembers(ctx, playerIDs)
	players := make([]Player, len(playerIDs))
	for i, playerID := range playerIDs {
		players[i] = found[playerID].Player
	}
	return players, err
}

// Profile returns the page of a player who is not deleted.
func (s *Store) Profile(ctx context.Context, playerID string) (Profile, error) {
	m, err := s.livingMember(ctx, playerID)
	if err != nil {
		return Profile{}, err
	}
	ratings, err := s.Ratings(ctx, playerID)
	return Profile{Player: m.Player, CreatedAt: m.createdAt.UTC(), Ratings: ratings}, err
}

// PlayerNamed finds a player whatever the case, width and Unicode form of the name.
func (s *Store) PlayerNamed(ctx context.Context, typed string) (Player, error) {
	name, err := names.Parse(typed)
	if err != nil {
		return Player{}, errNoPlayer
	}
	rows, _ := s.pool.Query(ctx, `SELECT `+memberColumns+` FROM players p WHERE name_key = $1`, name.Key)
	m, err := onlyLiving(rows)
	return m.Player, err
}
