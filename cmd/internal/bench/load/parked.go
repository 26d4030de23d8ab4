package load

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"time"
)

// parkedPolls parks two polls for each of many idle games: one on its view, and one on a player's inbox.
func (r *run) parkedPolls(ctx context.Context, at *site) error {
	idle, err := newCrowd(ctx, at, min(r.Clients, r.Parked/2), r.Parked/2, shortest)
	if err != nil {
		return err
	}
	waits, err := idle.longPolls(ctx)
	if err != nil {
		return err
	}
	players, err := newCrowd(ctx, at, r.Clients, r.Games, everyRuleset)
	if err != nil {
		return err
	}
	// A process is slow to give memory back, so its baseline is taken before any
	// poll has parked. Both are taken in play, when garbage has its full share.
	fresh, err := players.play(ctx, r.RoundLength)
	if err != nil {
		return err
	}
	var held int
	without, with, err := r.compare(ctx, players.play, func(ctx context.Context, d time.Duration) (result sample, err error) {
		err = at.whileParked(ctx, waits, func() error {
			heldNow, err := at.connectionsHeld(ctx)
			if held = max(held, heldNow); err == nil {
				result, err = players.play(ctx, d)
			}
			return err
		})
		return result, err
	})
	if err != nil {
		return err
	}
	without.memory = fresh.memory
	r.heading("Moves beside %d parked polls", len(waits))
	r.row("without", without)
	r.row("with", with)
	r.atLeast("moves a second, times those without", with.rate()/without.rate(), 0.8)
	r.atMost("KiB of resident memory for each poll", (float64(with.memory)-float64(without.memory))/1024/float64(len(waits)), 40)
	r.atMost("database connections held", float64(held), 0)
	return nil
}

func (c *crowd) longPolls(ctx context.Context) ([]request, error) {
	waits := make([][]request, len(c.tables))
	err := c.eachClient(ctx, func(_ context.Context, i int, conn *client) error {
		for _, t := range c.tables[i] {
			for seat, path := range []string{t.path(), "/v1/me/inbox"} {
				wait, err := conn.unchanged(get(path+"?wait=60", t.players[seat].Token))
				if err != nil {
					return err
				}
				waits[i] = append(waits[i], wait)
			}
		}
		return nil
	})
	return slices.Concat(waits...), err
}

func (s *site) connectionsHeld(ctx context.Context) (held int, err error) {
	err = s.db.QueryRow(ctx, `
		SELECT count(*) FROM pg_stat_activity
		WHERE datname = current_database() AND backend_type = 'client backend' AND state <> 'idle' AND xact_start < now() - interval '500 ms'`,
	).Scan(&held)
	return held, err
}

// whileParked does work while the polls wait, and fails if any of them was answered.
func (s *site) whileParked(ctx context.Context, waits []request, work func() error) error {
	const arrivingAtOnce = 100
	var parked []*client
	defer func() {
		for _, conn := range parked {
			conn.close()
		}
		time.Sleep(time.Second) // for the server to let go of them
	}()
	for arrivals := range slices.Chunk(waits, arrivingAtOnce) {
		for _, wait := range arrivals {
			conn, err := dial(ctx, s.server.URL)
			if err != nil {
				return fmt.Errorf("connection %d, for which ulimit -n may be too low: %w", len(parked)+1, err)
			}
			parked = append(parked, conn)
			if err := conn.send(wait); err != nil {
				return err
			}
		}
		time.Sleep(40 * time.Millisecond)
	}
	time.Sleep(time.Second)
	if err := work(); err != nil {
		return err
	}
	return noneAnswered(parked)
}

func noneAnswered(parked []*client) error {
	end := time.Now().Add(500 * time.Millisecond)
	outcomes := make(chan error, len(parked))
	for _, conn := range parked {
		go func() {
			_ = conn.conn.SetDeadline(end) // if this fails, so does the read
			_, err := conn.receive(http.StatusNotModified)
			outcomes <- err
		}()
	}
	for range parked {
		if err := <-outcomes; !errors.Is(err, os.ErrDeadlineExceeded) {
			return errors.Join(errors.New("a poll did not stay parked"), err)
		}
	}
	return nil
}
