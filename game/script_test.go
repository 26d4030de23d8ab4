package game_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/game"
)

// A script is a game as text, in which seat 0 opens. Steps are separated by
// semicolons or new lines:
//
//	cups 11234 56666       the latest rolls fell this way
//	0 bid 3x4 [zhai]       seat 0 plays a move, which must be accepted
//	1 announce 54 ! CODE   the move must be refused with this code,
//	1 roll ? WORDS         or as illegal, with these words in the reason
//	timeout                the seat on turn runs out of time
//	lives 5 6              anything else is a check: see observe
type script struct {
	name    string
	seats   int
	options string
	steps   string
}

func runScripts(t *testing.T, ruleset string, scripts []script) {
	t.Helper()
	for _, s := range scripts {
		t.Run(s.name, func(t *testing.T) {
			openedBySeatZero(t, settings(t, ruleset, s.options, s.seats)).run(s.steps)
		})
	}
}

func (g *table) run(steps string) {
	g.t.Helper()
	for step := range strings.FieldsFuncSeq(steps, func(r rune) bool { return r == ';' || r == '\n' }) {
		words := strings.Fields(step)
		switch {
		case len(words) == 0:
		case words[0] == "cups":
			g.setCups(parseCups(words[1:])...)
		case words[0] == "timeout":
			g.must(game.TimeOut{})
		case words[0][0] <= '9':
			g.playStep(step)
		default:
			equal(g.t, step, g.observe(words[0]), strings.Join(words[1:], " "))
		}
	}
}

func parseCups(words []string) [][]int {
	cups := make([][]int, len(words))
	for i, word := range words {
		for _, digit := range word {
			cups[i] = append(cups[i], int(digit-'0'))
		}
	}
	return cups
}

func (g *table) playStep(step string) {
	g.t.Helper()
	text, code, _ := strings.Cut(step, " ! ")
	text, reason, illegal := strings.Cut(text, " ? ")
	if illegal {
		code = string(game.CodeIllegalMove)
	}
	words := strings.Fields(text)
	move := game.Move{Type: game.MoveType(words[1]), Zhai: slices.Contains(words, "zhai")}
	if len(words) > 2 {
		if count, face, isBid := strings.Cut(words[2], "x"); isBid {
			move.Count, move.Face = g.number(count), g.number(face)
		} else {
			move.Value = g.number(words[2])
		}
	}
	before := g.state.Version()
	err := g.try(game.Play{Player: player(g.number(words[0])), Move: move}, "")
	refusal := refusalIn(err)
	if string(refusal.Code) != code || !strings.Contains(refusal.Detail, reason) || (err == nil) != (g.state.Version() > before) {
		g.t.Fatalf("%s: got %q (%v), and version %d became %d", step, refusal.Code, err, before, g.state.Version())
	}
}

func (g *table) number(word string) int {
	g.t.Helper()
	n, err := strconv.Atoi(word)
	if err != nil {
		g.t.Fatal(err)
	}
	return n
}

// observe words one side of the game, as the views show it.
func (g *table) observe(what string) string {
	g.t.Helper()
	view := g.state.View("")
	switch what {
	case "status":
		return string(view.Status)
	case "round":
		return strconv.Itoa(view.Round)
	case "turn":
		return strconv.Itoa(g.turn().Seat)
	case "palifico":
		return strconv.FormatBool(view.Palifico)
	case "claims":
		return asJSON(g.t, view.Claims)
	case "moves":
		return sayMoves(g.state.View(player(g.turn().Seat)).You.LegalMoves)
	case "total":
		return orDash(factsOf[game.Showdown]([]game.Event{*view.LastShowdown})[0].Total)
	case "changes":
		return asJSON(g.t, factsOf[game.Showdown]([]game.Event{*view.LastShowdown})[0].Changes)
	}
	words := make([]string, len(view.Seats))
	for i, seat := range view.Seats {
		words[i] = g.observeSeat(what, seat)
	}
	return strings.Join(words, " ")
}

func (g *table) observeSeat(what string, seat game.Seat) string {
	g.t.Helper()
	switch what {
	case "lives":
		return strconv.Itoa(seat.Lives)
	case "dice":
		return orDash(seat.DiceCount)
	case "places":
		return orDash(seat.Place)
	case "out":
		return orDash(seat.OutReason)
	case "sees":
		if dice := g.state.View(seat.Player).You.Dice; dice != nil {
			return strings.NewReplacer(" ", "", "[", "", "]", "").Replace(fmt.Sprint(dice))
		}
		return "-"
	}
	g.t.Fatalf("a script cannot check %q", what)
	return ""
}

func orDash[T any](value *T) string {
	if value == nil {
		return "-"
	}
	return fmt.Sprint(*value)
}

// sayMoves writes bids as 3-10x4, with z for zhai, and values as announce[66 21].
func sayMoves(legal []game.LegalMove) string {
	words := make([]string, len(legal))
	for i, l := range legal {
		words[i] = string(l.Type)
		if l.Type == game.MoveBid {
			words[i] = fmt.Sprintf("%d-%dx%d", l.MinCount, l.MaxCount, l.Face)
		}
		if l.Zhai != nil && *l.Zhai {
			words[i] += "z"
		}
		if l.Values != nil {
			words[i] += fmt.Sprint(l.Values)
		}
	}
	return strings.Join(words, " ")
}
