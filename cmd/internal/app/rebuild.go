package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/dicecup/dicecup/store"
	"github.com/dicecup/dicecup/store/localpg"
)

type rebuildCommand struct {
	Database databaseFlags `embed:""`
}

func (c *rebuildCommand) Run(ctx context.Context, logger *slog.Logger) error {
	bars := progressBars{out: io.Discard}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		bars.out = os.Stderr
	}
	return c.Database.withDatabase(ctx, logger, localpg.Attach, func(url string) error {
		totals := map[string]int{}
		err := store.Rebuild(ctx, url, func(what string, done, total int) {
			totals[what] = total
			bars.show(what, done, total)
		})
		bars.clear()
		if err != nil {
			if ctx.Err() != nil {
				return errors.New("the rebuild was interrupted: it is done whole or not at all")
			}
			return err
		}
		fmt.Printf("The rebuild is done. Events replayed: %d. Games rated again: %d.\n", totals["events"], totals["rated games"])
		return nil
	})
}

// progressBars draws a bar for one step after another.
type progressBars struct {
	out  io.Writer
	step string
	bar  *progressbar.ProgressBar
}

func (p *progressBars) show(step string, done, total int) {
	if total == 0 {
		return
	}
	if step != p.step {
		p.clear()
		p.step, p.bar = step, progressbar.NewOptions(total,
			progressbar.OptionSetWriter(p.out),
			progressbar.OptionSetDescription(step),
			progressbar.OptionShowCount(),
			progressbar.OptionSetWidth(20),
			progressbar.OptionThrottle(100*time.Millisecond),
		)
	}
	_ = p.bar.Set(done) // a bar that cannot be drawn is no reason to stop
}

func (p *progressBars) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
