package store

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// Replicas tell each other what has changed through NOTIFY. It takes a global
// lock at commit, so it is sent after the change and in batches. That makes it a
// hint which a crash can lose, so waiting calls are also rechecked on a timer.
const (
	hintChannel     = "dicecup_changes"
	hintGap         = 10 * time.Millisecond
	hintsPerPayload = 360 // within PostgreSQL's 8,000 bytes
	maxUnsentHints  = 100_000
	// pingInterval bounds how long a listening connection can be dead unnoticed.
	pingInterval = 2 * time.Second

	recheckInterval = time.Second
	// Beyond these numbers, subjects take turns.
	gamesPerRecheck   = 5000
	inboxesPerRecheck = 250
)

type hints struct {
	sender string // lets a replica skip its own
	ready  signal

	source    *pgx.ConnConfig // where to listen, or nil
	listeners atomic.Int32

	mu     sync.Mutex
	unsent []id
}

func newHints() hints { return hints{sender: rand.Text()[:12] + " ", ready: newSignal()} }

// hint wakes the calls that wait on these games or players, on every replica.
func (s *Store) hint(subjects []id) {
	s.watchers.wake(subjects)
	s.hints.mu.Lock()
	if len(s.hints.unsent) < maxUnsentHints {
		s.hints.unsent = append(s.hints.unsent, subjects...)
	}
	s.hints.mu.Unlock()
	s.hints.ready.raise()
}

func (s *Store) sendHints(ctx context.Context) error {
	s.hints.mu.Lock()
	subjects := s.hints.unsent
	s.hints.unsent = nil
	s.hints.mu.Unlock()
	if len(subjects) == 0 {
		return nil
	}
	var payloads []string
	for chunk := range slices.Chunk(subjects, hintsPerPayload) {
		packed := make([]byte, 0, len(chunk)*len(id{}))
		for _, subject := range chunk {
			packed = append(packed, subject[:]...)
		}
		payloads = append(payloads, s.hints.sender+base64.StdEncoding.EncodeToString(packed))
	}
	if _, err := s.pool.Exec(ctx, `SELECT pg_notify($1, payload) FROM unnest((SELECT $2::text[])) AS payload`, hintChannel, payloads); err != nil {
		return err
	}
	return sleep(ctx, hintGap)
}

// listen passes on other replicas' hints until its connection fails.
func (s *Store) listen(ctx context.Context) error {
	config := s.hints.source.Config.Copy()
	config.OnNotification = func(_ *pgconn.PgConn, heard *pgconn.Notification) { s.hear(heard.Payload) }
	conn, err := pgconn.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	defer s.hints.listeners.Store(0)
	for {
		// Listening again changes nothing, and shows that the connection lives.
		asking, cancel := context.WithTimeout(ctx, s.timeLimit.limit)
		err := conn.Exec(asking, `LISTEN `+hintChannel).Close()
		cancel()
		if err != nil {
			return err
		}
		s.hints.listeners.Store(1)
		if err := receiveFor(ctx, conn, pingInterval); err != nil {
			return err
		}
	}
}

func receiveFor(ctx context.Context, conn *pgconn.PgConn, period time.Duration) error {
	receiving, cancel := context.WithTimeout(ctx, period)
	defer cancel()
	for {
		if err := conn.WaitForNotification(receiving); receiving.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			return err
		}
	}
}

func (s *Store) hear(payload string) {
	sender, encoded, _ := strings.Cut(payload, " ")
	packed, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || sender+" " == s.hints.sender {
		return
	}
	subjects := make([]id, len(packed)/len(id{}))
	for i := range subjects {
		subjects[i] = id(packed[i*len(id{}):])
	}
	s.watchers.wake(subjects)
}

// rechecker returns a job that looks, in one query, for changes whose hint was lost.
func (s *Store) rechecker(kind topicKind, perRun int, marksOf func(context.Context, []id) ([]uint64, error)) func(context.Context) error {
	var queue []id
	return func(ctx context.Context) error {
		if len(queue) == 0 {
			queue = s.watchers.subjects(kind)
		}
		subjects := queue[:min(perRun, len(queue))]
		if queue = queue[len(subjects):]; len(subjects) == 0 {
			return nil
		}
		marks, err := marksOf(ctx, subjects)
		if err == nil {
			s.watchers.wakeOutdated(subjects, marks)
		}
		return err
	}
}

func (s *Store) gameMarks(ctx context.Context, games []id) ([]uint64, error) {
	heads, _, err := s.readHeads(ctx, games)
	marks := make([]uint64, len(heads))
	for i, h := range heads {
		marks[i] = h.mark()
	}
	return marks, err
}
