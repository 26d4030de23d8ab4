package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
)

// GameFilter chooses public games. Ruleset may be "".
type GameFilter struct {
	Status  game.Status
	Ruleset string
}

// PublicGames lists public games, newest first. The viewer may be "".
func (s *Store) PublicGames(ctx context.Context, viewer string, filter GameFilter, paging Paging) (Page[Game], error) {
	list := "games/" + string(filter.Status) + "/" + filter.Ruleset
	start, err := startOf(paging, list, lastID)
	if err != nil {
		return Page[Game]{}, err
	}
	// Two texts, so that each has a plan on its own index.
	ofRuleset := `$4 = ''`
	if filter.Ruleset != "" {
		ofRuleset = `ruleset = $4`
	}
	rows, _ := s.pool.Query(ctx, `SELECT id FROM games WHERE public AND status = $1 AND id < $2 AND `+ofRuleset+` ORDER BY id DESC LIMIT $3`,
		string(filter.Status), start, paging.Limit+1, filter.Ruleset)
	games, err := pgx.CollectRows(rows, pgx.RowTo[id])
	if err != nil {
		return Page[Game]{}, err
	}
	var page Page[Game]
	games, page.NextCursor = cutPage(paging, list, games, itself)
	positions, err := s.currentAll(ctx, games)
	for _, at := range positions {
		if at.state.Status() == filter.Status {
			page.Items = append(page.Items, Game{at: at, viewer: viewer})
		}
	}
	return page, err
}

// Rulesets lists what can be played. It needs no database, and is here to page like every list.
func Rulesets(paging Paging) (Page[game.Ruleset], error) {
	type key [32]byte
	keyOf := func(r game.Ruleset) (k key) {
		copy(k[:], r.ID)
		return k
	}
	start, err := startOf(paging, "rulesets", key{})
	if err != nil {
		return Page[game.Ruleset]{}, err
	}
	all := game.Rulesets()
	rest := all[slices.IndexFunc(all, func(r game.Ruleset) bool { return keyOf(r) == start })+1:]
	var page Page[game.Ruleset]
	page.Items, page.NextCursor = cutPage(paging, "rulesets", rest, keyOf)
	return page, nil
}
