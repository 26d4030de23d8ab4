package localpg

import (
	"bytes"
	"cmp"
	"log/slog"
	"strings"
	"sync"
)

const maxLogLine = 4096

// serverLog receives PostgreSQL's standard error. It stays quiet while
// PostgreSQL starts and stops, and remembers why a start failed.
type serverLog struct {
	logger *slog.Logger

	mu         sync.Mutex
	forwarding bool
	partial    []byte
	last       string
	lastFatal  string
}

func (l *serverLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for piece := range bytes.Lines(p) {
		l.partial = append(l.partial, piece[:min(len(piece), maxLogLine-len(l.partial))]...)
		if piece[len(piece)-1] == '\n' {
			l.record(strings.Join(strings.Fields(string(l.partial)), " "))
			l.partial = l.partial[:0]
		}
	}
	return len(p), nil
}

func (l *serverLog) record(line string) {
	l.last = line
	if strings.HasPrefix(line, "FATAL:") || strings.HasPrefix(line, "PANIC:") {
		// Clients that come too early are no reason for a failed start.
		if !strings.Contains(line, "the database system is") {
			l.lastFatal = line
		}
	}
	if l.forwarding && !strings.Contains(line, "ready to accept connections") {
		l.logger.Warn("PostgreSQL logged a line", "line", line)
	}
}

func (l *serverLog) forward(on bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.forwarding = on
}

func (l *serverLog) lastComplaint() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return cmp.Or(l.lastFatal, l.last, "it logged nothing")
}

// blamesEarlierRun reports that children of a killed postmaster are still alive.
func (l *serverLog) blamesEarlierRun() bool {
	return strings.Contains(l.lastComplaint(), "pre-existing shared memory block")
}
