package game_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/dicecup/dicecup/game"
)

// A program that runs a game keeps its events, and the state that they lead to.
type host struct {
	seed   game.Seed
	state  game.State
	events []game.Event
}

func (h *host) do(command game.Command) error {
	events, err := game.Decide(h.state, command, game.Input{At: time.Now(), Seed: h.seed})
	for _, event := range events {
		h.state = game.Evolve(h.state, event)
	}
	h.events = append(h.events, events...)
	return err
}

// newHost starts a game of Ada and Bo. A real seed comes from crypto/rand.
func newHost(ruleset string) *host {
	rules, err := game.ParseRules(ruleset, nil)
	check(err)
	h := &host{seed: game.Seed{1}}
	check(h.do(game.Create{
		Settings: game.Settings{Rules: rules, SeatCount: 2, Visibility: game.Private, TurnSeconds: 60},
		Seated:   []string{"ada", "bo"},
	}))
	return h
}

func (h *host) onTurn() string {
	turn, _ := h.state.Turn()
	return h.state.Players()[turn.Seat]
}

func (h *host) play(move game.Move) error { return h.do(game.Play{Player: h.onTurn(), Move: move}) }

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A whole game of Liar's Dice.
func Example() {
	rules, err := game.ParseRules("liars-dice", nil)
	check(err)
	seed := game.Seed{1} // A real one comes from crypto/rand.

	var state game.State
	for _, command := range []game.Command{
		game.Create{
			Settings: game.Settings{Rules: rules, SeatCount: 2, Visibility: game.Private, TurnSeconds: 60},
			Seated:   []string{"ada"},
		},
		game.Join{Player: "bo"},
		game.Play{Player: "bo", Move: game.Move{Type: game.MoveBid, Count: 3, Face: 4}},
		game.Play{Player: "ada", Move: game.Move{Type: game.MoveChallenge}},
	} {
		events, err := game.Decide(state, command, game.Input{At: time.Now(), Seed: seed})
		check(err)
		for _, event := range events {
			state = game.Evolve(state, event)
		}
	}

	view := state.View("")
	if showdown, ok := view.LastShowdown.Fact.(game.Showdown); ok {
		fmt.Println("cups:", showdown.Hands, "fours:", *showdown.Total)
	}
	for _, seat := range view.Seats {
		fmt.Println(seat.Player, "takes place", *seat.Place)
	}
	// Output:
	// cups: [{0 [5 6 3 2 4]} {1 [5 6 2 1 1]}] fours: 1
	// ada takes place 1
	// bo takes place 2
}

func ExampleParseRules() {
	rules, err := game.ParseRules("perudo", []byte(`{"calza": true}`))
	check(err)
	text, err := json.Marshal(rules)
	check(err)
	fmt.Println(string(text))

	_, err = game.ParseRules("perudo", []byte(`{"calsa": true}`))
	fmt.Println(err)
	// Output:
	// {"dice":5,"palifico":true,"calza":true}
	// there is no option "calsa"; perudo takes dice, palifico or calza
}

func ExampleRefusal() {
	h := newHost("liars-dice")
	check(h.play(game.Move{Type: game.MoveBid, Count: 3, Face: 2}))

	err := h.play(game.Move{Type: game.MoveBid, Count: 3, Face: 6})
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		fmt.Println(refusal.Code)
		fmt.Println(refusal.Detail)
	}
	// Output:
	// illegal_move
	// bid at least four 6s: the last bid was three 2s
}

// A view lists its player's moves, so a client needs no rules of its own.
func ExampleState_View() {
	h := newHost("mia")
	check(h.play(game.Move{Type: game.MoveAnnounce, Value: 55}))

	for _, legal := range h.state.View(h.onTurn()).You.LegalMoves {
		fmt.Println(legal.Type, legal.Values)
	}
	// Output:
	// challenge []
	// roll []
	// announce_blind [66 21]
	// resign []
}

func ExampleState_Redact() {
	h := newHost("liars-dice")
	for _, event := range h.events {
		if rolled, ok := h.state.Redact(event, "ada").Fact.(game.DiceRolled); ok {
			fmt.Println("seat", rolled.Seat, "rolled", rolled.Dice)
		}
	}
	// Output:
	// seat 0 rolled [5 6 3 2 4]
	// seat 1 rolled []
}

func ExampleVerify() {
	h := newHost("liars-dice")
	check(h.play(game.Move{Type: game.MoveResign}))
	fmt.Println(game.Verify(h.events))

	h.events[5].Fact = game.DiceRolled{Seat: 0, Looked: true, Dice: []int{6, 6, 6, 6, 6}}
	fmt.Println(game.Verify(h.events))
	// Output:
	// <nil>
	// event 6: dice_rolled has dice [6,6,6,6,6], but the seed and the rules give [5,6,3,2,4]
}
