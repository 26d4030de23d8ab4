// Package idtoken checks OpenID Connect ID tokens against a set of issuers.
package idtoken

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
)

const (
	fetchTimeout   = 5 * time.Second
	longestSubject = 255 // by OpenID Connect Core, section 2
)

var (
	// ErrRejected is wrapped by errors that are safe to show.
	ErrRejected = errors.New("the ID token is not accepted")
	// ErrIssuerDown means that the issuer's keys could not be fetched.
	ErrIssuerDown = errors.New("the sign-in provider cannot be reached")
)

// Verifier asks an issuer for its keys when first needed, so that the server starts without it.
type Verifier struct {
	issuers map[string]*issuer
	client  *http.Client
}

type issuer struct {
	url       string
	audiences []string
	verifier  atomic.Pointer[oidc.IDTokenVerifier]
}

// NewVerifier takes the accepted audiences of each issuer's URL.
func NewVerifier(audiences map[string][]string) *Verifier {
	v := &Verifier{issuers: map[string]*issuer{}, client: &http.Client{Timeout: fetchTimeout}}
	for url, accepted := range audiences {
		v.issuers[url] = &issuer{url: url, audiences: accepted}
	}
	return v
}

// Verify returns the issuer's URL and the subject of a good token.
func (v *Verifier) Verify(ctx context.Context, token string) (issuerURL, subject string, err error) {
	claimed := claimedIssuer(token)
	from, ok := v.issuers[claimed]
	if !ok {
		from, ok = v.issuers["https://"+claimed] // Google may leave out the scheme
	}
	if !ok {
		return "", "", fmt.Errorf("%w: it is not from an issuer that this server is set up for", ErrRejected)
	}
	verifier, err := v.verifierOf(ctx, from)
	if err != nil {
		return "", "", fmt.Errorf("%w: %w", ErrIssuerDown, err)
	}
	checked, err := verifier.Verify(ctx, token)
	if _, expired := errors.AsType[*oidc.TokenExpiredError](err); expired {
		return "", "", fmt.Errorf("%w: it has expired, so get a new one", ErrRejected)
	}
	switch {
	case err != nil && strings.Contains(err.Error(), "signature: fetching keys"): // go-oidc has no type for it
		return "", "", fmt.Errorf("%w: %w", ErrIssuerDown, err)
	case err != nil:
		return "", "", fmt.Errorf("%w: its signature or its claims do not hold", ErrRejected)
	case !slices.ContainsFunc(checked.Audience, func(audience string) bool { return slices.Contains(from.audiences, audience) }):
		return "", "", fmt.Errorf("%w: it is for another audience", ErrRejected)
	case checked.Subject == "" || len(checked.Subject) > longestSubject || strings.Contains(checked.Subject, "\x00"):
		return "", "", fmt.Errorf("%w: it names no usable subject", ErrRejected)
	}
	return from.url, checked.Subject, nil
}

func (v *Verifier) verifierOf(ctx context.Context, from *issuer) (*oidc.IDTokenVerifier, error) {
	if known := from.verifier.Load(); known != nil {
		return known, nil
	}
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, v.client), from.url)
	if err != nil {
		return nil, err
	}
	// go-oidc checks a single audience, and an app has one for each platform.
	verifier := provider.Verifier(&oidc.Config{SkipClientIDCheck: true})
	from.verifier.Store(verifier)
	return verifier, nil
}

// claimedIssuer only chooses the keys. Nothing is believed before they have been applied.
func claimedIssuer(token string) string {
	_, rest, _ := strings.Cut(token, ".")
	encoded, _, _ := strings.Cut(rest, ".")
	var claims struct {
		Issuer string `json:"iss"`
	}
	payload, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || json.Unmarshal(payload, &claims) != nil {
		return ""
	}
	return claims.Issuer
}
