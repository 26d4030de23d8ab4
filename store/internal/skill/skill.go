// Package skill is the OpenSkill rating arithmetic: the Plackett-Luce model of
// Weng and Lin, "A Bayesian Approximation Method for Online Ranking" (2011),
// for games in which everyone plays alone.
package skill

import "math"

const (
	startMu    = 25.0
	startSigma = startMu / 3
	beta       = startMu / 6   // how far one game's performance strays from skill
	tau        = startMu / 300 // doubt added before each game, so that ratings keep moving
	kappa      = 0.0001        // the least share of its variance that a game leaves
)

// Skill is a belief about a player's strength, as a normal distribution.
type Skill struct {
	Mu, Sigma float64
}

// Newcomer returns the skill of a player with no games.
func Newcomer() Skill {
	return Skill{Mu: startMu, Sigma: startSigma}
}

// Rating is the number that players see: a cautious estimate, 1000 at first.
func (s Skill) Rating() int32 {
	return int32(math.Round(1000 + 40*(s.Mu-3*s.Sigma)))
}

// Update returns the players' skills after a game in which before[i] took
// places[i]. A lower place is better, and equal places are a draw.
func Update(before []Skill, places []int32) []Skill {
	after := plackettLuce(before, places, tau)
	for i := range after {
		after[i].Sigma = min(after[i].Sigma, before[i].Sigma)
	}
	return after
}

// plackettLuce reads a result as a series of contests, one for each place,
// among the players who took that place or a worse one.
func plackettLuce(before []Skill, places []int32, drift float64) []Skill {
	variances := make([]float64, len(before))
	var total float64
	for i, s := range before {
		variances[i] = s.Sigma*s.Sigma + drift*drift
		total += variances[i] + beta*beta
	}
	scale := math.Sqrt(total)
	strengths := make([]float64, len(before))
	for i, s := range before {
		strengths[i] = math.Exp(s.Mu / scale)
	}
	contests := contestsFor(places, strengths)

	after := make([]Skill, len(before))
	for i, s := range before {
		var surprise, information float64
		for q, c := range contests {
			if places[q] > places[i] {
				continue
			}
			chance := strengths[i] / c.strength
			information += chance * (1 - chance) / c.sharedBy
			if q == i {
				surprise += (1 - chance) / c.sharedBy
			} else {
				surprise -= chance / c.sharedBy
			}
		}
		sigma := math.Sqrt(variances[i])
		shrink := sigma / scale * variances[i] / total * information
		after[i] = Skill{
			Mu:    s.Mu + variances[i]/scale*surprise,
			Sigma: sigma * math.Sqrt(max(1-shrink, kappa)),
		}
	}
	return after
}

type contest struct {
	strength float64 // of everyone who took part
	sharedBy float64 // how many players took the place
}

func contestsFor(places []int32, strengths []float64) []contest {
	contests := make([]contest, len(places))
	for q, place := range places {
		for i, other := range places {
			if other >= place {
				contests[q].strength += strengths[i]
			}
			if other == place {
				contests[q].sharedBy++
			}
		}
	}
	return contests
}
