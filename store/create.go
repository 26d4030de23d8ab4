package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/game/bot"
	"github.com/dicecup/dicecup/store/internal/joincode"
)

// NewGame describes a game to create.
type NewGame struct {
	Rules       game.Rules
	SeatCount   int
	Visibility  game.Visibility
	TurnSeconds int
	// Rated defaults to true where it can be: with default rules and no bots.
	Rated *bool
	// Invite lists player ids.
	Invite []string
	// Bots sit down at once.
	Bots []bot.Level
}

// CreateGame makes a game and seats the caller at 0.
func (s *Store) CreateGame(ctx context.Context, req Request, g NewGame) (Game, error) {
	var after position
	err := retry(ctx, func() error {
		command, err := s.creation(ctx, req.Player, g)
		if err == nil {
			after, err = s.create(ctx, req, command)
		}
		return err
	})
	return s.answer(ctx, req, after, err)
}

func (s *Store) creation(ctx context.Context, host string, g NewGame) (game.Create, error) {
	bots, err := s.chooseBots(g.Bots)
	if err != nil {
		return game.Create{}, err
	}
	if needed := 1 + len(g.Bots) + len(g.Invite); needed > max(g.SeatCount, 1) {
		return game.Create{}, invalid("seat_count", fmt.Sprintf("you, the bots and the invited need %d seats, and seat_count is %d", needed, g.SeatCount))
	}
	rated := g.Rules.IsDefault() && len(bots) == 0
	if g.Rated != nil {
		if *g.Rated && !rated {
			return game.Create{}, invalid("rated", "only a game with default rules and no bots can be rated")
		}
		rated = *g.Rated
	}
	settings := game.Settings{Rules: g.Rules, SeatCount: g.SeatCount, Visibility: g.Visibility, TurnSeconds: g.TurnSeconds, Rated: rated}
	return game.Create{Settings: settings, Seated: append([]string{host}, bots...), Invited: g.Invite}, s.checkInvitations(ctx, host, g.Invite)
}

func (s *Store) checkInvitations(ctx context.Context, host string, invited []string) error {
	for i, playerID := range invited {
		if playerID == host || slices.Contains(invited[:i], playerID) {
			return invalid("invite", "invite each player once, and not yourself")
		}
	}
	refusals, err := s.invitationRefusals(ctx, host, invited)
	if err != nil {
		return err
	}
	for _, playerID := range invited {
		if refusal := refusals[playerID]; refusal != nil {
			return refusal
		}
	}
	return nil
}

// invitationRefusals says, by player, why the host may not invite them.
func (s *Store) invitationRefusals(ctx context.Context, host string, invited []string) (map[string]error, error) {
	if len(invited) == 0 {
		return nil, nil
	}
	found, err := s.readMembers(ctx, invited)
	if err != nil {
		return nil, err
	}
	rows, _ := s.pool.Query(ctx, `SELECT blocker_id FROM blocks WHERE blocker_id = ANY ($1) AND blocked_id = $2`, idsOf(invited), idOf(host))
	blockers, err := pgx.CollectRows(rows, pgx.RowTo[id])
	refusals := map[string]error{}
	for _, playerID := range invited {
		switch m := found[playerID]; {
		case m.mayAct() != nil:
			refusals[playerID] = invalid("invite", fmt.Sprintf("there is no player to invite with the id %.40q", playerID))
		case m.Bot:
			refusals[playerID] = invalid("invite", "a bot is not invited: put its level in bots")
		case slices.Contains(blockers, m.id):
			refusals[playerID] = refuse(game.CodeForbidden, "you cannot invite "+m.Name)
		}
	}
	return refusals, err
}

// create makes one attempt at a new game. It returns errConflict if its join
// code is taken, or if the game that it is a rematch of has one.
func (s *Store) create(ctx context.Context, req Request, command game.Create, steps ...step) (position, error) {
	unborn := &snapshot{id: newID()}
	_, _ = rand.Read(unborn.seed[:]) // it never fails
	if !command.Settings.Match {
		unborn.joinCode = joincode.New()
	}
	want := s.seating(req, always(req.Player, command).command, append(steps, insertGame)...)
	if now, known := s.clock.estimate(); known {
		if after, err := s.apply(ctx, position{snapshot: unborn, moment: now}, want); !errors.Is(err, errConflict) {
			return after, err
		}
	}
	now, err := s.now(ctx)
	if err != nil {
		return position{}, err
	}
	return s.apply(ctx, position{snapshot: unborn, moment: now, confirmed: true}, want)
}

// insertGame stores a game at version 0, for the same transaction to append to.
func insertGame(p *pipeline, c *change) {
	g, settings := c.after, c.after.state.Settings()
	p.require(errConflict, `
		WITH secret AS (
			INSERT INTO game_secrets (game_id, seed, join_code) VALUES ($1, $2, nullif($3, '')) ON CONFLICT DO NOTHING RETURNING game_id
		)
		INSERT INTO games (id, version, status, ruleset, public, match_pool, rematch_of)
		SELECT game_id, 0, $4, $5, $6, nullif($7, ''), $8 FROM secret ON CONFLICT DO NOTHING`,
		g.id, g.seed[:], g.joinCode, string(g.state.Status()), settings.Rules.Ruleset(), settings.Visibility == game.Public,
		matchPool(settings), idOf(settings.RematchOf))
}
