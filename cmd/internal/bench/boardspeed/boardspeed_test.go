package boardspeed

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/dicecup/dicecup/cmd/internal/bench/population"
	"github.com/dicecup/dicecup/cmd/internal/bench/server"
	"github.com/dicecup/dicecup/store/storetest"
)

func TestMain(m *testing.M) {
	server.RunIfChild()
	storetest.Main(m)
}

func TestMeasureChecksWhatItTimes(t *testing.T) {
	db := Database{URL: storetest.NewEmptyDatabase(t)}
	var err error
	if db.Population, err = population.Fill(t.Context(), db.URL, 500, io.Discard); err != nil {
		t.Fatal(err)
	}
	method := Method{Samples: 3, Subjects: 2}
	report, err := Measure(t.Context(), db, db, method)
	if err != nil || len(report.Growth) != 13 || len(report.Counting) != 3 || report.Memory[1] == 0 {
		t.Errorf("got %+v, %v", report, err)
	}

	overstated := db
	overstated.Players++
	if _, err := Measure(t.Context(), db, overstated, method); err == nil || !strings.Contains(err.Error(), "wrong answer") {
		t.Errorf("with a wrong total: %v", err)
	}
}

func TestReportCountsMissedTargets(t *testing.T) {
	report := Report{
		Growth:   []Comparison{{"even", [2]time.Duration{100, 300}}, {"slow", [2]time.Duration{100, 301}}},
		Counting: []Comparison{{"even", [2]time.Duration{100, 2000}}, {"slow", [2]time.Duration{100, 1999}}},
	}
	var out strings.Builder
	if missed, err := report.Print(&out); missed != 2 || err != nil {
		t.Errorf("%d targets missed (%v), want 2", missed, err)
	}
	for line := range strings.Lines(out.String()) {
		if strings.HasPrefix(line, "slow") != strings.Contains(line, "MISSED") {
			t.Errorf("wrong verdict: %s", line)
		}
	}
}
