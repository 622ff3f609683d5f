// Makemessages writes a Go function for each entry of the English catalogue, so that a wrong ID or
// argument fails the build. Run it with go generate ./internal/say/msg.
//
// Given a language's file as its output, it stamps the new entries there as up to date.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: makemessages CATALOGUE.toml OUTPUT.go|LANGUAGE.toml")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(cataloguePath, outputPath string) error {
	catalogue, err := os.ReadFile(cataloguePath)
	if err != nil {
		return err
	}
	entries, err := readCatalogue(catalogue)
	if err != nil {
		return fmt.Errorf("%s: %w", cataloguePath, err)
	}
	if filepath.Ext(outputPath) == ".toml" {
		return stamp(entries, outputPath)
	}
	previous, err := os.ReadFile(outputPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := checkOrderIsKept(entries, string(previous)); err != nil {
		return err
	}
	code, err := generate(entries)
	if err != nil {
		return err
	}
	return os.WriteFile(outputPath, code, 0o644)
}

// withUnixLines undoes the CRLF line ends that Git and editors write on Windows.
func withUnixLines(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }
