package game_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/dicecup/dicecup/game"
)

var epoch = time.Date(2026, 1, 2, 15, 4, 5, 0, time.UTC)

// table runs one game for a test. Seat n is the player "pn", and each accepted
// command comes a second after the last.
type table struct {
	t        testing.TB
	seed     game.Seed
	state    game.State
	events   []game.Event
	requests []request
}

type request struct {
	command game.Command
	input   game.Input
}

func player(seat int) string { return fmt.Sprintf("p%d", seat) }

func players(count int) []string {
	ids := make([]string, count)
	for seat := range ids {
		ids[seat] = player(seat)
	}
	return ids
}

func settings(tb testing.TB, ruleset, options string, seats int) game.Settings {
	tb.Helper()
	rules, err := game.ParseRules(ruleset, []byte(options))
	if err != nil {
		tb.Fatal(err)
	}
	return game.Settings{Rules: rules, SeatCount: seats, Visibility: game.Private, TurnSeconds: 60}
}

func newTable(tb testing.TB, s game.Settings, seed game.Seed) *table {
	tb.Helper()
	g := &table{t: tb, seed: seed}
	g.must(game.Create{Settings: s, Seated: players(s.SeatCount)})
	return g
}

// openedBySeatZero starts a full game with the first seed that lets seat 0 open.
func openedBySeatZero(tb testing.TB, s game.Settings) *table {
	tb.Helper()
	for n := range byte(255) {
		if g := newTable(tb, s, game.Seed{n}); g.turn().Seat == 0 {
			return g
		}
	}
	tb.Fatal("seat 0 never opens")
	return nil
}

func (g *table) input(entropy string) game.Input {
	return game.Input{At: epoch.Add(time.Duration(len(g.requests)) * time.Second), Seed: g.seed, Entropy: entropy}
}

func (g *table) try(command game.Command, entropy string) error {
	in := g.input(entropy)
	events, err := game.Decide(g.state, command, in)
	if err == nil {
		g.requests = append(g.requests, request{command, in})
	}
	g.events = append(g.events, events...)
	g.state = replay(g.state, events)
	return err
}

func (g *table) must(commands ...game.Command) {
	g.t.Helper()
	for _, command := range commands {
		g.mustWith(command, "")
	}
}

func (g *table) mustWith(command game.Command, entropy string) {
	g.t.Helper()
	if err := g.try(command, entropy); err != nil {
		g.t.Fatalf("%+v: %v", command, err)
	}
}

func (g *table) turn() game.Turn {
	g.t.Helper()
	turn, ok := g.state.Turn()
	if !ok {
		g.t.Fatalf("nobody is on turn: the game is %s", g.state.Status())
	}
	return turn
}

// setCups rewrites the latest rolls, as if the dice had fallen that way.
func (g *table) setCups(cups ...[]int) {
	g.t.Helper()
	for i, event := range slices.Backward(g.events) {
		rolled, ok := event.Fact.(game.DiceRolled)
		if !ok || len(cups) == 0 {
			continue
		}
		cup := cups[len(cups)-1]
		if len(cup) != len(rolled.Dice) {
			g.t.Fatalf("seat %d rolled %d dice, not %d", rolled.Seat, len(rolled.Dice), len(cup))
		}
		rolled.Dice, cups = cup, cups[:len(cups)-1]
		g.events[i].Fact = rolled
	}
	g.state = replay(game.State{}, g.events)
}

func replay(s game.State, events []game.Event) game.State {
	for _, event := range events {
		s = game.Evolve(s, event)
	}
	return s
}

func factsOf[F game.Fact](events []game.Event) []F {
	var facts []F
	for _, event := range events {
		if fact, ok := event.Fact.(F); ok {
			facts = append(facts, fact)
		}
	}
	return facts
}

func asJSON[T any](tb testing.TB, value T) string {
	text, err := json.Marshal(value)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// refusalIn gives the zero Refusal if err is not one.
func refusalIn(err error) game.Refusal {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return *refusal
	}
	return game.Refusal{}
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("%s:\n got %v\nwant %v", what, got, want)
	}
}
