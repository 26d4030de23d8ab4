package solve

import (
	"slices"
	"strings"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/game/bot/internal/odds"
	"github.com/dicecup/dicecup/game/bot/internal/table"
)

const (
	oneDiePasses = 1500
	// slip is how often the opponent is taken to move at random, so that the answer
	// to a move that no good player makes is still a good one.
	slip = 0.002
)

// byDie has a number for each face that a player may hold.
type byDie [odds.Faces]float64

// bidNode is a sequence of bids. Its moves are those that lead to next, and then,
// unless it is the root, the challenge.
type bidNode struct {
	bids     []odds.Bid
	moves    []game.Move
	next     []*bidNode
	learners [odds.Faces]*learner
	// holds is 1 for the two dice that bear out the last bid, and otherwise -1.
	holds  [odds.Faces]byDie
	values [odds.Faces][]float64
}

func oneDie(house *odds.House) table.Table {
	root := grow(house, nil)
	everyDie := byDie{1, 1, 1, 1, 1, 1}
	for pass := 1; pass <= oneDiePasses; pass++ {
		for player := range 2 {
			root.train(player, everyDie, everyDie, float64(pass*pass))
		}
	}
	var text strings.Builder
	for die := range odds.Faces {
		root.write(&text, die)
		for _, opened := range root.next {
			opened.write(&text, die)
		}
	}
	return table.Table(text.String())
}

func grow(house *odds.House, bids []odds.Bid) *bidNode {
	const players, dice = 2, 2
	n := &bidNode{bids: bids}
	var last odds.Bid
	if len(bids) > 0 {
		last = bids[len(bids)-1]
	}
	for _, bid := range house.Raises(last, players, dice) {
		for ; bid.Count <= dice; bid.Count++ {
			n.moves = append(n.moves, bid.Move())
			n.next = append(n.next, grow(house, append(slices.Clone(bids), bid)))
		}
	}
	if len(bids) > 0 {
		n.moves = append(n.moves, game.Move{Type: game.MoveChallenge})
	}
	for die := range odds.Faces {
		n.learners[die], n.values[die] = newLearner(len(n.moves)), make([]float64, len(n.moves))
		for other := range odds.Faces {
			n.holds[die][other] = -1
			if len(bids) > 0 && house.Count(odds.CupOf([]int{die + 1, other + 1}), last.Suit) >= last.Count {
				n.holds[die][other] = 1
			}
		}
	}
	return n
}

// train improves one player's strategy from here on, given how likely each side is
// to come this far with each die, and returns what the player wins with each.
func (n *bidNode) train(player int, own, other byDie, weight float64) (won byDie) {
	if len(n.bids)%2 != player {
		return n.await(player, own, other, weight)
	}
	for move := range n.moves {
		var after byDie
		sign := 1.0
		if move < len(n.next) {
			after = n.next[move].train(player, n.after(move, own, 0), other, weight)
		} else {
			after, sign = n.showdown(other), -1
		}
		for die, value := range after {
			n.values[die][move] = sign * value
		}
	}
	for die, l := range n.learners {
		won[die] = l.learn(n.values[die], weight*own[die])
	}
	return won
}

// await is train at the opponent's turn.
func (n *bidNode) await(player int, own, other byDie, weight float64) (won byDie) {
	for move := range n.moves {
		var after byDie
		if reach := n.after(move, other, slip); move < len(n.next) {
			after = n.next[move].train(player, own, reach, weight)
		} else {
			after = n.showdown(reach)
		}
		for die, value := range after {
			won[die] += value
		}
	}
	return won
}

func (n *bidNode) after(move int, reach byDie, slips float64) byDie {
	for die, l := range n.learners {
		reach[die] *= (1-slips)*l.now[move] + slips/float64(len(n.moves))
	}
	return reach
}

// showdown is what the bidder wins from a challenge, by one player's die.
func (n *bidNode) showdown(other byDie) (won byDie) {
	for die := range won {
		won[die] = dot(n.holds[die][:], other[:])
	}
	return won
}

// write leaves out the sequences that the player's own moves never lead to.
func (n *bidNode) write(text *strings.Builder, die int) {
	chances := n.learners[die].average()
	if len(n.bids) == 0 || chances[len(n.next)] < 1 {
		text.WriteString(table.Line(table.Holding(die+1, n.bids), policyOf(n.moves, chances)))
	}
	for move, next := range n.next {
		if chances[move] == 0 {
			continue
		}
		for _, reply := range next.next {
			reply.write(text, die)
		}
	}
}
