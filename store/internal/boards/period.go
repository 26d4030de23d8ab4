package boards

import (
	"fmt"
	"time"
)

// Period is AllTime, or a day, an ISO week or a month in UTC, written as
// 2026-12-25, 2026-W52 or 2026-12.
type Period string

// AllTime is the period that holds every game.
const AllTime Period = "all"

const (
	monthLayout = "2006-01"
	weekFormat  = "%04d-W%02d"
)

// Day returns the day that holds t.
func Day(t time.Time) Period {
	return Period(t.UTC().Format(time.DateOnly))
}

// Week returns the week that holds t. Around New Year its year may not be t's.
func Week(t time.Time) Period {
	year, week := t.UTC().ISOWeek()
	return Period(fmt.Sprintf(weekFormat, year, week))
}

// Month returns the month that holds t.
func Month(t time.Time) Period {
	return Period(t.UTC().Format(monthLayout))
}

// Valid reports whether p is on the calendar and in its one written form.
func (p Period) Valid() bool {
	if day, err := time.Parse(time.DateOnly, string(p)); err == nil {
		return Day(day) == p
	}
	if month, err := time.Parse(monthLayout, string(p)); err == nil {
		return Month(month) == p
	}
	var year, week int
	if _, err := fmt.Sscanf(string(p), weekFormat, &year, &week); err == nil && year >= 0 {
		// The fourth of January is always in week 1.
		return Week(time.Date(year, time.January, 4+7*(week-1), 0, 0, 0, 0, time.UTC)) == p
	}
	return p == AllTime
}
