package store

import (
	"context"
	"sort"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	heartbeatInterval = 500 * time.Millisecond
	// shortestOutage is the gap in the heartbeat from which time is given back.
	shortestOutage = 5 * time.Second
)

// moment is a time on the database's clock, and the outages recorded by then.
type moment struct {
	now     time.Time
	outages []outage
}

type outage struct{ Start, End time.Time }

// deadline returns when a clock runs out that started at since and stood still in outages.
func (m moment) deadline(since time.Time, allowed time.Duration) time.Time {
	deadline := since.Add(allowed)
	for _, gap := range m.outages[m.outagesEndedBy(since):] {
		if !gap.Start.Before(deadline) {
			break
		}
		deadline = deadline.Add(min(gap.End.Sub(gap.Start), gap.End.Sub(since)))
	}
	return deadline.Truncate(time.Millisecond)
}

// asOf returns an earlier moment.
func (m moment) asOf(then time.Time) moment {
	return moment{now: then, outages: m.outages[:m.outagesEndedBy(then)]}
}

func (m moment) outagesEndedBy(t time.Time) int {
	return sort.Search(len(m.outages), func(i int) bool { return m.outages[i].End.After(t) })
}

// pulse is what every look-up also reads of the cluster's shared row.
type pulse struct {
	now         time.Time
	fresh       bool // the heartbeat is recent, so every outage so far is recorded
	outages     int
	revocations int64
	asked       time.Time // on this machine's clock
}

// reading is the latest pulse, with the outages that it counts.
type reading struct {
	moment
	revocations     int64
	asked, answered time.Time
}

// clock estimates the database's clock between look-ups. The estimate only
// proposes: append_changes checks each write against the real clock.
type clock struct{ latest atomic.Pointer[reading] }

func (c *clock) estimate() (moment, bool) {
	last := c.latest.Load()
	if last == nil {
		return moment{}, false
	}
	return moment{now: last.now.Add(time.Since(last.answered)), outages: last.outages}, true
}

// observe sets the clock from a fresh pulse.
func (s *Store) observe(ctx context.Context, p pulse) (moment, error) {
	next := &reading{moment: moment{now: p.now.UTC()}, revocations: p.revocations, asked: p.asked, answered: time.Now()}
	if last := s.clock.latest.Load(); last != nil {
		next.outages = last.outages
	}
	if len(next.outages) != p.outages {
		rows, _ := s.pool.Query(ctx, `SELECT started_at, ended_at FROM outages WHERE number <= $1 ORDER BY number`, p.outages)
		var err error
		if next.outages, err = pgx.CollectRows(rows, pgx.RowToStructByPos[outage]); err != nil {
			return moment{}, err
		}
		defer s.watchers.wakeAll() // deadlines have moved
	}
	s.clock.set(*next)
	return next.moment, nil
}

// set ignores a reading that a later one has overtaken. A slow answer tells only
// that the time is within its round trip, so it does not set the clock back.
func (c *clock) set(r reading) {
	for {
		last, next := c.latest.Load(), r
		if last != nil {
			if last.asked.After(r.asked) {
				return
			}
			ahead := last.now.Add(r.answered.Sub(last.answered)).Sub(r.now)
			next.now = r.now.Add(min(max(ahead, 0), r.answered.Sub(r.asked)))
		}
		if c.latest.CompareAndSwap(last, &next) {
			return
		}
	}
}

// beat records that a replica can serve, and an outage if none could for a while.
func (s *Store) beat(ctx context.Context) error {
	p := pulse{fresh: true, asked: time.Now()}
	var statements pgx.Batch
	statements.Queue(`SELECT FROM cluster FOR UPDATE`)
	statements.Queue(`
		WITH gap AS (
			INSERT INTO outages (number, started_at, ended_at)
			SELECT outages + 1, heartbeat, game_clock() FROM cluster WHERE game_clock() - heartbeat >= $1
			RETURNING number
		)
		UPDATE cluster SET heartbeat = greatest(heartbeat, game_clock()), outages = outages + (SELECT count(*) FROM gap)
		RETURNING game_clock(), outages, revocations`, shortestOutage,
	).QueryRow(func(row pgx.Row) error { return row.Scan(&p.now, &p.outages, &p.revocations) })
	if err := s.pool.SendBatch(ctx, &statements).Close(); err != nil {
		return err
	}
	_, err := s.observe(ctx, p)
	return err
}

// now reads the database's clock.
func (s *Store) now(ctx context.Context) (moment, error) {
	at, err := s.lookUps.Do(ctx, id{})
	return at.moment, err
}
