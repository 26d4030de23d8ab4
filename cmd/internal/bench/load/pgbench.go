package load

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// The least that an event store does for a move. Each client has its own games and knows their versions.
const (
	bareTables = `
		DROP TABLE IF EXISTS bare_games, bare_events;
		CREATE TABLE bare_games (id integer PRIMARY KEY, version integer NOT NULL) WITH (fillfactor = 70);
		CREATE TABLE bare_events (game_id integer, seq integer, data json NOT NULL, PRIMARY KEY (game_id, seq));
		INSERT INTO bare_games SELECT id, 0 FROM generate_series(0, %d) AS id`
	nextMove = `
\set game :client_id * :games + :step % :games
\set version :step / :games
\set step :step + 1
`
	bareUpdate = `UPDATE bare_games SET version = version + 1 WHERE id = :game AND version = :version`
	bareEvent  = `'{"seq": 9, "type": "claimed", "seat": 0, "count": 3, "face": 2}'`

	// asTransaction is the baseline. asStatement does the same in one round trip, and is shown as the ceiling.
	asTransaction = "BEGIN;\n" + bareUpdate + ";\nINSERT INTO bare_events VALUES (:game, :version, " + bareEvent + ");\nCOMMIT;\n"
	asStatement   = "WITH moved AS (" + bareUpdate + " RETURNING *) INSERT INTO bare_events SELECT id, version, " + bareEvent + " FROM moved;\n"
)

var (
	pgbenchCount = regexp.MustCompile(`transactions actually processed: (\d+)`)
	pgbenchRate  = regexp.MustCompile(`tps = ([\d.]+)`)
)

func findPgbench() (string, error) {
	// Debian's pgbench in PATH is a wrapper, which fails without the real one.
	if installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/pgbench"); len(installed) > 0 {
		return installed[len(installed)-1], nil
	}
	path, err := exec.LookPath("pgbench")
	if err != nil {
		return "", errors.New("the baseline needs pgbench, which comes with PostgreSQL: put it in PATH")
	}
	return path, nil
}

// pgbench is the baseline for moves, in the site's own database.
func (s *site) pgbench(move string, clients, games int) contender {
	gamesEach := (games + clients - 1) / clients
	return func(ctx context.Context, d time.Duration) (sample, error) {
		program, err := findPgbench()
		if err != nil {
			return sample{}, err
		}
		logs, err := os.MkdirTemp("", "dicecup-pgbench-")
		if err != nil {
			return sample{}, err
		}
		defer os.RemoveAll(logs)
		if _, err := s.db.Exec(ctx, fmt.Sprintf(bareTables, clients*gamesEach)); err != nil {
			return sample{}, err
		}
		command := exec.CommandContext(ctx, program, "--no-vacuum", "--protocol=prepared", "--file=-",
			fmt.Sprint("--client=", clients), fmt.Sprint("--jobs=", min(clients, runtime.NumCPU())), fmt.Sprint("--time=", math.Ceil(d.Seconds())),
			"--define=step=0", fmt.Sprint("--define=games=", gamesEach),
			"--log", "--sampling-rate=0.1", "--log-prefix="+filepath.Join(logs, "log"), s.databaseURL)
		command.Stdin = strings.NewReader(nextMove + move)
		var output []byte
		result, err := measure(ctx, s.server, func() (err error) {
			output, err = command.CombinedOutput()
			return err
		})
		if err != nil {
			return sample{}, fmt.Errorf("pgbench: %w: %s", err, output)
		}
		return s.readPgbench(ctx, result.cpu, output, logs)
	}
}

func (s *site) readPgbench(ctx context.Context, cpu cpuTimes, output []byte, logs string) (sample, error) {
	count, rate := pgbenchCount.FindSubmatch(output), pgbenchRate.FindSubmatch(output)
	if count == nil || rate == nil {
		return sample{}, fmt.Errorf("pgbench printed no rate: %s", output)
	}
	result := sample{cpu: cpu}
	result.count, _ = strconv.Atoi(string(count[1]))
	perSecond, _ := strconv.ParseFloat(string(rate[1]), 64) // which leaves out the time to connect
	result.elapsed = time.Duration(float64(result.count) / perSecond * float64(time.Second))

	var stored int
	if err := s.db.QueryRow(ctx, `SELECT count(*) FROM bare_events`).Scan(&stored); err != nil || stored != result.count {
		return sample{}, errors.Join(err, fmt.Errorf("pgbench stored %d events in %d commits", stored, result.count))
	}
	files, _ := filepath.Glob(filepath.Join(logs, "log*"))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return sample{}, err
		}
		for line := range strings.Lines(string(text)) {
			var client, transaction, microseconds int
			if _, err := fmt.Sscan(line, &client, &transaction, &microseconds); err != nil {
				return sample{}, fmt.Errorf("pgbench logged %q: %w", line, err)
			}
			result.timings = append(result.timings, time.Duration(microseconds)*time.Microsecond)
		}
	}
	// Left behind, the tables would be vacuumed during the server's turn.
	_, err := s.db.Exec(ctx, `DROP TABLE bare_games, bare_events`)
	return result, err
}
