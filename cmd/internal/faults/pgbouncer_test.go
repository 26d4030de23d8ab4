//go:build unix

package faults

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dicecup/dicecup/cmd/internal/apptest"
	"github.com/dicecup/dicecup/store/storetest"
)

// Taking connections in turn brings out whatever depends on a session.
const pgBouncerSettings = `[databases]
dicecup = host=%s port=%d dbname=%s user=%s password='%s'
[pgbouncer]
unix_socket_dir = %s
auth_type = any
pool_mode = transaction
default_pool_size = 8
min_pool_size = 4
server_round_robin = 1
`

func findPgBouncer(t *testing.T) string {
	for _, name := range []string{"pgbouncer", "/usr/sbin/pgbouncer"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("PgBouncer is not installed, and CI must test with it")
	}
	t.Skip("PgBouncer is not installed (Debian: apt install pgbouncer)")
	return ""
}

// startPgBouncer returns the URL of a pooler in front of a database that is reached over TCP.
func startPgBouncer(t *testing.T, program, databaseURL string) string {
	database, err := pgconn.ParseConfig(databaseURL)
	check(t, err)
	dir, err := os.MkdirTemp("/tmp", "dicecup-pooler-") // short enough for a socket
	check(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	file := filepath.Join(dir, "pgbouncer.ini")
	password := strings.ReplaceAll(database.Password, "'", "''")
	if password == "" {
		password = "unused"
	}
	check(t, os.WriteFile(file, fmt.Appendf(nil, pgBouncerSettings, database.Host, database.Port, database.Database, database.User, password, dir), 0o644))

	var user *syscall.Credential
	if os.Geteuid() == 0 { // which PgBouncer refuses
		const nobody = 65534
		user = &syscall.Credential{Uid: nobody, Gid: nobody}
		check(t, os.Chown(dir, nobody, nobody))
	}
	pooler := apptest.Command{Program: program, Args: []string{file}, User: user}.Start(t)
	apptest.Eventually(t, "PgBouncer is up", func() bool { return strings.Contains(pooler.Stderr(), "process up") })
	return "postgres://dicecup@/dicecup?port=6432&host=" + dir
}

// startBackend returns the settings that send webhooks to it, and a way to ask whether one has come.
func startBackend(t *testing.T) (env []string, got func(webhookType string) bool) {
	var types sync.Map
	backend := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var webhook struct{ Type string }
		body, _ := io.ReadAll(r.Body)
		if json.Unmarshal(body, &webhook) == nil {
			types.Store(webhook.Type, true)
		}
	}))
	t.Cleanup(backend.Close)
	return []string{"DICECUP_WEBHOOK_URL=" + backend.URL, "DICECUP_WEBHOOK_SECRET=" + webhookSecret}, func(webhookType string) bool {
		_, ok := types.Load(webhookType)
		return ok
	}
}

const webhookSecret = "a2VwdCBvdXQgb2YgdGhlIGxvZw=="

func TestBehindPgBouncerInTransactionMode(t *testing.T) {
	t.Parallel()
	program := findPgBouncer(t)
	direct := startProxy(t, storetest.NewEmptyDatabase(t))
	pooled := startPgBouncer(t, program, direct.url)
	env, gotWebhook := startBackend(t)
	both := serve(t, pooled, append(env, "DICECUP_DIRECT_DATABASE_URL="+direct.url)...) // it migrates
	pooledOnly := serve(t, pooled, env...)
	both.await(hearsHints, 1)

	ada, bob := both.client().signUp(`{"name":"Ada","password":"correct horse"}`), pooledOnly.client().signUp(`{}`)
	d := startDuel(ada, bob)
	for _, pair := range [][2]replica{{both, pooledOnly}, {pooledOnly, both}} {
		v, mover, waiter := d.turn()
		poll := pair[0].park(waiter, v.poll())
		must[view](mover.on(pair[1]), v.play(v.choose(false)))
		if answer := <-poll; !bytes.Contains(answer.body, []byte("claimed")) && !answer.asksForRetry() {
			t.Errorf("the poll on the other replica got %s", answer)
		}
	}
	d.playOut()
	apptest.Eventually(t, "the game is rated and told of", func() bool {
		return must[struct{ Total int }](bob, get("/v1/leaderboards/liars-dice")).Total == 2 && gotWebhook("game.finished")
	})
	useOtherStatements(ada, bob, d.path)

	if direct.notifications.Load() == 0 || pooledOnly.metric(hearsHints) != 0 {
		t.Error("want hints on the direct connection, and no LISTEN through the pooler")
	}
	if log := pooledOnly.Stderr(); !strings.Contains(log, "default_query_exec_mode") || !strings.Contains(log, "direct database URL") {
		t.Error("the log does not explain the pooler")
	}
	both.wantNoErrorsLogged()
	pooledOnly.wantNoErrorsLogged()
}

func useOtherStatements(ada, bob client, finished string) {
	for _, c := range []client{ada, bob} {
		must[view](c, post(finished+"/rematch", `{}`))
		must[view](c, post("/v1/matchmaking", `{"ruleset":"mia"}`))
		for _, path := range []string{
			"/v1/me/inbox", "/v1/players/me/games", "/v1/players/me/stats", "/v1/players/" + c.id, "/v1/games",
			"/v1/leaderboards/liars-dice?around=me", "/v1/leaderboards/liars-dice?period=week", finished + "/record",
		} {
			must[struct{}](c, get(path))
		}
	}
	must[struct{}](bob, request{method: http.MethodPatch, path: "/v1/me", body: `{"name":"Bob"}`})
}
