package api_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

// issuer is a local OpenID Connect provider.
type issuer struct {
	url        string
	key        *ecdsa.PrivateKey
	brokenPath atomic.Value // requests whose path holds this string fail
}

func startIssuer(t *testing.T) *issuer {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	i := &issuer{key: key}
	provider := &oidctest.Server{
		PublicKeys: []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: "key", Algorithm: oidc.ES256}},
		Algorithms: []string{oidc.ES256},
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if broken, _ := i.brokenPath.Load().(string); broken != "" && strings.Contains(r.URL.Path, broken) {
			http.Error(w, "down", http.StatusBadGateway)
			return
		}
		provider.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	provider.SetIssuer(server.URL)
	i.url = server.URL
	return i
}

func (i *issuer) trusted(c *apitest.Config) {
	c.API.Issuers = map[string][]string{i.url: {"ios-app", "android-app"}}
}

// body returns a request body with an ID token, signed with this issuer's key whatever it claims.
func (i *issuer) body(claimedIssuer, audience, subject string, life time.Duration) string {
	claims := fmt.Sprintf(`{"iss":%q,"aud":%q,"sub":%q,"exp":%d}`, claimedIssuer, audience, subject, time.Now().Add(life).Unix())
	return fmt.Sprintf(`{"id_token":%q}`, oidctest.SignIDToken(i.key, "key", oidc.ES256, claims))
}

func (i *issuer) good(subject string) string { return i.body(i.url, "ios-app", subject, time.Hour) }

func TestAnIdentityMakesOnePlayerAndFindsThemAgain(t *testing.T) {
	t.Parallel()
	provider := startIssuer(t)
	server := apitest.Start(t, provider.trusted)
	replicas := []*apitest.Server{server, server.Replica()}
	players, created := map[string]bool{}, 0
	for _, answer := range apitest.Race(6, func(i int) *apitest.Response {
		return replicas[i%2].Anonymous().Post("/v1/tokens", provider.body(provider.url, []string{"ios-app", "android-app"}[i/3], "ada", time.Hour))
	}) {
		session := apitest.Decode[apitest.Session](answer)
		players[session.Player.ID] = true
		wantEqual(t, "guest and subject", [2]any{session.Player.Guest, session.Player.Identities[0].Subject}, [2]any{false, "ada"})
		if session.Created {
			created++
		}
	}
	humans := scalar[int](t, server, `SELECT count(*) FROM players WHERE bot_level IS NULL`)
	wantEqual(t, "players answered, created and stored", [3]int{len(players), created, humans}, [3]int{1, 1, 1})
}

func TestAGuestLinksAnIdentityThatNobodyElseHas(t *testing.T) {
	t.Parallel()
	provider := startIssuer(t)
	server := apitest.Start(t, provider.trusted)
	ada, eve := server.Player(""), server.Player("")
	for range 2 {
		wantEqual(t, "identities", len(apitest.Decode[apitest.Me](ada.Patch("/v1/me", provider.good("ada"))).Identities), 1)
	}
	eve.Patch("/v1/me", provider.good("ada")).Problem("identity_taken")
	wantEqual(t, "who signs in", server.SignedIn(server.Anonymous().Post("/v1/tokens", provider.good("ada"))).ID, ada.ID)
	ada.Delete("/v1/me").Expect(http.StatusNoContent)
	eve.Patch("/v1/me", provider.good("ada")).Expect(http.StatusOK)
}

func TestBadIDTokensAreRefused(t *testing.T) {
	t.Parallel()
	provider, other := startIssuer(t), startIssuer(t)
	server := apitest.Start(t, provider.trusted)
	guest := server.Player("")
	for body, word := range map[string]string{
		provider.body(provider.url, "ios-app", "ada", -time.Minute): "expired",
		provider.body(provider.url, "other-app", "ada", time.Hour):  "audience",
		provider.good(""): "subject",
		other.good("ada"): "issuer",
		other.body(provider.url, "ios-app", "ada", time.Hour): "signature",
		`{"id_token":"not.a.token"}`:                          "issuer",
	} {
		server.Anonymous().Post("/v1/tokens", body).Problem("unauthenticated", word)
		guest.Patch("/v1/me", body).Problem("forbidden", word)
	}
	server.Anonymous().Post("/v1/tokens", `{"id_token":"x","name":"Ada"}`).Problem("invalid_request", "either")
	wantEqual(t, "identities", scalar[int](t, server, `SELECT count(*) FROM identities`), 0)
}

func TestAnIssuerThatIsDownIsNoReasonToSignOut(t *testing.T) {
	t.Parallel()
	provider := startIssuer(t)
	server := apitest.Start(t, provider.trusted)
	for _, broken := range []string{"openid-configuration", "keys"} {
		provider.brokenPath.Store(broken)
		server.Anonymous().Post("/v1/tokens", provider.good("ada")).Problem("unavailable", "provider")
	}
	provider.brokenPath.Store("")
	apitest.Eventually(t, "signing in works", func() bool {
		return server.Anonymous().Post("/v1/tokens", provider.good("ada")).Status == http.StatusCreated
	})
}
