//go:build unix

package localpg

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
)

// withMirror hides the installed binaries, and serves jar in place of Maven Central.
func withMirror(t *testing.T, config Config, jar []byte) (Config, *atomic.Int32) {
	var downloads atomic.Int32
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if jar == nil || !strings.HasSuffix(r.URL.Path, ".jar") {
			http.NotFound(w, r)
			return
		}
		downloads.Add(1)
		_, _ = w.Write(jar)
	}))
	t.Cleanup(mirror.Close)
	config.Mirror, config.binDirs, config.cacheDir = mirror.URL, []string{}, tempDir(t)
	check(t, os.Chmod(config.cacheDir, 0o755))
	return config, &downloads
}

func TestDownloadsOnceWhenNothingIsInstalled(t *testing.T) {
	config := newConfig(t, "data")
	config.Logger = slog.New(slog.DiscardHandler)
	as, err := accountFor(folder(config.Dir))
	check(t, err)
	installed, err := findBinaries(t.Context(), config, as, "")
	check(t, err)

	config, downloads := withMirror(t, config, releaseThatRuns(t, installed))
	for _, name := range []string{"1", "2"} {
		config.Dir += name
		check(t, run(t.Context(), open(t, Start, config).URL(), store))
	}
	if cached, _ := os.ReadDir(config.cacheDir); downloads.Load() != 1 || len(cached) != 1 {
		t.Errorf("%d downloads left %v in the cache", downloads.Load(), cached)
	}
}

func TestSaysWhatToInstall(t *testing.T) {
	for name, jar := range map[string][]byte{"no download": nil, "a broken download": []byte("not a zip")} {
		t.Run(name, func(t *testing.T) {
			config, _ := withMirror(t, newConfig(t, "data"), jar)
			_, err := Start(t.Context(), config)
			expectError(t, err, "the download failed", "apt install postgresql", "brew install")
			if cached, _ := os.ReadDir(config.cacheDir); len(cached) != 0 {
				t.Errorf("the cache holds %v", cached)
			}
		})
	}
}

// releaseThatRuns is laid out like a real release. Its programs claim the
// version that is fetched, and otherwise run those in binDir.
func releaseThatRuns(t *testing.T, binDir string) []byte {
	var tarball, jar bytes.Buffer
	files := tar.NewWriter(&tarball)
	for _, program := range []string{"initdb", "postgres"} {
		script := fmt.Sprintf("#!/bin/sh\n[ \"$1\" = --version ] && exec echo '(PostgreSQL) %s.0'\nexec '%s/%s' \"$@\"\n",
			fetchedVersion, binDir, program)
		check(t, files.WriteHeader(&tar.Header{Name: "bin/" + program, Mode: 0o755, Size: int64(len(script))}))
		_, err := files.Write([]byte(script))
		check(t, err)
	}
	check(t, files.Close())

	archive := zip.NewWriter(&jar)
	entry, err := archive.Create("postgres.txz")
	check(t, err)
	_, err = entry.Write(storeAsXZ(tarball.Bytes()))
	check(t, err)
	check(t, archive.Close())
	return jar.Bytes()
}

// storeAsXZ wraps up to 64 KiB, uncompressed, in an xz stream of one block.
func storeAsXZ(data []byte) []byte {
	little := binary.LittleEndian
	summed := func(b []byte) []byte { return little.AppendUint32(b, crc32.ChecksumIEEE(b)) }
	padded := func(b []byte) []byte { return append(b, make([]byte, -len(b)&3)...) }

	block := append(summed([]byte{2, 0, 0x21, 1, 0, 0, 0, 0}), 1) // LZMA2, then a stored chunk
	block = binary.BigEndian.AppendUint16(block, uint16(len(data)-1))
	block = append(append(block, data...), 0)
	index := binary.AppendUvarint([]byte{0, 1}, uint64(len(block)))
	index = summed(padded(binary.AppendUvarint(index, uint64(len(data)))))
	footer := append(little.AppendUint32(nil, uint32(len(index)/4-1)), 0, 0)
	return bytes.Join([][]byte{
		[]byte("\xfd7zXZ\x00"), summed([]byte{0, 0}), padded(block), index,
		little.AppendUint32(nil, crc32.ChecksumIEEE(footer)), footer, []byte("YZ"),
	}, nil)
}
