package password

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
)

func TestAHashMatchesItsPasswordAlone(t *testing.T) {
	hasher := NewHasher(1)
	first, _ := hasher.Hash(t.Context(), "correct horse")
	second, _ := hasher.Hash(t.Context(), "correct horse")
	if first == second {
		t.Error("two hashes share a salt")
	}
	for _, c := range []struct {
		hash, password string
		want           bool
	}{{first, "correct horse", true}, {first, "Correct horse", false}, {"", "", false}} {
		if got, err := hasher.Matches(t.Context(), c.hash, c.password); got != c.want || err != nil {
			t.Errorf("Matches(%q, %q) = %t, %v", c.hash, c.password, got, err)
		}
	}
}

func TestWorkBeyondTheQueueIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hasher := NewHasher(1)
		hasher.admitted <- struct{}{}
		hasher.running <- struct{}{}
		ctx, leave := context.WithCancel(t.Context())
		for range maxWaiting {
			go func() {
				if _, err := hasher.Hash(ctx, "waiting"); !errors.Is(err, context.Canceled) {
					t.Errorf("a waiting call ended with %v", err)
				}
			}()
		}
		synctest.Wait()
		if _, err := hasher.Hash(t.Context(), "one too many"); !errors.Is(err, ErrBusy) {
			t.Errorf("got %v, want ErrBusy", err)
		}
		leave()
	})
}
