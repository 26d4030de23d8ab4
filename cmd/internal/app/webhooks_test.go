//go:build unix

package app

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/dicecup/dicecup/cmd/internal/apptest"
	"github.com/dicecup/dicecup/store/storetest"
)

const backendSecret = "whsec_c2VjcmV0IGZvciB0aGUgcHJvY2VzcyB0ZXN0cw=="

// backend refuses webhooks until it is opened, and then keeps those that the reference library verifies.
type backend struct {
	url string

	mu       sync.Mutex
	opened   bool
	payloads [][]byte
}

func startBackend(t *testing.T) *backend {
	verifier, err := webhooks.NewWebhook(backendSecret)
	check(t, err)
	b := &backend{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		payload, err := io.ReadAll(r.Body)
		b.mu.Lock()
		defer b.mu.Unlock()
		if err != nil || !b.opened {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else if err := verifier.Verify(payload, r.Header); err != nil {
			t.Errorf("%v: %s", err, payload)
		} else {
			b.payloads = append(b.payloads, payload)
		}
	}))
	t.Cleanup(server.Close)
	b.url = server.URL
	return b
}

func (b *backend) settings() []string {
	return []string{"DICECUP_WEBHOOK_URL=" + b.url, "DICECUP_WEBHOOK_SECRET=" + backendSecret}
}

func (b *backend) open() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.opened = true
}

func (b *backend) await(t *testing.T, webhookType, gameID string) {
	t.Helper()
	apptest.Eventually(t, webhookType+" has arrived", func() bool {
		b.mu.Lock()
		defer b.mu.Unlock()
		return slices.ContainsFunc(b.payloads, func(payload []byte) bool {
			return bytes.Contains(payload, []byte(webhookType)) && bytes.Contains(payload, []byte(gameID))
		})
	})
}

func TestAWebhookOutlivesAKillRightAfterItsMove(t *testing.T) {
	t.Parallel()
	backend, database := startBackend(t), storetest.NewDatabase(t)
	env := append(backend.settings(), "DATABASE_URL="+database)
	server := apptest.Serve(t, env...)
	ada := signUp(t, server, "Ada")
	game := startDuel(t, server, ada, signUp(t, server, "Bob"))
	post(t, server.URL+"/v1/games/"+game+"/moves", ada.Token, `{"type":"resign"}`)
	server.Kill()

	backend.open()
	storetest.Outage(t, database, time.Minute) // past the lease of anything that the dead server had claimed
	apptest.Serve(t, env...)
	backend.await(t, "game.finished", game)
}
