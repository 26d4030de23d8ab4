package game_test

import (
	"math"
	"testing"

	"github.com/dicecup/dicecup/game"
)

// With these rules the game is OpenSpiel's liars_dice, but for the name of the
// wild face. The figures are from OpenSpiel's tests
// (https://github.com/google-deepmind/open_spiel), and between them they pin the
// legal moves, what a view tells apart, and who wins every ending.
func TestOneDieLiarsDiceAgreesWithOpenSpiel(t *testing.T) {
	const options = `{"dice": 1, "raise": "count_or_face", "opening": "one", "wild_ones": true}`
	g := openedBySeatZero(t, settings(t, "liars-dice", options, 2))
	w := walker{t: t, input: g.input(""), views: map[string]int{}}

	var deals []reached
	chanceNodes := 1
	for first := 1; first <= 6; first++ {
		chanceNodes++
		for second := 1; second <= 6; second++ {
			g.setCups([]int{first}, []int{second})
			deals = append(deals, reached{w.walk(g.state), 1.0 / 36})
		}
	}

	equal(t, "decisions", w.decisions, 147_456)
	equal(t, "endings", w.endings, 147_420)
	equal(t, "histories", chanceNodes+w.decisions+w.endings, 294_883)
	equal(t, "distinct views", len(w.views), 24_576)
	// The values of random play cancel out, since one seat wins what the other loses.
	if nashConv := bestResponse(deals, 0) + bestResponse(deals, 1); math.Abs(nashConv-1.561488646384479) > 1e-12 {
		t.Errorf("NashConv of random play is %.15f", nashConv)
	}
}

// node is a decision by seat, or, without children, an ending that seat has won.
type node struct {
	seat, view int
	children   []*node
}

type walker struct {
	t                  *testing.T
	input              game.Input
	views              map[string]int
	decisions, endings int
}

func (w *walker) walk(s game.State) *node {
	turn, ok := s.Turn()
	if !ok {
		w.endings++
		return &node{seat: s.Results()[0].Place - 1}
	}
	w.decisions++
	id := s.Players()[turn.Seat]
	view := s.View(id)
	key := asJSON(w.t, view.Claims) + asJSON(w.t, view.You)
	if _, seen := w.views[key]; !seen {
		w.views[key] = len(w.views)
	}
	n := &node{seat: turn.Seat, view: w.views[key]}
	for _, legal := range view.You.LegalMoves {
		for _, move := range legal.Moves() {
			if move.Type == game.MoveResign {
				continue
			}
			events, err := game.Decide(s, game.Play{Player: id, Move: move}, w.input)
			if err != nil {
				w.t.Fatal(err)
			}
			n.children = append(n.children, w.walk(replay(s, events)))
		}
	}
	return n
}

type reached struct {
	*node
	chance float64
}

// bestResponse is what a seat can expect at best against uniformly random play,
// from nodes that follow the same moves in different deals.
func bestResponse(nodes []reached, seat int) float64 {
	total := 0.0
	switch first := nodes[0]; {
	case first.children == nil:
		for _, n := range nodes {
			total += n.chance * float64(1-2*(n.seat^seat))
		}
	case first.seat != seat:
		for move := range first.children {
			total += bestResponse(after(nodes, move), seat) / float64(len(first.children))
		}
	default:
		byView := map[int][]reached{}
		for _, n := range nodes {
			byView[n.view] = append(byView[n.view], n)
		}
		for _, alike := range byView {
			best := math.Inf(-1)
			for move := range first.children {
				best = max(best, bestResponse(after(alike, move), seat))
			}
			total += best
		}
	}
	return total
}

func after(nodes []reached, move int) []reached {
	next := make([]reached, len(nodes))
	for i, n := range nodes {
		next[i] = reached{n.children[move], n.chance}
	}
	return next
}
