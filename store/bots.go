package store

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/game/bot"
)

// botTurn moves for the bot on turn, if there is one. The bot gets its seat's
// view, and randomness that has nothing to do with the game's seed.
var botTurn = intent{command: func(at *position) (game.Command, error) {
	player := at.onTurn()
	if !player.Bot {
		return nil, nil
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	move, err := bot.Choose(player.botLevel, at.state.View(player.ID), random)
	return game.Play{Player: player.ID, Move: move}, err
}}

// loadBots reads the players that the migrations make, and that never change.
func (s *Store) loadBots(ctx context.Context) ([]member, error) {
	rows, _ := s.pool.Query(ctx, `SELECT `+memberColumns+` FROM players p WHERE bot_level IS NOT NULL ORDER BY id`)
	return pgx.CollectRows(rows, scanMember)
}

// chooseBots returns the id of a different bot for each level.
func (s *Store) chooseBots(levels []bot.Level) ([]string, error) {
	var chosen []string
	for _, level := range levels {
		i := slices.IndexFunc(s.bots, func(m member) bool { return m.botLevel == level && !slices.Contains(chosen, m.ID) })
		if i < 0 {
			return nil, invalid("bots", fmt.Sprintf("a game takes up to nine bots, each %q or %q", bot.Easy, bot.Hard))
		}
		chosen = append(chosen, s.bots[i].ID)
	}
	return chosen, nil
}
