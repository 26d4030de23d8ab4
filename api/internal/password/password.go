// Package password hashes passwords with argon2id, a few at a time.
package password

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

const (
	saltSize   = 16
	keySize    = 32
	maxWaiting = 64
	costFormat = "m=%d,t=%d,p=%d"
)

// ErrBusy means that too many passwords wait to be hashed.
var ErrBusy = errors.New("too many passwords are being checked")

type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

// currentCost is from OWASP's Password Storage Cheat Sheet. A hash names its own, so this may rise.
var currentCost = cost{memoryKiB: 19 << 10, passes: 2, lanes: 1}

// Hasher bounds the memory and the cores that hashing takes.
type Hasher struct{ admitted, running chan struct{} }

// NewHasher returns a Hasher that works on atOnce passwords at a time.
func NewHasher(atOnce int) *Hasher {
	return &Hasher{admitted: make(chan struct{}, atOnce+maxWaiting), running: make(chan struct{}, atOnce)}
}

// Hash returns a salted hash in the PHC string format.
func (h *Hasher) Hash(ctx context.Context, password string) (string, error) {
	salt := make([]byte, saltSize)
	_, _ = rand.Read(salt) // it never fails
	c := currentCost
	key, err := h.derive(ctx, password, salt, c)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version, c.memoryKiB, c.passes, c.lanes, encode(salt), encode(key)), err
}

// Matches reports whether hash is of this password. An empty hash matches
// nothing and takes as long, so that timing does not tell who has an account.
func (h *Hasher) Matches(ctx context.Context, hash, password string) (bool, error) {
	if hash == "" {
		_, err := h.Hash(ctx, password)
		return false, err
	}
	parts := strings.Split(hash, "$")
	if len(parts) != 6 || parts[1] != "argon2id" {
		return false, errors.New("a stored password hash is not argon2id")
	}
	var c cost
	_, costErr := fmt.Sscanf(parts[3], costFormat, &c.memoryKiB, &c.passes, &c.lanes)
	salt, saltErr := base64.RawStdEncoding.DecodeString(parts[4])
	want, keyErr := base64.RawStdEncoding.DecodeString(parts[5])
	if err := errors.Join(costErr, saltErr, keyErr); err != nil {
		return false, fmt.Errorf("a stored password hash is damaged: %w", err)
	}
	key, err := h.derive(ctx, password, salt, c)
	return err == nil && subtle.ConstantTimeCompare(key, want) == 1, err
}

func (h *Hasher) derive(ctx context.Context, password string, salt []byte, c cost) ([]byte, error) {
	select {
	case h.admitted <- struct{}{}:
		defer func() { <-h.admitted }()
	default:
		return nil, ErrBusy
	}
	select {
	case h.running <- struct{}{}:
		defer func() { <-h.running }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// Keyboards differ in how they compose an accented letter.
	return argon2.IDKey([]byte(norm.NFC.String(password)), salt, c.passes, c.memoryKiB, c.lanes, keySize), nil
}
