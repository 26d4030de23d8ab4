package bayes

import (
	"math"

	"github.com/dicecup/dicecup/game/bot/internal/odds"
)

// How another player is taken to play, whoever they are. A more trusting model wins
// more from weak players, and loses more to one who sets out to mislead it.
const (
	// bluffShare of bids have nothing to do with the bidder's cup.
	bluffShare = 0.45
	// caution is how strongly the other bids favour what is likely, and fondness how
	// much each die of a suit adds to its appeal besides.
	caution, fondness = 20, 0.4
	// A bid that looks as likely as doubtPoint is challenged half the time, and the
	// change from trust to doubt takes a few times doubtWidth.
	doubtPoint, doubtWidth = 0.41, 0.14
	// whim is the least chance of a challenge, and of a raise.
	whim = 0.09
)

// byHeld has a number for each count that one cup can add to a bid.
type byHeld [odds.MaxDice + 1]float64

// rival is another player who is still in: the cups that they may hold, and how
// likely each is.
type rival struct {
	house   odds.House
	seat    int
	rolls   []odds.Roll
	weights []float64
	// hidden gives the total of all cups but the rival's, as it looks to them.
	hidden   func(odds.Suit) odds.Spread
	counts   map[odds.Suit][]uint8
	outlooks map[odds.Bid]*outlook
}

// outlook is how one bid looks to a rival.
type outlook struct {
	// held is what each of the rival's rolls adds to the bid.
	held []uint8
	// doubt is the chance that they challenge it, and appeal their wish to make it.
	doubt, appeal byHeld
	// following is its appeal after a bid of the same suit, which they credit with one more die.
	following byHeld
}

func newRival(house odds.House, seat int, rolls []odds.Roll, hidden func(odds.Suit) odds.Spread) *rival {
	r := &rival{
		house: house, seat: seat, rolls: rolls, hidden: hidden,
		weights: make([]float64, len(rolls)), counts: map[odds.Suit][]uint8{}, outlooks: map[odds.Bid]*outlook{},
	}
	for i, roll := range rolls {
		r.weights[i] = roll.Chance
	}
	return r
}

func (r *rival) held(suit odds.Suit) []uint8 {
	held, ok := r.counts[suit]
	if !ok {
		held = make([]uint8, len(r.rolls))
		for i := range r.rolls {
			held[i] = uint8(r.house.Count(r.rolls[i].Cup, suit))
		}
		r.counts[suit] = held
	}
	return held
}

func (r *rival) outlook(bid odds.Bid) *outlook {
	o, ok := r.outlooks[bid]
	if ok {
		return o
	}
	o = &outlook{held: r.held(bid.Suit)}
	hidden := r.hidden(bid.Suit)
	for held := range o.doubt {
		chance := hidden.AtLeast(bid.Count - held)
		o.doubt[held] = whim + (1-2*whim)/(1+math.Exp((chance-doubtPoint)/doubtWidth))
		o.appeal[held] = math.Exp(caution*chance + fondness*float64(held))
		o.following[held] = math.Exp(caution*hidden.AtLeast(bid.Count-held-1) + fondness*float64(held))
	}
	r.outlooks[bid] = o
	return o
}

// appeal gives what each roll adds to a bid, and by that the wish to make it after the last.
func (r *rival) appeal(last, bid odds.Bid) ([]uint8, *byHeld) {
	o := r.outlook(bid)
	if bid.Suit == last.Suit {
		return o.held, &o.following
	}
	return o.held, &o.appeal
}

// raising is a rival's choice among the bids that may follow one.
type raising struct {
	rival *rival
	last  odds.Bid
	// A roll makes a bid with the chance bluff + appeal × honest.
	bluff, honest []float64
}

// raising weighs each roll by the chance that it raises the last bid at all.
func (r *rival) raising(weights []float64, last odds.Bid, raises []odds.Bid) raising {
	bluff, honest := make([]float64, len(weights)), make([]float64, len(weights))
	for _, raise := range raises {
		held, appeal := r.appeal(last, raise)
		for i, count := range held {
			honest[i] += appeal[count]
		}
	}
	copy(bluff, weights)
	if last.Count > 0 {
		o := r.outlook(last)
		for i, held := range o.held {
			bluff[i] *= 1 - o.doubt[held]
		}
	}
	for i, raised := range bluff {
		bluff[i], honest[i] = raised*bluffShare/float64(len(raises)), raised*(1-bluffShare)/honest[i]
	}
	return raising{r, last, bluff, honest}
}

// chose writes the weight of each roll together with its making one bid.
func (c raising) chose(bid odds.Bid, weights []float64) {
	held, appeal := c.rival.appeal(c.last, bid)
	for i, count := range held {
		weights[i] = c.bluff[i] + c.honest[i]*appeal[count]
	}
}

// observe applies Bayes's rule to a bid that the rival made after the last.
func (r *rival) observe(last, bid odds.Bid, raises []odds.Bid) {
	if len(raises) == 0 {
		return // a way of raising that is not known here
	}
	r.raising(r.weights, last, raises).chose(bid, r.weights)
	total := sum(r.weights)
	for i := range r.weights {
		r.weights[i] /= total
	}
}

// thinned stands for the rival with no more than so many rolls, picked at even steps
// through their weights.
func (r *rival) thinned(most int) *rival {
	if len(r.rolls) <= most {
		return r
	}
	var rolls []odds.Roll
	step := 1 / float64(most)
	owed := step / 2
	for i, weight := range r.weights {
		if owed += weight; owed >= step {
			kept := math.Floor(owed/step) * step
			rolls = append(rolls, odds.Roll{Cup: r.rolls[i].Cup, Chance: kept})
			owed -= kept
		}
	}
	return newRival(r.house, r.seat, rolls, r.hidden)
}

// tally adds up the weights of the rolls that hold each count.
func tally(held []uint8, weights []float64) (total byHeld) {
	for i, count := range held {
		total[count] += weights[i]
	}
	return total
}

func sum(values []float64) float64 {
	total := 0.0
	for _, value := range values {
		total += value
	}
	return total
}
