package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres"
)

const (
	fetchedVersion = "17"
	fetchTimeout   = 10 * time.Minute
)

// releases may only grow: data outlives the cache that its binaries were in.
var releases = map[string]embedded.PostgresVersion{
	"14": embedded.V14, "15": embedded.V15, "16": embedded.V16, "17": embedded.V17, "18": embedded.V18,
}

// fetchBinaries returns downloaded binaries, from the cache if they are there.
func fetchBinaries(ctx context.Context, config Config, as account, dataVersion string) (string, error) {
	version := cmp.Or(dataVersion, fetchedVersion)
	release, ok := releases[version]
	if !ok {
		return "", errors.New("no download of it is known")
	}
	cache, err := openCache(config, as)
	if err != nil {
		return "", fmt.Errorf("there is no folder to download it to: %w", err)
	}
	home := filepath.Join(cache, "postgresql-"+string(release))
	if _, err := os.Stat(home); err != nil {
		config.Logger.Info("downloading PostgreSQL", "version", release, "to", home)
		if err := download(ctx, config.Mirror, release, home); err != nil {
			return "", fmt.Errorf("the download failed: %w", err)
		}
	}
	binDir := filepath.Join(home, "bin")
	if !suits(ctx, as, binDir, version) {
		return "", fmt.Errorf("the download in %s does not run here", home)
	}
	return binDir, nil
}

func openCache(config Config, as account) (string, error) {
	cache := config.cacheDir
	if cache == "" {
		base, err := as.cacheDir()
		if err != nil {
			return "", err
		}
		cache = filepath.Join(base, "dicecup")
	}
	return cache, os.MkdirAll(cache, 0o755)
}

// download unpacks a release into home, which appears whole or not at all.
func download(ctx context.Context, mirror string, release embedded.PostgresVersion, home string) error {
	scratch, err := os.MkdirTemp(filepath.Dir(home), "download-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	unpacked := filepath.Join(scratch, "unpacked")

	// The library has no call that only fetches. Start fetches, empties the data
	// path and then runs a server with a well-known password. A data path that
	// ends in a dot cannot be removed, which stops it after the first step.
	unusable := scratch + string(filepath.Separator) + "."
	config := embedded.DefaultConfig().Version(release).Port(0).Logger(io.Discard).
		CachePath(scratch).RuntimePath(filepath.Join(scratch, "run")).BinariesPath(unpacked).DataPath(unusable)
	if mirror != "" {
		config = config.BinaryRepositoryURL(mirror)
	}
	result := make(chan error, 1)
	go func() { result <- embedded.NewDatabase(config).Start() }()
	select {
	case err = <-result:
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(fetchTimeout):
		return fmt.Errorf("it took more than %s", fetchTimeout)
	}
	// The runtime path is made only once everything is unpacked.
	if _, missing := os.Stat(filepath.Join(scratch, "run")); missing != nil {
		return cmp.Or(err, missing)
	}
	if err := os.Rename(unpacked, home); err != nil {
		if _, missing := os.Stat(home); missing != nil { // or another process was quicker
			return err
		}
	}
	return nil
}
