//go:build unix

package app

import (
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/cmd/internal/apptest"
	"github.com/dicecup/dicecup/store/storetest"
)

var readmeGame = regexp.MustCompile("(?s)## Play a game.*?```sh\n(.*?)```")

// playedGame is what the README's script leaves behind.
type playedGame struct {
	path, token string
	output      []string
}

// playReadmeGame runs the README's script, changed only in the server's address.
func playReadmeGame(t *testing.T, server *apptest.Process) playedGame {
	t.Helper()
	const address = "http://127.0.0.1:8080"
	readme, err := os.ReadFile("../../../README.md")
	check(t, err)
	match := readmeGame.FindStringSubmatch(string(readme))
	if match == nil || !strings.Contains(match[1], address) {
		t.Fatalf("the README has no game against %s", address)
	}
	script := strings.ReplaceAll(match[1], address, server.URL) + `echo "/v1/games/$game"; echo "$ada"`
	shell := exec.CommandContext(t.Context(), "sh", "-euc", script)
	shell.Env = append(os.Environ(), "no_proxy=127.0.0.1")
	output, err := shell.CombinedOutput()
	lines := strings.FieldsFunc(string(output), func(r rune) bool { return r == '\n' })
	if err != nil || len(lines) < 2 {
		t.Fatalf("the README's game, which needs sh and curl, failed: %v\n%s", err, output)
	}
	last := len(lines) - 1
	return playedGame{path: lines[last-1], token: lines[last], output: lines[:last-1]}
}

// awaitBoard returns the leaderboard once it lists so many players.
func awaitBoard(t *testing.T, server *apptest.Process, players int) (body string) {
	t.Helper()
	apptest.Eventually(t, "the players are on the leaderboard", func() bool {
		var board struct{ Total int }
		_, body = get(t, server.URL+"/v1/leaderboards/liars-dice", "")
		return json.Unmarshal([]byte(body), &board) == nil && board.Total == players
	})
	return body
}

func TestReadmeGame(t *testing.T) {
	t.Parallel()
	server := apptest.Serve(t, "DATABASE_URL="+storetest.NewDatabase(t))
	output := playReadmeGame(t, server).output

	want := []string{`"status":"active"`, `"face":5`, `"status":"finished"`, `"by":"rating"`}
	if len(output) != len(want) {
		t.Fatalf("the game printed %q, want the view after the join, the bid and the challenge, and the board", output)
	}
	for i, part := range want {
		if !strings.Contains(output[i], part) {
			t.Errorf("answer %d lacks %s: %s", i+1, part, output[i])
		}
	}
	awaitBoard(t, server, 2)
}
