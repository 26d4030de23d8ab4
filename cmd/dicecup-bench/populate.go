package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/dicecup/dicecup/cmd/internal/bench/population"
)

const minPlayers, maxPlayers = 1000, 100_000_000

// populationFlags read no environment variable: DATABASE_URL is likely to name
// a database in use.
type populationFlags struct {
	Players     int    `default:"1000000" help:"How many players to make up."`
	DatabaseURL string `xor:"database" placeholder:"URL" help:"A database with no players, or one that populate has filled. Without one, a private PostgreSQL is run."`
	DataDir     string `xor:"database" placeholder:"DIR" help:"Where the private PostgreSQL keeps its data, by default dicecup-bench in your cache folder."`
}

// withDatabase keeps a private PostgreSQL's data, so that one command can use
// what another made.
func (f populationFlags) withDatabase(ctx context.Context, use func(url string) error) error {
	if f.Players < minPlayers || f.Players > maxPlayers {
		return fmt.Errorf("--players must be from %d to %d", minPlayers, maxPlayers)
	}
	if f.DatabaseURL != "" {
		return use(f.DatabaseURL)
	}
	if f.DataDir == "" {
		cache, err := os.UserCacheDir()
		if err != nil {
			return fmt.Errorf("%w: give --data-dir", err)
		}
		f.DataDir = filepath.Join(cache, "dicecup-bench")
	}
	fmt.Fprintf(os.Stderr, "The data is in %s, and stays there until you delete it.\n", f.DataDir)
	return withLocalDatabase(ctx, f.DataDir, use)
}

type populateCommand struct {
	Population populationFlags `embed:""`
}

func (c *populateCommand) Run(ctx context.Context) error {
	return c.Population.withDatabase(ctx, func(url string) error {
		start := time.Now()
		p, err := population.Fill(ctx, url, c.Population.Players, os.Stderr)
		if err != nil {
			return err
		}
		fmt.Printf("%d players with %d rated games of %s, all on %s, ready in %v.\n",
			p.Players, p.Games, population.Ruleset, p.Day.Format(time.DateOnly), time.Since(start).Round(time.Second))
		return nil
	})
}
