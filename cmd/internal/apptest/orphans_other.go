//go:build unix && !linux

package apptest

import "syscall"

// dieWithTests can do nothing where a child gets no signal of its parent's death.
func dieWithTests(*syscall.SysProcAttr) {}
