package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/dicecup/dicecup/game"
)

// maxAttempts bounds the retries of a contended write to about two seconds.
const maxAttempts = 200

// intent is a wish to change a game. It may be decided several times, until one
// decision commits on the position that it was made for.
type intent struct {
	// command chooses what to ask of the rules, or refuses. A nil command changes nothing.
	command func(*position) (game.Command, error)
	actor   string
	entropy string
	// moveKey is stored on the last event, if it is not zero.
	moveKey fingerprint
	// commit replaces the shared append for a change that needs a transaction of its own.
	commit func(context.Context, *change) error
}

func always(actor string, command game.Command) intent {
	return intent{actor: actor, command: func(*position) (game.Command, error) { return command, nil }}
}

// change is a decision that is not yet committed.
type change struct {
	before, after position
	events        []game.Event
	actor         string
	moveKey       fingerprint
}

// write is the one way to change a game. It tries the cached state first, which
// makes the usual move a single statement.
func (s *Store) write(ctx context.Context, gameID id, want intent) (position, error) {
	if guess, ok := s.guess(gameID); ok {
		if after, err := s.apply(ctx, guess, want); !errors.Is(err, errConflict) {
			return after, err
		}
	}
	var after position
	err := retry(ctx, func() error {
		at, err := s.current(ctx, gameID)
		if err == nil {
			after, err = s.apply(ctx, at, want)
		}
		return err
	})
	return after, err
}

func (s *Store) guess(gameID id) (position, bool) {
	now, known := s.clock.estimate()
	at := position{snapshot: s.cached(gameID), moment: now}
	if !known || at.state.Version() == 0 {
		return position{}, false
	}
	_, overdue := at.overdue()
	return at, !overdue
}

// apply makes one attempt. It returns errConflict if the position did not hold.
func (s *Store) apply(ctx context.Context, at position, want intent) (position, error) {
	c, err := decide(at, want)
	switch {
	case !at.confirmed && (err != nil || len(c.events) == 0):
		return position{}, errConflict // a refusal or a no-op stands only on a confirmed position
	case err != nil:
		return position{}, err
	case want.commit != nil:
		err = want.commit(ctx, c)
	case len(c.events) > 0:
		err = s.append(ctx, c)
	}
	if err != nil {
		// If the commit's reply was lost, the cache is merely behind, which every use of it checks.
		return position{}, err
	}
	if len(c.events) > 0 {
		s.remember(c.after.snapshot)
		s.announce(c)
	}
	return c.after, nil
}

func decide(at position, want intent) (*change, error) {
	c := &change{before: at, after: at, actor: want.actor, moveKey: want.moveKey}
	command, err := want.command(&c.before)
	if err != nil || command == nil {
		return c, err
	}
	when := at.now.Truncate(time.Millisecond)
	if last := at.state.UpdatedAt(); when.Before(last) {
		when = last
	}
	c.events, err = game.Decide(at.state, command, game.Input{At: when, Seed: at.seed, Entropy: want.entropy})
	if err != nil || len(c.events) == 0 {
		return c, err
	}
	if play, ok := command.(game.Play); ok {
		c.actor = play.Player // which names a bot too
	}
	next := *at.snapshot
	for _, event := range c.events {
		next.state = game.Evolve(next.state, event)
	}
	if at.state.Status() == game.StatusWaiting {
		next.admit(nil) // drops whoever has gone
	}
	if want.moveKey != (fingerprint{}) {
		next.keys = next.keys.with(usedKey{want.moveKey, next.state.Version()})
	}
	c.after = position{snapshot: &next, head: head{version: next.state.Version(), revision: next.revision}, moment: at.moment, confirmed: true}
	return c, nil
}

// announce wakes whoever waits for a committed change.
func (s *Store) announce(c *change) {
	topics := append(make([]id, 0, 12), c.after.id)
	for _, m := range c.before.members {
		if !m.Bot {
			topics = append(topics, m.id)
		}
	}
	if c.before.state.Status() != game.StatusActive {
		for _, m := range c.after.members {
			topics = append(topics, m.id)
		}
	}
	if original := c.after.state.Settings().RematchOf; original != "" && c.before.state.Status() != c.after.state.Status() {
		topics = append(topics, idOf(original))
	}
	s.hint(topics)
	if c.after.onTurn().Bot {
		s.sweepSoon.raise()
	}
}

// retry calls attempt until it returns something other than errConflict.
func retry(ctx context.Context, attempt func() error) error {
	for conflicts := 1; conflicts <= maxAttempts; conflicts++ {
		if err := attempt(); !errors.Is(err, errConflict) {
			return err
		}
		if err := pause(ctx, conflicts); err != nil {
			return err
		}
	}
	return errBusy
}

// pause spreads out rivals that keep meeting. The first conflict costs no wait.
func pause(ctx context.Context, conflicts int) error {
	if conflicts <= 1 {
		return nil
	}
	return sleep(ctx, rand.N(time.Duration(min(conflicts, 20))*time.Millisecond))
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
