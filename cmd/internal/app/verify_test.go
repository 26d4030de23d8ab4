//go:build unix

package app

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dicecup/dicecup/cmd/internal/apptest"
	"github.com/dicecup/dicecup/store/storetest"
)

func expectStory(t *testing.T, command apptest.Command) string {
	t.Helper()
	p := command.Start(t)
	if status := p.Wait(); status != 0 || p.Stderr() != "" || !strings.Contains(p.Stdout(), "The record holds") {
		t.Errorf("status %d, want 0 and a story", status)
	}
	return p.Stdout()
}

func verifying(source string, env ...string) apptest.Command {
	return apptest.Command{Args: []string{"verify", source}, Env: env}
}

func TestVerifyAPrivateGame(t *testing.T) {
	t.Parallel()
	server := apptest.Serve(t, "DATABASE_URL="+storetest.NewDatabase(t))
	token := create[struct{ Token string }](t, server.URL+"/v1/players", "", `{"name": "Ada"}`).Token
	game := server.URL + "/v1/games/" + create[struct{ ID string }](t, server.URL+"/v1/games", token, `{"ruleset": "mia", "bots": ["easy"]}`).ID
	signedIn := "DICECUP_TOKEN=" + token
	expectOneLine(t, verifying(game+"/record", signedIn), exitFailure, "409", "only a finished game")

	_, _, err := send(t, http.MethodPost, game+"/moves", token, `{"type": "resign"}`)
	check(t, err)
	expectOneLine(t, verifying(game+"/record"), exitFailure, "404", "it is private", "--token")
	expectOneLine(t, verifying(game, signedIn), exitFailure, "/v1/games/ID/record")
	story := expectStory(t, verifying(game+"/record", signedIn))
	_, record := get(t, game+"/record", token)
	server.Stop()

	file := filepath.Join(t.TempDir(), "record.json")
	expectOneLine(t, verifying(file), exitFailure, "there is no file")
	check(t, os.WriteFile(file, []byte(record), 0o600))
	if got := expectStory(t, verifying(file)); got != story || !strings.Contains(story, "Ada resigns") {
		t.Errorf("from the file:\n%s\nfrom the URL:\n%s", got, story)
	}
	check(t, os.WriteFile(file, []byte(strings.Replace(record, `"dice":[`, `"dice":[1,`, 1)), 0o600))
	expectOneLine(t, verifying(file), exitFailure, "event 6: dice_rolled has dice [1,")
	expectOneLine(t, verifying("-"), exitFailure, "the record is empty")
}

func TestVerifyMakesARefusalSafeToPrint(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"detail": "a\u001b[2Jb"}`, http.StatusForbidden)
	}))
	defer server.Close()
	expectOneLine(t, verifying(server.URL), exitFailure, "403 Forbidden: a�[2Jb")
}

func TestFetchingGivesUpOnAStalledBody(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, "{")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}))
	defer server.Close()
	body, err := fetchRecord(t.Context(), server.URL, "", 100*time.Millisecond)
	if err == nil {
		defer body.Close()
		_, err = io.ReadAll(body)
	}
	if err == nil || !strings.Contains(err.Error(), "deadline exceeded") && !strings.Contains(err.Error(), "Timeout") {
		t.Errorf("got %v, want a time-out", err)
	}
}
