package limit

import (
	"errors"
	"testing"
	"time"
)

func TestABucketEmptiesAndARefundRefillsIt(t *testing.T) {
	buckets := New("tries", 2, time.Hour)
	if err := errors.Join(buckets.Take("ada"), buckets.Take("ada"), buckets.Take("bob")); err != nil {
		t.Fatal(err)
	}
	exceeded, ok := errors.AsType[*ExceededError](buckets.Take("ada"))
	if !ok || exceeded.RetryAfter < 50*time.Minute || exceeded.RetryAfter > time.Hour {
		t.Fatalf("a third try gives %#v", exceeded)
	}
	buckets.Refund("ada")
	if first, second := buckets.Take("ada"), buckets.Take("ada"); first != nil || second == nil {
		t.Errorf("after one refund, two tries give %v and %v", first, second)
	}
}
