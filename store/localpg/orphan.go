package localpg

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/shirou/gopsutil/v4/process"
)

// marker is an argument by which this folder's postmaster can be told from any
// other process that comes to have its pid.
func (c *cluster) marker() string {
	digest := sha256.Sum256([]byte(c.dir))
	return fmt.Sprintf("cluster_name=dicecup-%x", digest[:6])
}

// reclaim clears away what a killed process left: a postmaster that still
// runs, or the lock files of one that does not.
func (c *cluster) reclaim(ctx context.Context) error {
	pid, _ := c.dir.postmaster()
	if pid < 0 {
		return nil // an operator's single-user session, which PostgreSQL itself will respect
	}
	ctx, cancel := context.WithTimeout(ctx, stopTimeout)
	defer cancel()
	for strings.Contains(strings.Join(commandLine(ctx, pid), " "), c.marker()) {
		_ = interrupt(c.binDir, pid) // it may be exiting already
		if !pause(ctx, 5*pollInterval) {
			return fmt.Errorf("an earlier PostgreSQL (process %d) still runs in %s: %w", pid, c.dir, ctx.Err())
		}
	}
	if args := commandLine(ctx, pid); len(args) > 0 && isPostmaster(args[0]) {
		return nil // not ours to stop; PostgreSQL will judge whether it holds this data
	}
	// PostgreSQL would take a zombie, or any process that has inherited the
	// pid, for a live server. Its shared memory still keeps two servers apart.
	return errors.Join(
		removeIfPresent(c.dir.pidFile()),
		removeIfPresent(filepath.Join(c.dir.data(), socketName+".lock")),
	)
}

func isPostmaster(program string) bool {
	name := strings.TrimSuffix(filepath.Base(strings.Trim(program, `"`)), ".exe")
	return name == "postgres" || name == "postmaster"
}

// commandLine is empty for a process that is gone or a zombie.
func commandLine(ctx context.Context, pid int) []string {
	if pid == 0 {
		return nil
	}
	p := process.Process{Pid: int32(pid)}
	args, _ := p.CmdlineSliceWithContext(ctx)
	return args
}
