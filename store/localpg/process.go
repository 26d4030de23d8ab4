package localpg

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"time"
)

const (
	// startTimeout leaves room for replaying the log after a crash.
	startTimeout = 10 * time.Minute
	stopTimeout  = time.Minute
	// lingerTimeout is how long the children of a dead postmaster may take to notice.
	lingerTimeout = 10 * time.Second
)

// postmaster is one run of PostgreSQL's main process.
type postmaster struct {
	cmd    *exec.Cmd
	log    *serverLog
	exited chan struct{}
	err    error // set before exited is closed
}

// start runs PostgreSQL and waits until it takes connections.
func (c *cluster) start(ctx context.Context) (*postmaster, error) {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for patience := time.Now().Add(lingerTimeout); ; {
		if err := c.reclaim(ctx); err != nil {
			return nil, err
		}
		p, err := c.launch(ctx)
		if err != nil {
			return nil, fmt.Errorf("cannot run PostgreSQL: %w", err)
		}
		if err = c.awaitReady(ctx, p); err == nil {
			return p, nil
		}
		_ = c.stop(p) // err says more than the exit status would
		if !p.log.blamesEarlierRun() || time.Now().After(patience) || !pause(ctx, 10*pollInterval) {
			return nil, fmt.Errorf("PostgreSQL did not start in %s: %w", c.dir, err)
		}
	}
}

func (c *cluster) launch(ctx context.Context) (*postmaster, error) {
	// Stopping is ours to do: a context would kill it with no checkpoint.
	cmd := command(context.WithoutCancel(ctx), c.account, c.binDir, "postgres", c.arguments()...)
	defer closeShared(cmd)
	if err := c.account.passPath(cmd, "-D", c.dir.data()); err != nil {
		return nil, err
	}
	p := &postmaster{cmd: cmd, log: &serverLog{logger: c.logger}, exited: make(chan struct{})}
	cmd.Stderr = p.log
	cmd.WaitDelay = lingerTimeout
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	untie, err := tieToThisProcess(ctx, cmd.Process.Pid)
	if err != nil {
		return nil, errors.Join(err, cmd.Process.Kill(), cmd.Wait())
	}
	go func() {
		p.err = cmd.Wait()
		untie()
		close(p.exited)
	}()
	return p, nil
}

func (c *cluster) arguments() []string {
	settings := map[string]string{
		// Errors go to the client that caused them. In the log, their
		// statements and details could show dice.
		"log_min_messages":        "log",
		"log_min_error_statement": "panic",
		"log_error_verbosity":     "terse",
		"log_checkpoints":         "off",
		"log_line_prefix":         "",
	}
	maps.Copy(settings, c.settings)
	maps.Copy(settings, c.endpoint.settings)
	args := []string{"-c", c.marker()}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		args = append(args, "-c", name+"="+settings[name])
	}
	return args
}

func (c *cluster) awaitReady(ctx context.Context, p *postmaster) error {
	for {
		if pid, ready := c.dir.postmaster(); ready && pid == p.cmd.Process.Pid {
			p.log.forward(true)
			return c.dir.publishURL(c.endpoint.url)
		}
		select {
		case <-p.exited:
			return fmt.Errorf("%s (%s)", p.log.lastComplaint(), p.cmd.ProcessState)
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

// stop asks for a fast shutdown, and kills a PostgreSQL that does not answer.
func (c *cluster) stop(p *postmaster) error {
	p.log.forward(false)
	select {
	case <-p.exited:
		return nil
	default:
	}
	_ = interrupt(c.binDir, p.cmd.Process.Pid) // it may have just exited; the timer covers the rest
	select {
	case <-p.exited:
	case <-time.After(stopTimeout):
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
	if p.err != nil {
		return fmt.Errorf("PostgreSQL did not stop cleanly: %w", p.err)
	}
	return nil
}

// supervise keeps PostgreSQL running until ctx ends, and then stops it.
func (c *cluster) supervise(ctx context.Context, p *postmaster) error {
	for {
		select {
		case <-ctx.Done():
			return c.stop(p)
		case <-p.exited:
		}
		c.logger.Error("PostgreSQL has stopped; starting it again", "status", p.cmd.ProcessState.String())
		if p = c.restart(ctx); p == nil {
			return nil
		}
	}
}

// restart returns nil if ctx ends before PostgreSQL is back.
func (c *cluster) restart(ctx context.Context) *postmaster {
	for wait := pollInterval; pause(ctx, wait); wait = restartPause {
		p, err := c.start(ctx)
		if err == nil {
			c.logger.Info("PostgreSQL is running again")
			return p
		}
		if ctx.Err() == nil {
			c.logger.Error("PostgreSQL could not be started", "error", err)
		}
	}
	return nil
}
