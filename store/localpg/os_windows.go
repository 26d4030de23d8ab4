package localpg

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// account is always the current user here.
type account struct{}

func accountFor(folder) (account, error) {
	if windows.GetCurrentProcessToken().IsElevated() {
		return account{}, errors.New("PostgreSQL cannot run as an administrator: use a terminal that is not elevated")
	}
	return account{}, nil
}

// take leaves access to the folder's inherited list, which is private inside a user's profile.
func (account) take(string, fs.FileMode) error { return nil }

func (account) passPath(cmd *exec.Cmd, option, path string) error {
	cmd.Args = append(cmd.Args, option, path)
	return nil
}

// processAttributes keeps Ctrl-C from stopping the database under requests that are still in flight.
func (account) processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
}

func (account) cacheDir() (string, error) { return os.UserCacheDir() }

// interrupt goes through pg_ctl, which speaks PostgreSQL's stand-in for signals.
func interrupt(binDir string, pid int) error {
	ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	return command(ctx, account{}, binDir, "pg_ctl", "kill", "INT", strconv.Itoa(pid)).Run()
}

// tieToThisProcess puts pid in a job that Windows ends with this process.
func tieToThisProcess(_ context.Context, pid int) (untie func(), err error) {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return nil, err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	untie = func() { _ = windows.CloseHandle(job) }

	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = windows.AssignProcessToJobObject(job, process)
	}
	if err != nil {
		untie()
		return nil, err
	}
	return untie, nil
}
