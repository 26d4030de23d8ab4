// Package request reads bodies and query strings strictly, and says what is wrong with them.
package request

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const maxFaults = 20

// Fault is what is wrong with one field or parameter.
type Fault struct {
	Field  string `json:"field"`
	Detail string `json:"detail"`
}

// Faults is the error for a request that is well formed but not valid.
type Faults []Fault

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Field + ": " + fault.Detail
	}
	return strings.Join(lines, "; ")
}

// add keeps a field's first fault only.
func (faults *Faults) add(field, detail string) {
	field = shortened(field)
	if len(*faults) < maxFaults && !slices.ContainsFunc(*faults, func(f Fault) bool { return f.Field == field }) {
		*faults = append(*faults, Fault{field, detail})
	}
}

func (faults Faults) orNil() error {
	if len(faults) == 0 {
		return nil
	}
	return faults
}

// shortened keeps an answer from growing with a request's made-up names.
func shortened(name string) string {
	const longest = 64
	if utf8.RuneCountInString(name) <= longest {
		return name
	}
	return string([]rune(name)[:longest-1]) + "…"
}

func unknown(what string, allowed []string) string {
	if len(allowed) == 0 {
		return fmt.Sprintf("this %s is unknown, and none is allowed here", what)
	}
	return fmt.Sprintf("this %s is unknown; allowed are %s", what, strings.Join(allowed, ", "))
}

// NoMax is the upper bound of a number that has none of its own.
const NoMax = math.MaxInt32

func outOfRange(least, most int) string {
	return fmt.Sprintf("must be a whole number from %d to %d", least, most)
}

func notOneOf[T ~string](allowed []T) string {
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	return "must be one of " + strings.Join(names, ", ")
}

// storable reports whether PostgreSQL can hold the text.
func storable(s string) bool { return utf8.ValidString(s) && !strings.Contains(s, "\x00") }

const notStorable = "must be UTF-8 without the NUL character"
