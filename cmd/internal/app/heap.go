package app

import (
	"os"
	"runtime"
)

// ballastBytes makes the collector act as if the heap were this much larger. A
// busy server keeps little, and would otherwise collect many times a second.
const ballastBytes = 64 << 20

// paceCollector returns a function to call when the server has stopped. The
// ballast is never written, so it takes no memory itself.
func paceCollector() (stop func()) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return func() {} // the operator has chosen
	}
	ballast := make([]byte, ballastBytes)
	return func() { runtime.KeepAlive(ballast) }
}
