package solve

import (
	"runtime"
	"testing"

	"github.com/dicecup/dicecup/game/bot/internal/odds"
	"github.com/dicecup/dicecup/game/bot/internal/table"
)

// Solving them all takes seconds, so one table of each solver stands for the rest.
func TestEmbeddedTablesAreTheSolvers(t *testing.T) {
	again := map[string]bool{
		table.MiaName(&odds.House{FalseMiaPenalty: 1}):                                                         true,
		table.OneDieName(&odds.House{Ruleset: odds.LiarsDice, WildOnes: true, Raise: "count", Opening: "one"}): true,
	}
	for _, job := range Jobs() {
		embedded, ok := table.Find(job.Name)
		// Other processors fuse multiplying and adding, and so round differently.
		if !ok || again[job.Name] && runtime.GOARCH == "amd64" && job.Solve() != embedded {
			t.Errorf("%s is missing or stale: run go generate ./game/bot/...", job.Name)
		}
	}
}
