package boards

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// A row of score_counts covers a band of 64 scores.
const (
	bandBits  = 6
	bandWidth = 1 << bandBits
)

// locate returns a score's band and its index there, also for a negative score.
func locate(score int32) (band, index int32) {
	return score >> bandBits, score & (bandWidth - 1)
}

type boardBand struct {
	Board
	band int32
}

// countChanges gathers what one transaction adds to score_counts.
type countChanges map[boardBand]*[bandWidth]int32

func (c countChanges) add(board Board, score, players int32) {
	band, index := locate(score)
	key := boardBand{board, band}
	if c[key] == nil {
		c[key] = new([bandWidth]int32)
	}
	c[key][index] += players
}

const addCounts = `
	INSERT INTO score_counts AS c (ruleset, period, measure, band, players)
	VALUES ($1, $2, $3, $4, $5)
	ON CONFLICT (ruleset, period, measure, band) DO UPDATE
	SET players = ARRAY(SELECT unnest(c.players) + unnest(excluded.players))`

func (c countChanges) save(ctx context.Context, tx pgx.Tx) error {
	var batch pgx.Batch
	for key, players := range c {
		if *players != [bandWidth]int32{} {
			batch.Queue(addCounts, key.Ruleset, string(key.Period), string(key.By), key.band, players[:])
		}
	}
	return tx.SendBatch(ctx, &batch).Close()
}

// histogram is how many players have each score on one board, by band.
type histogram map[int32]countedBand

type countedBand struct {
	players []int32
	total   int
}

func (h histogram) put(band int32, players []int32) {
	h[band] = countedBand{players, sum(players)}
}

func (h histogram) total() int {
	total := 0
	for _, counted := range h {
		total += counted.total
	}
	return total
}

// rank is one more than the number of players with a higher score.
func (h histogram) rank(score int32) int {
	own, index := locate(score)
	rank := 1
	for band, counted := range h {
		switch {
		case band > own:
			rank += counted.total
		case band == own:
			rank += sum(counted.players[index+1:])
		}
	}
	return rank
}

func sum(counts []int32) int {
	total := 0
	for _, n := range counts {
		total += int(n)
	}
	return total
}
