//go:build unix

package app

import (
	"math"
	"syscall"
)

// openFileLimit is the system's hard limit, to which Go has raised the soft one.
func openFileLimit() int {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		return math.MaxInt32
	}
	return int(min(limit.Cur, math.MaxInt32))
}
