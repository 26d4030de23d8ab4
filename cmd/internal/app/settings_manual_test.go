package app

import (
	"os"
	"regexp"
	"testing"

	"github.com/alecthomas/kong"
)

var settingRow = regexp.MustCompile("(?m)^\\| `(DICECUP_\\w+)` \\| ([^|]*) \\|")

func TestTheManualListsEverySetting(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/operations.md")
	if err != nil {
		t.Fatal(err)
	}
	defaults := map[string]string{}
	for _, row := range settingRow.FindAllStringSubmatch(string(manual), -1) {
		defaults[row[1]] = row[2]
	}
	model := newParser(&commandLine{}).Model
	var flags []*kong.Flag
	for _, command := range model.Children {
		if command.Name == "serve" {
			flags = append(command.Flags, model.Flags...)
		}
	}
	for _, flag := range flags {
		if flag.Name == "help" || flag.Name == "version" {
			continue
		}
		variable := flag.Envs[0]
		switch stated, listed := defaults[variable]; {
		case !listed:
			t.Errorf("the manual lacks %s", variable)
		case flag.HasDefault && flag.Name != "data-dir" && stated != "`"+flag.Default+"`":
			t.Errorf("the manual says that %s is %s by default, and it is %s", variable, stated, flag.Default)
		}
		delete(defaults, variable)
	}
	for variable := range defaults {
		t.Errorf("the manual lists %s, which does not exist", variable)
	}
}
