package store

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
)

// Match says what kind of match a player looks for.
type Match struct {
	Ruleset     string
	SeatCount   int
	TurnSeconds int
}

// errMatchGone sends a seeker back to the search.
var errMatchGone = refuse(game.CodeGameNotWaiting, "the match no longer waits")

// FindMatch returns the match that the caller waits in. Failing that it joins
// the nearest-rated waiting match, or opens one.
func (s *Store) FindMatch(ctx context.Context, req Request, wanted Match) (Game, error) {
	rules, err := game.ParseRules(wanted.Ruleset, nil)
	if err != nil {
		return Game{}, err
	}
	settings := game.Settings{
		Rules: rules, SeatCount: wanted.SeatCount, TurnSeconds: wanted.TurnSeconds,
		Visibility: game.Private, Rated: true, Match: true,
	}
	release, err := s.matchTurns.take(ctx, matchPool(settings))
	if err != nil {
		return Game{}, err
	}
	defer release()
	var after position
	err = retry(ctx, func() (err error) {
		if after, err = s.enterMatch(ctx, req, settings); errors.Is(err, errMatchGone) {
			return errConflict
		}
		return err
	})
	return s.answer(ctx, req, after, err)
}

func (s *Store) enterMatch(ctx context.Context, req Request, settings game.Settings) (position, error) {
	search := []any{idOf(req.Player), matchPool(settings), settings.Rules.Ruleset(), newcomerRating}
	var best id
	if err := s.pool.QueryRow(ctx, bestMatch, search...).Scan(&best); err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return position{}, err
	}
	// The pool has no version to check, so the search is made again under a lock.
	stillBest := func(p *pipeline, _ *change) {
		p.Queue(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, "match "+matchPool(settings))
		p.require(errMatchGone, `SELECT WHERE (`+bestMatch+`) IS NOT DISTINCT FROM $5`, append(search, best)...)
	}
	if best.isZero() {
		return s.create(ctx, req, game.Create{Settings: settings, Seated: []string{req.Player}}, stillBest)
	}
	return s.write(ctx, best, s.seating(req, func(at *position) (game.Command, error) {
		// A copy of this request may have taken the last seat, and then that game is the answer.
		if status := at.state.Status(); status != game.StatusWaiting && (status != game.StatusActive || !at.isSeated(req.Player)) {
			return nil, errMatchGone
		}
		return game.Join{Player: req.Player}, nil
	}, stillBest))
}

// leaveMatches takes a banned player out of the waiting matches, which nobody could join beside them.
func (s *Store) leaveMatches(ctx context.Context, playerID string) error {
	rows, _ := s.pool.Query(ctx, `
		SELECT id FROM participants JOIN games ON id = game_id
		WHERE player_id = $1 AND ended_at IS NULL AND match_pool IS NOT NULL AND status = 'waiting'`, idOf(playerID))
	matches, err := pgx.CollectRows(rows, pgx.RowTo[id])
	if err != nil {
		return err
	}
	for _, match := range matches {
		// A refusal means that the match has just started or ended.
		if _, err := s.write(ctx, match, always("", game.Leave{Player: playerID})); err != nil && !isRefusal(err) {
			return err
		}
	}
	return nil
}

const newcomerRating = 1000

// bestMatch takes the seeker, the pool, its ruleset and the rating of someone who has none.
const bestMatch = `
	SELECT g.id
	FROM games g,
	     LATERAL (
	         SELECT bool_or(p.player_id = $1) AS mine,
	                avg(coalesce((SELECT rating FROM ratings WHERE player_id = p.player_id AND ruleset = $3), $4)) AS rating,
	                bool_or(EXISTS (SELECT FROM blocks WHERE (blocker_id, blocked_id) IN ((p.player_id, $1), ($1, p.player_id)))
	                        OR (SELECT banned_at IS NOT NULL FROM players WHERE id = p.player_id)) AS barred
	         FROM participants p WHERE p.game_id = g.id
	     ) AS seated
	WHERE g.match_pool = $2 AND g.status = 'waiting' AND (mine OR NOT barred)
	ORDER BY mine DESC, abs(seated.rating - coalesce((SELECT rating FROM ratings WHERE player_id = $1 AND ruleset = $3), $4)), g.id
	LIMIT 1`

// matchPool names the matches with the same settings. It is "" for other games.
func matchPool(settings game.Settings) string {
	if !settings.Match {
		return ""
	}
	return fmt.Sprintf("%s/%d/%d", settings.Rules.Ruleset(), settings.SeatCount, settings.TurnSeconds)
}

// matchTurns lets one replica's seekers into a pool one at a time. All at once,
// they would choose the same seat, and all but one would search again.
type matchTurns []chan struct{}

func newMatchTurns() matchTurns {
	turns := make(matchTurns, 64)
	for i := range turns {
		turns[i] = make(chan struct{}, 1)
	}
	return turns
}

func (turns matchTurns) take(ctx context.Context, pool string) (release func(), err error) {
	const longestWait = 10 * time.Second
	turn := turns[int(crc32.ChecksumIEEE([]byte(pool))>>1)%len(turns)]
	select {
	case turn <- struct{}{}:
		return func() { <-turn }, nil
	case <-time.After(longestWait):
		return nil, errBusy
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
