//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
)

// account is who PostgreSQL runs as. It refuses to run as root.
type account struct {
	other *syscall.Credential // nil for the current user
}

func accountFor(dir folder) (account, error) {
	if os.Geteuid() != 0 {
		return account{}, nil
	}
	if uid, gid := owner(dir.data()); uid != 0 {
		return account{&syscall.Credential{Uid: uid, Gid: gid}}, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		found, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.ParseInt(found.Uid, 10, 64)
		gid, gidErr := strconv.ParseInt(found.Gid, 10, 64)
		return account{&syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}, errors.Join(uidErr, gidErr)
	}
	return account{}, errors.New("PostgreSQL cannot run as root, and there is no account postgres or nobody: run as an ordinary user")
}

// owner is root for a path that does not exist.
func owner(path string) (uid, gid uint32) {
	if info, err := os.Stat(path); err == nil {
		if stat, ok := info.Sys().(*syscall.Stat_t); ok {
			return stat.Uid, stat.Gid
		}
	}
	return 0, 0
}

// take makes path private to the account. That includes data which root has
// copied back from a backup.
func (a account) take(path string, mode fs.FileMode) error {
	if err := os.Chmod(path, mode); err != nil {
		return err
	}
	if uid, _ := owner(path); a.other == nil || uid != 0 {
		return nil
	}
	// The top goes last, so that an interrupted walk is repeated.
	err := filepath.WalkDir(path, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || name == path {
			return err
		}
		return os.Lchown(name, int(a.other.Uid), int(a.other.Gid))
	})
	if err != nil {
		return err
	}
	return os.Chown(path, int(a.other.Uid), int(a.other.Gid))
}

// passPath adds an option that names a path of the account's. Root's folders
// above it are often closed to the account, so on Linux the program inherits
// the open file and reaches it through /proc.
func (a account) passPath(cmd *exec.Cmd, option, path string) error {
	if a.other != nil && runtime.GOOS == "linux" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		const firstExtraFile = 3
		path = fmt.Sprintf("/proc/self/fd/%d", firstExtraFile+len(cmd.ExtraFiles))
		cmd.ExtraFiles = append(cmd.ExtraFiles, file)
	}
	cmd.Args = append(cmd.Args, option, path)
	return nil
}

// processAttributes gives the program a process group of its own, so that
// Ctrl-C does not stop the database under requests that are still in flight.
func (a account) processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Credential: a.other, Setpgid: true}
}

// cacheDir is a place for binaries that the account can read.
func (a account) cacheDir() (string, error) {
	if a.other != nil {
		return "/var/cache", nil
	}
	return os.UserCacheDir()
}

func interrupt(_ string, pid int) error { return syscall.Kill(pid, syscall.SIGINT) }

// tieToThisProcess has pid interrupted when this process ends, however it
// ends: a shell waits on a pipe that the kernel then closes.
func tieToThisProcess(ctx context.Context, pid int) (untie func(), err error) {
	watcher := exec.CommandContext(context.WithoutCancel(ctx), "/bin/sh", "-c", `read -r _; kill -INT "$0"`, strconv.Itoa(pid))
	watcher.SysProcAttr = account{}.processAttributes()
	if _, err := watcher.StdinPipe(); err != nil {
		return nil, err
	}
	if err := watcher.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = watcher.Process.Kill()
		_ = watcher.Wait()
	}, nil
}
