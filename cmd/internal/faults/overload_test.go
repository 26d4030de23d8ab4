//go:build unix

package faults

import (
	"bufio"
	"context"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dicecup/dicecup/store/storetest"
)

// connection is a client that costs little, and keeps its one connection open.
type connection struct {
	net.Conn
	answers *bufio.Reader
}

func (r replica) dial() connection {
	r.t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(r.URL, "http://"))
	check(r.t, err)
	r.t.Cleanup(func() { conn.Close() })
	return connection{conn, bufio.NewReaderSize(conn, 1024)}
}

func (c connection) ask(method, path string) {
	_, _ = io.WriteString(c, method+" "+path+" HTTP/1.1\r\nHost: dicecup\r\n\r\n") // answer reports a failure
}

func (c connection) answer(within time.Duration) response {
	_ = c.SetReadDeadline(time.Now().Add(within))
	answer, err := http.ReadResponse(c.answers, nil)
	if err != nil {
		return response{body: []byte(err.Error())}
	}
	defer answer.Body.Close()
	return response{status: answer.StatusCode, header: answer.Header}
}

func TestConnectionsBeyondTheBoundWaitTheirTurn(t *testing.T) {
	t.Parallel()
	server := serve(t, storetest.NewDatabase(t), "DICECUP_MAX_CONNECTIONS=1")
	first, second := server.dial(), server.dial()
	first.ask(http.MethodGet, "/healthz")
	second.ask(http.MethodGet, "/healthz")
	if served, waiting := first.answer(patience), second.answer(200*time.Millisecond); served.status != http.StatusOK || waiting.status != 0 {
		t.Fatalf("the first got %s and the second got %s", served, waiting)
	}
	first.Close()
	if answer := second.answer(patience); answer.status != http.StatusOK {
		t.Errorf("the second got %s", answer)
	}
}

// flood signs up guests, the dearest request that takes no password, from many
// connections. Each pauses only after a refusal, for less than Retry-After asks.
func flood(t *testing.T, server replica, clients int, period time.Duration) {
	connections := make([]connection, clients)
	for i := range connections {
		connections[i] = server.dial()
		defer connections[i].Close()
		connections[i].ask(http.MethodGet, "/healthz") // or the header's time-out could close it
		connections[i].answer(patience)
	}
	began := time.Now()
	ctx, cancel := context.WithTimeout(t.Context(), period)
	defer cancel()
	var served, shed atomic.Int64
	var all sync.WaitGroup
	for _, c := range connections {
		all.Go(func() {
			for ctx.Err() == nil {
				c.ask(http.MethodPost, "/v1/players")
				if answer := c.answer(patience); answer.status == http.StatusCreated {
					served.Add(1)
				} else if answer.asksForRetry() {
					shed.Add(1)
					time.Sleep(rand.N(time.Second / 2))
				} else {
					t.Errorf("an answer was %s", answer)
					cancel()
				}
			}
		})
	}
	var peaks []int
	for range 4 {
		peak := 0.0
		for end := time.Now().Add(period / 4); time.Now().Before(end); time.Sleep(200 * time.Millisecond) {
			peak = max(peak, server.metric("process_resident_memory_bytes"))
		}
		peaks = append(peaks, int(peak)>>20)
	}
	all.Wait()
	seconds := time.Since(began).Seconds()
	t.Logf("%d clients: %.0f served and %.0f refused a second; peak memory in each quarter: %v MiB",
		clients, float64(served.Load())/seconds, float64(shed.Load())/seconds, peaks)
}

func TestOverloadIsShed(t *testing.T) {
	if *overloadFor == 0 {
		t.Skip("this takes the whole machine: run it with -overload=30s")
	}
	server := serve(t, storetest.NewDatabase(t))
	flood(t, server, 64, *overloadFor/4)
	flood(t, server, 14_000, *overloadFor)
	if server.metric(`dicecup_requests_shed_total{bound="requests"}`) < 1 {
		t.Error("nothing was shed")
	}
	server.client().signUp(`{}`)
	server.wantNoErrorsLogged()
}
