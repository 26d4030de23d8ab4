package store

import (
	"testing"
	"time"
)

func TestADeadlineStandsStillInOutages(t *testing.T) {
	at := func(seconds int) time.Time { return time.Unix(int64(seconds), 0) }
	for name, c := range map[string]struct {
		outages [][2]int
		want    int
	}{
		"none":                              {nil, 200},
		"before the turn":                   {[][2]int{{10, 100}}, 200},
		"across the turn's start":           {[][2]int{{90, 130}}, 230},
		"within the turn":                   {[][2]int{{150, 160}}, 210},
		"across the deadline":               {[][2]int{{199, 1000}}, 1001},
		"from the deadline on":              {[][2]int{{200, 1000}}, 200},
		"within the time that one gave":     {[][2]int{{150, 160}, {205, 305}}, 310},
		"after the time that one had given": {[][2]int{{150, 160}, {211, 305}}, 210},
	} {
		var m moment
		for _, gap := range c.outages {
			m.outages = append(m.outages, outage{at(gap[0]), at(gap[1])})
		}
		if got := m.deadline(at(100), 100*time.Second); !got.Equal(at(c.want)) {
			t.Errorf("outages %s: the deadline is at %d, want %d", name, got.Unix(), c.want)
		}
	}
}

func TestASlowAnswerDoesNotSetTheClockBack(t *testing.T) {
	at := func(milliseconds int64) time.Time { return time.UnixMilli(milliseconds) }
	for name, c := range map[string]struct{ asked, told, answered, want int64 }{
		"a slow answer":        {asked: 100, told: 5101, answered: 400, want: 5400},
		"a clock set forward":  {asked: 100, told: 9000, answered: 400, want: 9000},
		"a clock set back":     {asked: 100, told: 2000, answered: 400, want: 2300},
		"an overtaken reading": {asked: 5, told: 9000, answered: 400, want: 5010},
	} {
		var estimate clock
		estimate.set(reading{moment: moment{now: at(5010)}, asked: at(10), answered: at(10)})
		estimate.set(reading{moment: moment{now: at(c.told)}, asked: at(c.asked), answered: at(c.answered)})
		if got := estimate.latest.Load().now; !got.Equal(at(c.want)) {
			t.Errorf("after %s the clock reads %d, want %d", name, got.UnixMilli(), c.want)
		}
	}
}
