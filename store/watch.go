package store

import (
	"context"
	"hash/maphash"
	"slices"
	"sync"
	"time"
)

// Poll says what a caller already has, and how long to wait for something else.
type Poll struct {
	// Known lists tags of earlier answers. "*" stands for any.
	Known []string
	Wait  Wait
}

// Wait holds a call while there is nothing new. The zero value does not wait.
type Wait struct {
	For time.Duration
	// Permit, unless it is nil, is asked once before the call parks. Its error ends the call.
	Permit func() error
}

// Knows reports whether the caller has the answer with this tag.
func (p Poll) Knows(tag string) bool {
	return slices.Contains(p.Known, tag) || slices.Contains(p.Known, "*")
}

// topicKind says whether a topic's id names a game, or a player whose inbox is watched.
type topicKind bool

const (
	gameTopic  topicKind = false
	inboxTopic topicKind = true
)

// sighting is the outcome of one look at a topic.
type sighting struct {
	news bool
	mark uint64 // what a recheck will find for as long as nothing changes
}

var markSeed = maphash.MakeSeed()

func (h head) mark() uint64 { return maphash.Comparable(markSeed, h) }

// watch calls look until it sights news, and once more when the wait is over.
// In between it holds no connection.
func (s *Store) watch(ctx context.Context, kind topicKind, subject id, wait Wait, look func() (sighting, error)) error {
	if wait.For <= 0 {
		_, err := look()
		return err
	}
	timeUp := time.NewTimer(wait.For)
	defer timeUp.Stop()
	// Watching starts before looking, so that no change falls between the two.
	w := s.watchers.add(kind, subject)
	defer s.watchers.remove(subject, w)
	for last, permit := false, wait.Permit; ; permit = nil {
		seen, err := look()
		if err != nil || seen.news || last || !s.watchers.park(w, seen.mark) {
			return err
		}
		if permit != nil {
			if err := permit(); err != nil {
				return err
			}
		}
		select {
		case <-w.woken:
		case <-timeUp.C:
			last = true
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// EndWaits makes every waiting call, now and later, answer at once. Call it when shutdown begins.
func (s *Store) EndWaits() {
	s.watchers.mu.Lock()
	s.watchers.ended = true
	s.watchers.mu.Unlock()
	s.watchers.wakeAll()
}

// signal wakes one goroutine, and remembers one call if it is busy.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

type watcher struct {
	kind  topicKind
	woken signal
	mark  uint64
}

// watchers holds this replica's waiting calls.
type watchers struct {
	mu     sync.Mutex
	topics map[id]map[*watcher]struct{}
	ended  bool
}

func (ws *watchers) add(kind topicKind, subject id) *watcher {
	w := &watcher{woken: newSignal(), kind: kind}
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.topics[subject] == nil {
		ws.topics[subject] = map[*watcher]struct{}{}
	}
	ws.topics[subject][w] = struct{}{}
	return w
}

func (ws *watchers) remove(subject id, w *watcher) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if delete(ws.topics[subject], w); len(ws.topics[subject]) == 0 {
		delete(ws.topics, subject)
	}
}

// park notes what a watcher has seen, and reports whether it may wait.
func (ws *watchers) park(w *watcher, mark uint64) bool {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	w.mark = mark
	return !ws.ended
}

func (ws *watchers) wake(subjects []id) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for _, subject := range subjects {
		for w := range ws.topics[subject] {
			w.woken.raise()
		}
	}
}

func (ws *watchers) wakeAll() {
	ws.wake(slices.Concat(ws.subjects(gameTopic), ws.subjects(inboxTopic)))
}

// wakeOutdated wakes those who have seen something other than their subject's mark.
func (ws *watchers) wakeOutdated(subjects []id, marks []uint64) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for i, subject := range subjects {
		for w := range ws.topics[subject] {
			if w.mark != marks[i] {
				w.woken.raise()
			}
		}
	}
}

func (ws *watchers) subjects(kind topicKind) []id {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	var subjects []id
	for subject, watching := range ws.topics {
		for w := range watching {
			if w.kind == kind {
				subjects = append(subjects, subject)
				break
			}
		}
	}
	return subjects
}
