package apptest

import "syscall"

// dieWithTests covers a test binary that panics or times out, and so runs no clean-up.
func dieWithTests(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
