// Maketables solves the small games and writes their tables to a zip file.
package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os" //nolint:depguard // A tool for developers, which nothing imports.

	"github.com/dicecup/dicecup/game/bot/internal/solve"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "maketables:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("give the path of the zip file to write")
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, job := range solve.Jobs() {
		file, err := archive.Create(job.Name)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(file, string(job.Solve())); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(args[0], packed.Bytes(), 0o644)
}
