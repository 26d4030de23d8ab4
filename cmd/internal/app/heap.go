package app

import (
	"os"
	"runtime"
	"runtime/debug"
)

// By default Go lets garbage grow to the size of the live heap. That is too little
// for a server that keeps almost nothing, which would collect many times a second,
// and too much for one with thousands of parked polls. These two allow 80 MiB of
// garbage, and a fifth of the live heap on top.
const (
	garbagePercent = 20
	ballastBytes   = 400 << 20
)

// paceCollector returns a function to call when the server has stopped. The
// ballast is never written, so it takes no memory itself.
func paceCollector() (stop func()) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return func() {} // the operator has chosen
	}
	ballast := make([]byte, ballastBytes)
	debug.SetGCPercent(garbagePercent)
	return func() { runtime.KeepAlive(ballast) }
}
