//go:build unix

package promises

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// lists make the files in which each line is a promise.
var lists = map[string]func(*testing.T) []string{
	"commands.txt":   listCommands,
	"exports.txt":    listExports,
	"migrations.txt": listMigrations,
}

func TestListsOnlyGrow(t *testing.T) {
	t.Parallel()
	for name, list := range lists {
		t.Run(name, func(t *testing.T) {
			today := list(t)
			forEachRelease(t, func(t *testing.T, folder string) {
				for line := range strings.SplitSeq(strings.TrimSpace(read(t, folder, name)), "\n") {
					if !slices.Contains(today, line) {
						t.Errorf("this was released, and is now gone or changed: %s", line)
					}
				}
			})
		})
	}
}

// listMigrations numbers the files, since one slipped in among the released would never be applied.
func listMigrations(t *testing.T) (lines []string) {
	files, _ := filepath.Glob(root + "/migrations/*.sql") // the pattern is well formed
	for i, file := range files {
		text := strings.ReplaceAll(read(t, file), "\r\n", "\n") // git may convert line ends
		lines = append(lines, fmt.Sprintf("%d %s %x", i+1, filepath.Base(file), sha256.Sum256([]byte(text))))
	}
	return lines
}

var (
	helpCommand  = regexp.MustCompile(`(?m)^  ([a-z][a-z -]*?)((?: <\S+>)*) \[flags\]$`)
	helpFlag     = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[a-z-]+=?)`)
	helpVariable = regexp.MustCompile(`\$[A-Z_]+`)
)

// listCommands reads the binary's help. A flag that takes a value ends in =.
func listCommands(t *testing.T) (lines []string) {
	for _, command := range helpCommand.FindAllStringSubmatch(dicecup(t, "--help"), -1) {
		name, arguments := command[1], strings.Count(command[2], "<")
		lines = append(lines, name+strings.Repeat(" ARGUMENT", arguments))
		help := dicecup(t, append(strings.Fields(name), "--help")...)
		settings := helpVariable.FindAllString(help, -1)
		for _, flag := range helpFlag.FindAllStringSubmatch(help, -1) {
			settings = append(settings, strings.Fields(flag[1]+" "+flag[2])...)
		}
		for _, setting := range settings {
			lines = append(lines, name+" "+setting)
		}
	}
	slices.Sort(lines)
	return lines
}
