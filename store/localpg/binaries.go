package localpg

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

const (
	oldestVersion = 14
	installAdvice = "install PostgreSQL (Debian and Ubuntu: apt install postgresql; Fedora: dnf install postgresql-server; " +
		"macOS: brew install postgresql@17; Windows: winget install PostgreSQL.PostgreSQL.17)"
)

// usualPlaces are where packages put binaries that are not on the PATH.
var usualPlaces = []string{
	"/usr/lib/postgresql/*/bin",
	"/usr/pgsql-*/bin",
	"/usr/libexec/postgresql*",
	"/usr/local/pgsql/bin",
	"/opt/homebrew/opt/postgresql*/bin",
	"/usr/local/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
	"/Library/PostgreSQL/*/bin",
	`C:\Program Files\PostgreSQL\*\bin`,
}

var versionPattern = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// findBinaries returns a folder with PostgreSQL's programs, of the major
// version that wrote the data if there is any.
func findBinaries(ctx context.Context, config Config, as account, dataVersion string) (string, error) {
	dirs := config.binDirs
	if dirs == nil {
		dirs = installedDirs()
	}
	for _, dir := range dirs {
		if suits(ctx, as, dir, dataVersion) {
			return dir, nil
		}
	}
	dir, err := fetchBinaries(ctx, config, as, dataVersion)
	switch {
	case err == nil:
		return dir, nil
	case ctx.Err() != nil:
		return "", ctx.Err()
	case dataVersion != "":
		return "", fmt.Errorf("the data in %s was written by PostgreSQL %s, which is not installed (%w): "+
			"install that version or convert the data with pg_upgrade; it was left untouched", config.Dir, dataVersion, err)
	default:
		return "", fmt.Errorf("found no PostgreSQL %d or later (%w): %s", oldestVersion, err, installAdvice)
	}
}

// installedDirs lists the PATH first and then the usual places, newest version first.
func installedDirs() []string {
	dirs := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool { return !filepath.IsAbs(dir) })
	for _, pattern := range usualPlaces {
		matches, _ := filepath.Glob(pattern)
		slices.Reverse(matches)
		dirs = append(dirs, matches...)
	}
	return dirs
}

// suits runs the program, because a folder may hold only the clients, or be
// closed to the account.
func suits(ctx context.Context, as account, dir, dataVersion string) bool {
	if _, err := exec.LookPath(filepath.Join(dir, "initdb")); err != nil {
		return false
	}
	output, err := command(ctx, as, dir, "postgres", "--version").Output()
	match := versionPattern.FindSubmatch(output)
	if err != nil || match == nil {
		return false
	}
	if dataVersion != "" {
		return string(match[1]) == dataVersion
	}
	version, _ := strconv.Atoi(string(match[1]))
	return version >= oldestVersion
}
