// Package table holds the solved games, as a zip of text files with a line for
// each situation:
//
//	after 43 rolled 31: 51=250 61=750
//
// Before the colon is the key, and after it are moves and their thousandths.
package table

import (
	"archive/zip"
	_ "embed"
	"fmt"
	"io/fs"
	"math"
	"strconv"
	"strings"
	"sync"

	"github.com/dicecup/dicecup/game"
	"github.com/dicecup/dicecup/game/bot/internal/odds"
)

//go:generate go run ../maketables tables.zip
//go:embed tables.zip
var archive string

// Table is the text of one solved game.
type Table string

// tables unpacks each file at its first use, which keeps every first call short.
var tables = sync.OnceValue(func() map[string]func() Table {
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		panic(err)
	}
	byName := map[string]func() Table{}
	for _, file := range files.File {
		byName[file.Name] = sync.OnceValue(func() Table {
			text, err := fs.ReadFile(files, file.Name)
			if err != nil {
				panic(err)
			}
			return Table(text)
		})
	}
	return byName
})

// Find reports false for a game that has not been solved.
func Find(name string) (Table, bool) {
	unpack, ok := tables()[name]
	if !ok {
		return "", false
	}
	return unpack(), true
}

// Policy gives the legal moves in a key's line, and is empty if there is no such line.
func (t Table) Policy(key string, legal []game.LegalMove) odds.Policy {
	_, rest, _ := strings.Cut(string(t), "\n"+key+":")
	line, _, _ := strings.Cut(rest, "\n")
	var policy odds.Policy
	for _, entry := range legal {
		if entry.Type == game.MoveAnnounceBlind {
			continue // no table has it, and its label would be that of announcing
		}
		for _, move := range entry.Moves() {
			if _, share, ok := strings.Cut(line, " "+label(move)+"="); ok {
				share, _, _ = strings.Cut(share, " ")
				weight, _ := strconv.Atoi(share)
				policy = append(policy, odds.Choice{Move: move, Weight: float64(weight)})
			}
		}
	}
	return policy
}

// Line writes a key and its policy, whose weights add up to 1, as a part of a Table.
func Line(key string, policy odds.Policy) string {
	line := "\n" + key + ":"
	for _, choice := range policy {
		line += fmt.Sprintf(" %s=%.0f", label(choice.Move), math.Round(1000*choice.Weight))
	}
	return line
}

func label(move game.Move) string {
	switch move.Type {
	case game.MoveBid:
		return strconv.Itoa(move.Count) + "x" + strconv.Itoa(move.Face)
	case game.MoveAnnounce:
		return strconv.Itoa(move.Value)
	case game.MovePass:
		return "pass" + strconv.Itoa(move.Value)
	}
	return string(move.Type)
}
