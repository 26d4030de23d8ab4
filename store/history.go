package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// HistoryFilter chooses among a player's finished games. Ruleset and Opponent may be "".
type HistoryFilter struct {
	Player, Ruleset, Opponent string
}

// PlayedGame is a finished game, and how one player did. The ratings are nil
// if it is unrated, and for the moment until it has been rated.
type PlayedGame struct {
	Game
	Place                     int
	RatingBefore, RatingAfter *int
}

// Stats sums up a player's finished games. PlacedAbove and PlacedBelow compare them with the filter's opponent.
type Stats struct {
	Games, Wins                 int
	Claims, FalseClaims         int
	Challenges, RightChallenges int
	PlacedAbove, PlacedBelow    int
}

// filteredResults takes a filter as $1 to $3.
const filteredResults = `
	results mine
	LEFT JOIN results theirs ON theirs.game_id = mine.game_id AND theirs.player_id = $3
	WHERE mine.player_id = $1 AND $2 IN ('', mine.ruleset) AND ($3 IS NULL OR theirs.player_id IS NOT NULL)`

func (s *Store) checkFilter(ctx context.Context, filter HistoryFilter) error {
	if _, err := s.livingMember(ctx, filter.Player); err != nil {
		return err
	}
	if filter.Opponent != "" && (idOf(filter.Opponent).isZero() || filter.Opponent == filter.Player) {
		return invalid("opponent", "the opponent must be the id of another player")
	}
	return nil
}

type historyKey struct {
	FinishedAt int64 // in microseconds
	Game       id
}

// History lists the finished games of a player that the viewer may see, newest first.
func (s *Store) History(ctx context.Context, viewer string, filter HistoryFilter, paging Paging) (Page[PlayedGame], error) {
	if err := s.checkFilter(ctx, filter); err != nil {
		return Page[PlayedGame]{}, err
	}
	list := "history/" + filter.Player + "/" + filter.Ruleset + "/" + filter.Opponent
	endOfTime := time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC).UnixMicro()
	start, err := startOf(paging, list, historyKey{FinishedAt: endOfTime})
	if err != nil {
		return Page[PlayedGame]{}, err
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT page.finished_at, page.game_id, page.place, rating_before, rating_after
		FROM (SELECT mine.* FROM `+filteredResults+`
		        AND (mine.finished_at, mine.game_id) < ($5, $6)
		        AND (mine.public OR EXISTS (SELECT FROM results WHERE game_id = mine.game_id AND player_id = $4))
		      ORDER BY mine.finished_at DESC, mine.game_id DESC LIMIT $7) AS page
		     LEFT JOIN rating_changes USING (game_id, player_id)
		ORDER BY page.finished_at DESC, page.game_id DESC`,
		idOf(filter.Player), filter.Ruleset, idOf(filter.Opponent), idOf(viewer),
		time.UnixMicro(min(max(start.FinishedAt, 0), endOfTime)), [16]byte(start.Game), paging.Limit+1)
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[historyRow])
	if err != nil {
		return Page[PlayedGame]{}, err
	}
	var page Page[PlayedGame]
	found, page.NextCursor = cutPage(paging, list, found, func(row historyRow) historyKey {
		return historyKey{row.FinishedAt.UnixMicro(), row.Game}
	})
	page.Items, err = s.playedGames(ctx, viewer, found)
	return page, err
}

type historyRow struct {
	FinishedAt                time.Time
	Game                      id
	Place                     int
	RatingBefore, RatingAfter *int
}

func (s *Store) playedGames(ctx context.Context, viewer string, rows []historyRow) ([]PlayedGame, error) {
	games := make([]id, len(rows))
	for i, row := range rows {
		games[i] = row.Game
	}
	positions, err := s.currentAll(ctx, games)
	played := make([]PlayedGame, len(positions))
	for i, at := range positions {
		played[i] = PlayedGame{Game{at: at, viewer: viewer}, rows[i].Place, rows[i].RatingBefore, rows[i].RatingAfter}
	}
	return played, err
}

// Stats sums up the games that the filter chooses, private ones too.
func (s *Store) Stats(ctx context.Context, filter HistoryFilter) (Stats, error) {
	if err := s.checkFilter(ctx, filter); err != nil {
		return Stats{}, err
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT count(*), count(*) FILTER (WHERE mine.place = 1),
		       coalesce(sum(mine.claims), 0), coalesce(sum(mine.false_claims), 0),
		       coalesce(sum(mine.challenges), 0), coalesce(sum(mine.right_challenges), 0),
		       count(*) FILTER (WHERE mine.place < theirs.place), count(*) FILTER (WHERE mine.place > theirs.place)
		FROM `+filteredResults, idOf(filter.Player), filter.Ruleset, idOf(filter.Opponent))
	return pgx.CollectExactlyOneRow(rows, pgx.RowToStructByPos[Stats])
}
