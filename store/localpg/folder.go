package localpg

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// folder is the absolute path of a data folder. Its methods name what is in it.
type folder string

func (f folder) ownerLock() string    { return filepath.Join(string(f), "owner.lock") }
func (f folder) turnLock() string     { return filepath.Join(string(f), "attach.lock") }
func (f folder) passwordFile() string { return filepath.Join(string(f), "postgres.password") }
func (f folder) urlFile() string      { return filepath.Join(string(f), "postgres.url") }
func (f folder) data() string         { return filepath.Join(string(f), "postgres") }
func (f folder) pidFile() string      { return filepath.Join(f.data(), "postmaster.pid") }

func openFolder(path string) (folder, error) {
	if path == "" {
		return "", errors.New("no data folder was given")
	}
	path, err := filepath.Abs(path)
	if err == nil {
		err = os.MkdirAll(path, 0o700)
	}
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return "", fmt.Errorf("cannot use the data folder: %w", err)
	}
	return folder(path), nil
}

// dataVersion is the major version of PostgreSQL that wrote the data, or empty
// when there is no data yet.
func (f folder) dataVersion() (string, error) {
	if _, err := os.Lstat(f.data()); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	text, err := os.ReadFile(filepath.Join(f.data(), "PG_VERSION"))
	version := strings.TrimSpace(string(text))
	if errors.Is(err, fs.ErrNotExist) || (err == nil && version == "") {
		return "", fmt.Errorf("%s is not PostgreSQL data and was left untouched: move it away or choose another data folder", f.data())
	}
	if err != nil {
		return "", fmt.Errorf("cannot use the data folder: %w", err)
	}
	return version, nil
}

// postmaster reads PostgreSQL's own lock file. The pid is 0 if there is none.
func (f folder) postmaster() (pid int, ready bool) {
	const statusLine = 7
	text, _ := os.ReadFile(f.pidFile())
	lines := strings.Split(string(text), "\n")
	pid, _ = strconv.Atoi(strings.TrimSpace(lines[0]))
	return pid, len(lines) > statusLine && strings.TrimSpace(lines[statusLine]) == "ready"
}

// publishURL lets Attach, and an operator with psql, find the server. The
// newline shows that the file is whole.
func (f folder) publishURL(url string) error {
	return os.WriteFile(f.urlFile(), []byte(url+"\n"), 0o600)
}

func (f folder) publishedURL() (string, bool) {
	text, _ := os.ReadFile(f.urlFile())
	return strings.CutSuffix(string(text), "\n")
}

func (f folder) withdrawURL() error { return removeIfPresent(f.urlFile()) }

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
