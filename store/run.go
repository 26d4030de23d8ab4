package store

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const ratingInterval = 200 * time.Millisecond

// job is background work that every replica does.
type job struct {
	name  string
	every time.Duration
	soon  signal // runs it early; may be nil
	run   func(context.Context) error
}

// Run keeps the heartbeat, ends overdue turns, plays for bots, applies results to
// ratings, delivers notices and wakes waiting calls. It returns once ctx has ended.
func (s *Store) Run(ctx context.Context) {
	s.reportSurvey(ctx)
	jobs := []job{
		{name: "probe", every: probeInterval, run: s.probe},
		{name: "heartbeat", every: heartbeatInterval, run: s.beat},
		{name: "sweep", every: sweepInterval, soon: s.sweepSoon, run: untilDone(s.sweep)},
		{name: "ratings", every: ratingInterval, run: untilDone(s.applyRatings)},
		{name: "send hints", every: time.Hour, soon: s.hints.ready, run: s.sendHints},
		{name: "recheck games", every: recheckInterval, run: s.rechecker(gameTopic, gamesPerRecheck, s.gameMarks)},
		{name: "recheck inboxes", every: recheckInterval, run: s.rechecker(inboxTopic, inboxesPerRecheck, s.inboxMarks)},
		{name: "forget keys", every: time.Minute, run: untilDone(s.forgetKeys)},
	}
	if s.hints.source != nil {
		jobs = append(jobs, job{name: "listen for hints", every: time.Second, run: s.listen})
	}
	if s.deliver != nil {
		for range couriers {
			jobs = append(jobs, job{name: "deliver", every: deliveryInterval, run: untilDone(s.deliverDue)})
		}
	}
	var running sync.WaitGroup
	for _, j := range jobs {
		running.Go(func() { s.keepDoing(ctx, j) })
	}
	running.Wait()
}

// keepDoing logs a failing job once a minute, so that an outage does not flood the log.
func (s *Store) keepDoing(ctx context.Context, j job) {
	ticker := time.NewTicker(j.every)
	defer ticker.Stop()
	failures, complaints := s.jobFailures.WithLabelValues(j.name), rate.Sometimes{Interval: time.Minute}
	for {
		if err := j.run(ctx); err != nil && ctx.Err() == nil {
			failures.Inc()
			level := slog.LevelError
			if Unavailable(err) {
				level = slog.LevelWarn
			}
			complaints.Do(func() {
				s.log.Log(ctx, level, "background work failed and will be tried again", "job", j.name, "error", err)
			})
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-j.soon:
		}
	}
}

// untilDone repeats a bounded step for as long as it reports more to do.
func untilDone(step func(context.Context) (more bool, err error)) func(context.Context) error {
	return func(ctx context.Context) error {
		for {
			if more, err := step(ctx); err != nil || !more {
				return err
			}
		}
	}
}
