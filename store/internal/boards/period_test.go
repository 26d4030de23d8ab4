package boards_test

import (
	"testing"
	"time"

	"github.com/dicecup/dicecup/store/internal/boards"
)

func TestPeriodsGoByUTC(t *testing.T) {
	for at, want := range map[string][3]boards.Period{
		"2027-01-01T00:00:00Z":      {"2027-01-01", "2026-W53", "2027-01"},
		"2027-01-01T08:59:59+09:00": {"2026-12-31", "2026-W53", "2026-12"},
		"2027-01-03T16:00:00-08:00": {"2027-01-04", "2027-W01", "2027-01"},
		"2024-12-30T00:00:00Z":      {"2024-12-30", "2025-W01", "2024-12"},
	} {
		moment, err := time.Parse(time.RFC3339, at)
		if err != nil {
			t.Fatal(err)
		}
		if got := [3]boards.Period{boards.Day(moment), boards.Week(moment), boards.Month(moment)}; got != want {
			t.Errorf("%s is in %v, want %v", at, got, want)
		}
	}
}

func TestValidPeriods(t *testing.T) {
	for _, p := range []boards.Period{"all", "2026-12-25", "2028-02-29", "2026-W01", "2026-W53", "2026-12"} {
		if !p.Valid() {
			t.Errorf("%q is refused", p)
		}
	}
	for _, p := range []boards.Period{
		"", "ALL", "week", "2026", "2026-13", "2026-00", "2026-1", "2026-02-29", "2026-12-5", "2026-12-25T00:00:00Z",
		"2025-W53", "2026-W54", "2026-W00", "2026-W1", "2026-w01", "2026-W01x", "26-W01", "-026-W01", "2026-12\x00",
	} {
		if p.Valid() {
			t.Errorf("%q is accepted", p)
		}
	}
}
