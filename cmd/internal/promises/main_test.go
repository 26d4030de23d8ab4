//go:build unix

// Package promises holds dicecup to what its releases stored, answered and
// exported. Each folder of testdata is one release: see docs/releasing.md.
package promises

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/cmd/internal/apptest"
)

const root = "../../.."

var freeze = flag.String("freeze", "", "write testdata/VERSION for a `version` that is not yet tagged")

func TestMain(m *testing.M) { apptest.Main(m) }

// TestFreeze is the only test that is not parallel, so the others check what it wrote.
func TestFreeze(t *testing.T) {
	if *freeze == "" {
		t.Skip("only with -freeze")
	}
	if !regexp.MustCompile(`^v\d+\.\d+\.\d+$`).MatchString(*freeze) {
		t.Fatalf("-freeze takes a version such as v1.2.0, not %q", *freeze)
	}
	if output(t, "git", "tag", "--list", *freeze) != "" {
		t.Fatalf("%s is released, so its files stay as they are", *freeze)
	}
	dump, answers := fillDatabase(t)
	files := map[string]string{"database.sql": dump, "answers.json": answers, "openapi.yaml": read(t, root, "api/openapi.yaml")}
	for name, list := range lists {
		files[name] = strings.Join(list(t), "\n") + "\n"
	}
	folder := filepath.Join("testdata", *freeze)
	check(t, os.MkdirAll(folder, 0o755))
	for name, text := range files {
		check(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
}

func forEachRelease(t *testing.T, test func(t *testing.T, folder string)) {
	check(t, apptest.DependOnSources())
	folders, _ := filepath.Glob("testdata/v*") // the pattern is well formed
	if len(folders) == 0 {
		t.Fatal("testdata holds no release")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, folder) })
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(text)
}

// output runs a program at the top of the repository.
func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Stderr = root, &complaints
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return string(printed)
}

// dicecup runs a command that must succeed, and returns what it printed.
func dicecup(t *testing.T, args ...string) string {
	t.Helper()
	process := apptest.Command{Args: args}.Start(t)
	if status := process.Wait(); status != 0 {
		t.Fatalf("dicecup %s exited with %d", args[0], status)
	}
	return process.Stdout()
}
