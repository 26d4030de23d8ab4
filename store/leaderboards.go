package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/store/internal/boards"
	"github.com/dicecup/dicecup/store/internal/cursor"
)

const maxFriends = 200

// LeaderboardFilter chooses a board, and a part of it. Only Ruleset is required.
type LeaderboardFilter struct {
	Ruleset string
	// Period is all (the default); day, week or month for the current one; or one
	// written as 2026-12-25, 2026-W52 or 2026-12.
	Period string
	// By is rating or wins. Only the all-time board can be by rating, which is its default.
	By string
	// Around is the player to show in the middle. A cursor overrides it.
	Around string
	// Players, unless it is nil, holds the only players to show.
	Players []string
}

// Leaderboard is a page of a board as it stood at one moment.
type Leaderboard struct {
	Page[Standing]
	PrevCursor string // "" on the first page
	By         string
	Period     string // all, or a date
	Total      int    // the players on the whole board
}

// Standing is a row of a board. Games and Wins are the period's, and Rating is today's.
type Standing struct {
	Rank   int    `json:"rank"`
	Player Player `json:"player"`
	Rating int    `json:"rating"`
	Games  int    `json:"games"`
	Wins   int    `json:"wins"`
}

// boardCursor names the page next to a position.
type boardCursor struct {
	boards.Position
	Upwards bool
}

// Leaderboard returns a page of a board, best first.
func (s *Store) Leaderboard(ctx context.Context, filter LeaderboardFilter, paging Paging) (Leaderboard, error) {
	board, err := s.chooseBoard(ctx, filter)
	if err != nil {
		return Leaderboard{}, err
	}
	query, err := boardQuery(board, filter, paging)
	if err != nil {
		return Leaderboard{}, err
	}
	page, err := boards.Read(ctx, s.pool, query)
	if errors.Is(err, boards.ErrNotRanked) {
		err = refuse(CodeNotRanked, fmt.Sprintf(
			"that player is not on this board, which lists those who finished a rated game of %s in the period %s",
			board.Ruleset, board.Period))
	}
	if err != nil {
		return Leaderboard{}, err
	}
	return leaderboardOf(query, page), nil
}

var currentPeriods = map[string]func(time.Time) boards.Period{"day": boards.Day, "week": boards.Week, "month": boards.Month}

func (s *Store) chooseBoard(ctx context.Context, filter LeaderboardFilter) (boards.Board, error) {
	board := boards.Board{Ruleset: filter.Ruleset, Period: cmp.Or(boards.Period(filter.Period), boards.AllTime)}
	if !slices.Contains(rulesetIDs, board.Ruleset) {
		return board, refuse(CodeNotFound, fmt.Sprintf("there is no ruleset %.40q: choose from %s", board.Ruleset, strings.Join(rulesetIDs, ", ")))
	}
	if periodAt := currentPeriods[filter.Period]; periodAt != nil {
		at, err := s.now(ctx)
		if err != nil {
			return board, err
		}
		board.Period = periodAt(at.now)
	}
	if !board.Period.Valid() {
		return board, invalid("period", fmt.Sprintf(
			"%.40q is not a period on the calendar: use all, day, week, month, or one written like 2026-12-25, 2026-W52 or 2026-12", filter.Period))
	}
	usual := boards.ByWins
	if board.Period == boards.AllTime {
		usual = boards.ByRating
	}
	switch board.By = cmp.Or(boards.Measure(filter.By), usual); board.By {
	case usual, boards.ByWins:
		return board, nil
	case boards.ByRating:
		return board, invalid("by", "a rating belongs to no period: use by=wins, or period=all")
	}
	return board, invalid("by", "by must be rating or wins")
}

var rulesetIDs = func() (ids []string) {
	for _, ruleset := range game.Rulesets() {
		ids = append(ids, ruleset.ID)
	}
	return ids
}()

func boardQuery(board boards.Board, filter LeaderboardFilter, paging Paging) (boards.Query, error) {
	query := boards.Query{Board: board, Limit: paging.Limit}
	if len(filter.Players) > maxFriends {
		return query, invalid("players", fmt.Sprintf("players takes at most %d ids, not %d", maxFriends, len(filter.Players)))
	}
	if filter.Players != nil {
		query.Among = make([]boards.ID, len(filter.Players))
	}
	for i, text := range filter.Players {
		var ok bool
		if query.Among[i], ok = parseID(text); !ok {
			return query, invalid("players", fmt.Sprintf("%.40q is not a player's id: players takes ids separated by commas", text))
		}
	}
	start, err := startOf(paging, boardList(query), boardCursor{})
	switch {
	case paging.Cursor != "" && start.Upwards:
		query.Before = &start.Position
	case paging.Cursor != "":
		query.After = &start.Position
	case filter.Around != "":
		query.Around = new(boards.ID(idOf(filter.Around)))
	}
	return query, err
}

// boardList is what a cursor is good for. A list of friends may change between pages.
func boardList(q boards.Query) string {
	return fmt.Sprintf("leaderboards/%s/%s/%s/%t", q.Ruleset, q.Period, q.By, q.Among != nil)
}

func leaderboardOf(query boards.Query, page boards.Page) Leaderboard {
	board := Leaderboard{By: string(query.By), Period: string(query.Period), Total: page.Total}
	board.Items = make([]Standing, len(page.Rows))
	for i, row := range page.Rows {
		board.Items[i] = Standing{
			Rank:   row.Rank,
			Player: Player{ID: id(row.Player).String(), Name: row.Name, Bot: row.Bot},
			Rating: int(row.Rating), Games: int(row.Games), Wins: int(row.Wins),
		}
	}
	if len(page.Rows) > 0 && page.MoreAbove {
		board.PrevCursor = cursor.Encode(boardList(query), boardCursor{page.Rows[0].Position, true})
	}
	if len(page.Rows) > 0 && page.MoreBelow {
		board.NextCursor = cursor.Encode(boardList(query), boardCursor{page.Rows[len(page.Rows)-1].Position, false})
	}
	return board
}
