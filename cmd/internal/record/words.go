package record

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/dicecup/dicecup/game"
)

// Printable replaces what could move a terminal's cursor, start a line or turn
// the text around. The two joiners stay, since scripts and emoji need them.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) && !unicode.Is(unicode.Join_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// quoted is for text that the record's author chose.
func quoted(text string) string { return Printable(fmt.Sprintf("%.64s", text)) }

func number(n int) string {
	words := [...]string{"none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	if n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func counted(n int, one, several string) string {
	if n == 1 {
		return "one " + one
	}
	return number(n) + " " + several
}

func listed(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

func faces(dice []int) string { return strings.Trim(fmt.Sprint(dice), "[]") }

func miaValue(value int) string {
	const mia = 21
	if value == mia {
		return "Mia"
	}
	return strconv.Itoa(value)
}

func bid(claim game.Claim) string {
	face := strconv.Itoa(claim.Face)
	words := counted(claim.Count, face, face+"s")
	if claim.Zhai != nil && *claim.Zhai {
		words += ", zhai"
	}
	return words
}
