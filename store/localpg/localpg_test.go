//go:build unix

package localpg

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "\n") {
			t.Fatalf("error = %v, want one line with %q", err, part)
		}
	}
}

// tempDir is short enough for a socket, unlike t.TempDir, and just as closed to other accounts.
func tempDir(t *testing.T) string {
	dir, err := os.MkdirTemp("/tmp", "pg")
	check(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	dir, err = filepath.EvalSymlinks(dir)
	check(t, err)
	return dir
}

func newConfig(t *testing.T, name string) Config {
	t.Parallel()
	return Config{Dir: filepath.Join(tempDir(t), name), Settings: map[string]string{"fsync": "off"}}
}

func open(t *testing.T, how func(context.Context, Config) (*Server, error), config Config) *Server {
	t.Helper()
	server, err := how(t.Context(), config)
	check(t, err)
	t.Cleanup(func() { server.Close() })
	return server
}

func run(ctx context.Context, url, sql string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}

const (
	store  = `CREATE TABLE kept AS SELECT 1 AS one`
	recall = `SELECT 1 / count(*) FROM kept`
)

func TestKeepsDataPrivatelyAcrossRestarts(t *testing.T) {
	for name, c := range map[string]struct {
		dir string
		tcp bool
	}{
		"plain":          {"data", false},
		"odd characters": {`Zoë's "a+b" &c=@%?#`, false},
		"comma":          {"a,b", true},
		"long":           {strings.Repeat("long", 40), true},
	} {
		t.Run(name, func(t *testing.T) {
			config := newConfig(t, c.dir)
			first := open(t, Start, config)
			check(t, run(t.Context(), first.URL(), store))
			check(t, first.Close())
			if run(t.Context(), first.URL(), recall) == nil {
				t.Fatal("PostgreSQL answers after Close")
			}

			second := open(t, Start, config)
			check(t, run(t.Context(), second.URL(), recall))
			expectPrivate(t, folder(config.Dir), second.URL(), c.tcp)
		})
	}
}

func expectPrivate(t *testing.T, dir folder, address string, tcp bool) {
	for _, path := range []string{dir.data(), dir.passwordFile(), dir.urlFile()} {
		info, err := os.Stat(path)
		check(t, err)
		if info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}
	if !tcp {
		check(t, run(t.Context(), address, `SELECT 1 / (current_setting('listen_addresses') = '')::int`))
		return
	}
	guess, err := url.Parse(address)
	check(t, err)
	guess.User = url.UserPassword(superuser, "postgres")
	if err := run(t.Context(), guess.String(), recall); err == nil || !strings.Contains(err.Error(), "28P01") {
		t.Errorf("a wrong password gave %v", err)
	}
}

func TestFolderInUseAndAttach(t *testing.T) {
	config := newConfig(t, "data")
	brief := open(t, Attach, config)
	check(t, run(t.Context(), brief.URL(), store))
	check(t, brief.Close())

	owner := open(t, Start, config)
	_, err := Start(t.Context(), config)
	expectError(t, err, config.Dir, "is in use")

	guest, other := open(t, Attach, config), open(t, Attach, config)
	check(t, run(t.Context(), guest.URL(), recall))
	check(t, guest.Close())
	check(t, run(t.Context(), other.URL(), recall))
	check(t, run(t.Context(), owner.URL(), recall))
}

func TestComesBackAfterPostgreSQLIsKilled(t *testing.T) {
	config := newConfig(t, "data")
	server := open(t, Start, config)
	check(t, run(t.Context(), server.URL(), store))
	pid, _ := folder(config.Dir).postmaster()
	if pid <= 0 {
		t.Fatal("no postmaster")
	}
	check(t, syscall.Kill(pid, syscall.SIGKILL))

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	for run(ctx, server.URL(), recall) != nil {
		if !pause(ctx, pollInterval) {
			t.Fatal("PostgreSQL did not come back")
		}
	}
}

func TestStopsAnOrphan(t *testing.T) {
	config := newConfig(t, "data")
	dir, err := openFolder(config.Dir)
	check(t, err)
	config.Logger = slog.New(slog.DiscardHandler)
	c, err := prepareCluster(t.Context(), dir, config)
	check(t, err)
	orphan, err := c.start(t.Context()) // it runs, and nobody holds the folder's lock
	check(t, err)
	t.Cleanup(func() { check(t, c.stop(orphan)) })
	check(t, run(t.Context(), c.endpoint.url, store))

	check(t, run(t.Context(), open(t, Start, config).URL(), recall))
	if pid, _ := dir.postmaster(); pid == orphan.cmd.Process.Pid {
		t.Error("the orphan still serves")
	}
}

func TestSparesAProcessThatInheritedThePid(t *testing.T) {
	config := newConfig(t, "data")
	dir := folder(config.Dir)
	server := open(t, Start, config)
	lockFile, err := os.ReadFile(dir.pidFile())
	check(t, err)
	check(t, server.Close())

	as, err := accountFor(dir)
	check(t, err)
	bystander := exec.CommandContext(t.Context(), "sleep", "600")
	bystander.SysProcAttr = as.processAttributes()
	check(t, bystander.Start())
	_, rest, _ := strings.Cut(string(lockFile), "\n")
	check(t, os.WriteFile(dir.pidFile(), fmt.Appendf(nil, "%d\n%s", bystander.Process.Pid, rest), 0o644))

	open(t, Start, config)
	check(t, bystander.Process.Kill())
	expectError(t, bystander.Wait(), "killed")
}

func TestStartsOnARestoredCopy(t *testing.T) {
	config := newConfig(t, "data")
	server := open(t, Start, config)
	check(t, run(t.Context(), server.URL(), store))
	check(t, server.Close())

	original := os.DirFS(config.Dir)
	config.Dir += "-copy"
	check(t, os.CopyFS(config.Dir, original)) // keeps neither owners nor modes
	server = open(t, Start, config)
	check(t, run(t.Context(), server.URL(), recall))
	expectPrivate(t, folder(config.Dir), server.URL(), false)
}

func TestLeavesForeignDataUntouched(t *testing.T) {
	for name, c := range map[string]struct{ file, complaint string }{
		"another major version": {"PG_VERSION", "written by PostgreSQL 9.6"},
		"not a database":        {"notes.txt", "is not PostgreSQL data"},
	} {
		t.Run(name, func(t *testing.T) {
			config := newConfig(t, "data")
			data := folder(config.Dir).data()
			check(t, os.MkdirAll(data, 0o700))
			check(t, os.WriteFile(filepath.Join(data, c.file), []byte("9.6\n"), 0o600))

			_, err := Start(t.Context(), config)
			expectError(t, err, c.complaint, "left untouched")
			left, err := fs.Glob(os.DirFS(data), "*")
			check(t, err)
			if uid, _ := owner(data); len(left) != 1 || left[0] != c.file || int(uid) != os.Geteuid() {
				t.Errorf("the folder now holds %v and belongs to %d", left, uid)
			}
		})
	}
}

func TestFailedStartSaysWhyAndFreesTheFolder(t *testing.T) {
	config := newConfig(t, "data")
	config.Settings["no_such_setting"] = "1"
	_, err := Start(t.Context(), config)
	expectError(t, err, "did not start", "no_such_setting")

	delete(config.Settings, "no_such_setting")
	open(t, Start, config)
}
