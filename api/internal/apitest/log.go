package apitest

import (
	"log/slog"
	"strings"
	"sync"
	"testing"
)

// testLog collects the log of a test's replicas. When the test ends, an error
// in the log fails it, and a failed test shows the log.
type testLog struct {
	mu            sync.Mutex
	text          strings.Builder
	errorsAllowed bool
}

func newTestLog(tb testing.TB) *testLog {
	log := &testLog{}
	tb.Cleanup(func() {
		log.mu.Lock()
		defer log.mu.Unlock()
		text := log.text.String()
		if !log.errorsAllowed && strings.Contains(text, " level=ERROR") {
			tb.Error("the server logged an error")
		}
		if tb.Failed() && text != "" {
			const most = 8 << 10
			tb.Logf("the end of the server's log:\n%s", text[max(0, len(text)-most):])
		}
	})
	return log
}

func (l *testLog) handler() slog.Handler { return slog.NewTextHandler(l, nil) }

func (l *testLog) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *testLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func (l *testLog) allowErrors() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.errorsAllowed = true
}
