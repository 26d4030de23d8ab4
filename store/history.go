package store

import (
	"context"
	"slices"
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

// botGamesCounted bounds the games that go into a bot's stats, since it may have played millions.
const botGamesCounted = 10_000

// pageOfGames selects a page ($5 to $7) of one player's games that pass the filter ($1 to $3).
// The sub-selects are look-ups by key, whatever the planner believes of a player.
func pageOfGames(walked, visibility string) string {
	return `(SELECT game_id, finished_at FROM results walked
		WHERE player_id = ` + walked + ` AND ` + visibility + ` AND $2 IN ('', ruleset) AND (finished_at, game_id) < ($5, $6)
		  AND (player_id = $1 OR (SELECT true FROM results WHERE game_id = walked.game_id AND player_id = $1))
		  AND ($3::uuid IS NULL OR player_id = $3 OR (SELECT true FROM results WHERE game_id = walked.game_id AND player_id = $3))
		ORDER BY finished_at DESC, game_id DESC LIMIT $7)`
}

// checkFilter returns the one of its players whose results are to be walked: a person, if there is one.
func (s *Store) checkFilter(ctx context.Context, filter HistoryFilter) (walked id, err error) {
	player, err := s.livingMember(ctx, filter.Player)
	switch opponent := idOf(filter.Opponent); {
	case err != nil || filter.Opponent == "":
		return player.id, err
	case opponent.isZero() || opponent == player.id:
		return id{}, invalid("opponent", "the opponent must be the id of another player")
	case player.Bot:
		return opponent, nil
	default:
		return player.id, nil
	}
}

type historyKey struct {
	FinishedAt int64 // in microseconds
	Game       id
}

// History lists the finished games of a player that the viewer may see, newest first.
func (s *Store) History(ctx context.Context, viewer string, filter HistoryFilter, paging Paging) (Page[PlayedGame], error) {
	walked, err := s.checkFilter(ctx, filter)
	if err != nil {
		return Page[PlayedGame]{}, err
	}
	list := "history/" + filter.Player + "/" + filter.Ruleset + "/" + filter.Opponent
	endOfTime := time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC).UnixMicro()
	start, err := startOf(paging, list, historyKey{FinishedAt: endOfTime})
	if err != nil {
		return Page[PlayedGame]{}, err
	}
	// Private games are found among the viewer's own, so that nobody else's are read only to be skipped.
	rows, _ := s.pool.Query(ctx, `
		SELECT finished_at, game_id, (SELECT place FROM results WHERE game_id = page.game_id AND player_id = $1), rating_before, rating_after
		FROM (`+pageOfGames("$8", "public")+` UNION ALL `+pageOfGames("$4", "NOT public")+`
		      ORDER BY finished_at DESC, game_id DESC LIMIT $7) AS page
		     LEFT JOIN LATERAL (SELECT rating_before, rating_after FROM rating_changes
		                        WHERE game_id = page.game_id AND player_id = $1 LIMIT 1) AS rated ON true
		ORDER BY finished_at DESC, game_id DESC`,
		idOf(filter.Player), filter.Ruleset, idOf(filter.Opponent), idOf(viewer),
		time.UnixMicro(min(max(start.FinishedAt, 0), endOfTime)), [16]byte(start.Game), paging.Limit+1, walked)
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

// Stats sums up the games that the filter chooses, private ones too. If the filter
// names only bots, they are chosen among the latest 10,000 games of one.
func (s *Store) Stats(ctx context.Context, filter HistoryFilter) (Stats, error) {
	walked, err := s.checkFilter(ctx, filter)
	if err != nil {
		return Stats{}, err
	}
	var latest *int
	if slices.ContainsFunc(s.bots, func(m member) bool { return m.id == walked }) {
		latest = new(botGamesCounted)
	}
	ofWalked, ofOther, other := "mine", "theirs", idOf(filter.Opponent)
	if walked == other {
		ofWalked, ofOther, other = "theirs", "mine", idOf(filter.Player)
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT count(*), count(*) FILTER (WHERE mine.place = 1),
		       coalesce(sum(mine.claims), 0), coalesce(sum(mine.false_claims), 0),
		       coalesce(sum(mine.challenges), 0), coalesce(sum(mine.right_challenges), 0),
		       count(*) FILTER (WHERE mine.place < theirs.place), count(*) FILTER (WHERE mine.place > theirs.place)
		FROM (SELECT * FROM results WHERE player_id = $1 ORDER BY finished_at DESC, game_id DESC LIMIT $4) AS `+ofWalked+`
		     LEFT JOIN LATERAL (SELECT * FROM results WHERE game_id = `+ofWalked+`.game_id AND player_id = $3 LIMIT 1) AS `+ofOther+` ON true
		WHERE $2 IN ('', `+ofWalked+`.ruleset) AND ($3 IS NULL OR `+ofOther+`.place IS NOT NULL)`,
		walked, filter.Ruleset, other, latest)
	return pgx.CollectExactlyOneRow(rows, pgx.RowToStructByPos[Stats])
}
