package api_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dicecup/dicecup/api"
	"github.com/dicecup/dicecup/api/internal/apitest"
)

// allowance counts the requests that pass before the first 429, which must give the reason.
func allowance(t *testing.T, handler *api.Server, path, reason string, header func(i int) http.Header) int {
	t.Helper()
	for i := range 20_000 {
		request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.RemoteAddr, request.Header = "127.0.0.1:1", header(i)
		if handler.ServeHTTP(answer, request); answer.Code != http.StatusTooManyRequests {
			continue
		}
		if !strings.Contains(answer.Body.String(), reason) || answer.Header().Get("Retry-After") != "1" {
			t.Errorf("the refusal is %v %s", answer.Header(), answer.Body)
		}
		return i
	}
	return -1
}

func forwardedFor(addresses ...string) func(int) http.Header {
	return func(i int) http.Header { return http.Header{"X-Forwarded-For": {addresses[i%len(addresses)]}} }
}

// The clock stands still here, so no bucket refills however slow the machine is.
func TestRequestsAreLimitedByAddress(t *testing.T) {
	t.Parallel()
	const path, reason = "/v1/me", "requests from this address" // a 401 needs no database
	direct, proxied := apitest.Start(t, limited).API, apitest.Start(t, limited, behindProxy).API
	synctest.Test(t, func(t *testing.T) {
		wantEqual(t, "with a forged header", allowance(t, direct, path, reason, forwardedFor("203.0.113.1", "203.0.113.2")), 5000)
		wantEqual(t, "one IPv6 network", allowance(t, proxied, path, reason, forwardedFor("2001:db8::1", "2001:db8::2")), 5000)
		wantEqual(t, "another address", allowance(t, proxied, path, reason, forwardedFor("203.0.113.1")), 5000)
		time.Sleep(time.Second)
		wantEqual(t, "a second later", allowance(t, proxied, path, reason, forwardedFor("203.0.113.1")), 1000)

		probe := httptest.NewRecorder()
		request := httptest.NewRequest(http.MethodGet, "/healthz", nil)
		request.RemoteAddr, request.Header = "127.0.0.1:1", forwardedFor("203.0.113.1")(0)
		proxied.ServeHTTP(probe, request)
		wantEqual(t, "a probe", probe.Code, http.StatusOK)
	})
}

func TestRequestsAreLimitedByPlayer(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, limited, behindProxy)
	ada, bob := server.Player(""), server.Player("")
	passed := allowance(t, server.API, "/v1/rulesets?x", "requests by this player", func(i int) http.Header {
		header := forwardedFor("203.0.113.1", "203.0.113.2", "203.0.113.3", "203.0.113.4", "203.0.113.5")(i)
		header.Set("Authorization", "Bearer "+ada.Token)
		return header
	})
	if passed < 300 {
		t.Errorf("%d requests passed", passed)
	}
	from(bob, "203.0.113.1").Get("/v1/me").Expect(http.StatusOK)
}
