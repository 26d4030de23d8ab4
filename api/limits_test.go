package api_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strconv"
	"testing"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

func limited(c *apitest.Config) { c.API.RateLimit = true }

func behindProxy(c *apitest.Config) {
	c.API.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
}

func from(client *apitest.Client, address string) *apitest.Client {
	return client.With("X-Forwarded-For", address)
}

// untilLimited returns how many requests got through before the first 429.
func untilLimited(t *testing.T, most int, request func(i int) *apitest.Response) int {
	t.Helper()
	for i := range most {
		if answer := request(i); answer.Status == http.StatusTooManyRequests {
			answer.Problem("rate_limited")
			if seconds, _ := strconv.Atoi(answer.Header.Get("Retry-After")); seconds < 1 {
				t.Errorf("Retry-After is %q", answer.Header.Get("Retry-After"))
			}
			return i
		}
	}
	t.Fatalf("%d requests were not limited", most)
	return 0
}

func TestGuessingJoinCodesIsLimitedAndKnowingThemIsNot(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, limited)
	code := server.Player("").Create(publicGame("mia", 3)).JoinCode
	for range 60 {
		server.Anonymous().Get("/v1/join-codes/" + code).Expect(http.StatusOK)
	}
	// No proxy is trusted, so the header is the guesser's own claim.
	guesses := untilLimited(t, 100, func(i int) *apitest.Response {
		return from(server.Anonymous(), fmt.Sprintf("203.0.113.%d", i)).Get("/v1/join-codes/AAAAAAAA")
	})
	if guesses < 20 {
		t.Errorf("only %d typing mistakes were allowed", guesses)
	}
	guesser := server.Player("")
	untilLimited(t, 100, func(int) *apitest.Response { return guesser.Post("/v1/games/join", `{"code":"AAAAAAAA"}`) })
	server.Player("").Post("/v1/games/join", `{"code":"`+code+`"}`).Expect(http.StatusOK)
}

func TestGuessingPasswordsIsLimitedWithoutLockingTheOwnerOut(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, limited, behindProxy)
	server.SignedIn(server.Anonymous().Post("/v1/players", credentials("Ada", "correct horse")))
	spellings := []string{"Ada", "ADA", "Ａｄａ", " ada"}
	guesses := untilLimited(t, 20, func(i int) *apitest.Response {
		// One customer's IPv6 network, and an address that the guesser made up before the proxy added the real one.
		return from(server.Anonymous(), fmt.Sprintf("198.51.100.%d, 2001:db8::%d", i, i+1)).Post("/v1/tokens", credentials(spellings[i%4], "a guess"))
	})
	if guesses < 10 {
		t.Errorf("only %d typing mistakes were allowed", guesses)
	}
	from(server.Anonymous(), "203.0.113.1").Post("/v1/tokens", credentials("Ada", "correct horse")).Expect(http.StatusCreated)
}

func TestABarFullOfPhonesPlaysFreely(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, limited)
	players := server.Players(120)
	for table := range len(players) / 6 {
		seated := players[6*table:][:6]
		wantEqual(t, "status", apitest.PlayOut(apitest.StartGame(liarsDice, seated...).ID, seated...).Status, "finished")
	}
}

func TestReportsAndRenamesAreLimitedByPlayer(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, limited)
	ada, bob := server.Player(""), server.Player("")
	untilLimited(t, 60, func(int) *apitest.Response { return ada.Post("/v1/players/"+bob.ID+"/reports", `{"reason":"x"}`) })
	untilLimited(t, 60, func(i int) *apitest.Response { return bob.Patch("/v1/me", fmt.Sprintf(`{"name":"Bob %d"}`, i)) })
}
