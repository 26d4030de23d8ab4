package localpg

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const superuser = "dicecup"

// cluster is everything needed to run PostgreSQL on one folder, whose lock is held.
type cluster struct {
	dir      folder
	binDir   string
	account  account
	endpoint endpoint
	settings map[string]string
	logger   *slog.Logger
}

func prepareCluster(ctx context.Context, dir folder, config Config) (*cluster, error) {
	if err := dir.withdrawURL(); err != nil {
		return nil, err
	}
	version, err := dir.dataVersion()
	if err != nil {
		return nil, err
	}
	c := &cluster{dir: dir, settings: config.Settings, logger: config.Logger}
	if c.account, err = accountFor(dir); err != nil {
		return nil, err
	}
	if c.binDir, err = findBinaries(ctx, config, c.account, version); err != nil {
		return nil, err
	}
	if version == "" {
		err = c.initialize(ctx)
	} else {
		err = c.makePrivate()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot set up PostgreSQL in %s: %w", dir, err)
	}
	if c.endpoint, err = chooseEndpoint(ctx, dir); err != nil {
		return nil, err
	}
	return c, nil
}

// makePrivate restores the owner and modes that a copy of the folder has lost.
func (c *cluster) makePrivate() error {
	if err := c.account.take(c.dir.passwordFile(), 0o600); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return c.account.take(c.dir.data(), 0o700)
}

// initialize builds the data beside its place and then renames it, so that a
// crash never leaves half a database that must not be deleted.
func (c *cluster) initialize(ctx context.Context) error {
	// The initdb of a killed process may still be writing to an earlier draft.
	const draftPrefix = "postgres.draft-"
	entries, _ := os.ReadDir(string(c.dir))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.RemoveAll(filepath.Join(string(c.dir), entry.Name()))
		}
	}
	draft, err := os.MkdirTemp(string(c.dir), draftPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)

	password := c.dir.passwordFile()
	err = errors.Join(
		writeSynced(password, rand.Text()),
		c.account.take(password, 0o600),
		c.account.take(draft, 0o700),
	)
	if err != nil {
		return err
	}
	if err := c.initdb(ctx, draft); err != nil {
		return err
	}
	return os.Rename(draft, c.dir.data())
}

func (c *cluster) initdb(ctx context.Context, data string) error {
	cmd := command(ctx, c.account, c.binDir, "initdb", "--username="+superuser,
		"--auth-local=trust", "--auth-host=scram-sha-256", "--encoding=UTF8", "--locale=C")
	defer closeShared(cmd)
	if c.settings["fsync"] == "off" {
		cmd.Args = append(cmd.Args, "--no-sync")
	}
	err := errors.Join(
		c.account.passPath(cmd, "-D", data),
		c.account.passPath(cmd, "--pwfile", c.dir.passwordFile()),
	)
	if err != nil {
		return err
	}
	var complaints strings.Builder
	cmd.Stderr = &complaints
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("initdb: %w: %s", err, strings.Join(strings.Fields(complaints.String()), " "))
	}
	return nil
}

func writeSynced(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Sync(), file.Close())
}

// command prepares one of PostgreSQL's programs, free of the PG variables that
// the user has set for other servers.
func command(ctx context.Context, as account, binDir, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, filepath.Join(binDir, program), args...)
	cmd.Dir = binDir
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "PG") || strings.HasPrefix(variable, "DICECUP_")
	})
	cmd.Env = append(cmd.Env, "LC_ALL=C")
	cmd.SysProcAttr = as.processAttributes()
	return cmd
}

// closeShared closes this process's copies of the files passed to cmd.
func closeShared(cmd *exec.Cmd) {
	for _, file := range cmd.ExtraFiles {
		_ = file.Close()
	}
}
