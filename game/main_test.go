package game_test

import (
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	// Random play makes much garbage on a tiny heap, and would spend its time collecting it.
	debug.SetGCPercent(800)
	m.Run()
}
