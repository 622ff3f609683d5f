// Package golden compares what the program makes with files in the repository.
// Run the tests with UPDATE_GOLDEN=1 to rewrite the files.
package golden

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
)

// Updating reports whether the files are to be rewritten.
func Updating() bool { return os.Getenv("UPDATE_GOLDEN") != "" }

// File fails the test unless path holds exactly got.
func File(t *testing.T, path, got string) {
	t.Helper()
	if Updating() {
		write(t, path, got)
	} else if want := read(t, path); want != got {
		t.Errorf("%s is stale. If this change is meant, run the tests with UPDATE_GOLDEN=1:\n%s", path, diff.Diff(path, []byte(want), "now", []byte(got)))
	}
}

// Promise fails the test unless path lists exactly the given lines. An update
// can add lines, but never takes one away.
func Promise(t *testing.T, path string, got []string) {
	t.Helper()
	for _, line := range Collect(t, path, got) {
		if !slices.Contains(got, line) {
			t.Errorf("%s promises what is now gone: %s", path, line)
		}
	}
}

// Collect fails the test if path lacks any of the given lines. An update adds
// them. It returns every line of the file, old and new.
func Collect(t *testing.T, path string, got []string) []string {
	t.Helper()
	known := strings.FieldsFunc(read(t, path), func(r rune) bool { return r == '\n' })
	all := slices.Compact(slices.Sorted(slices.Values(append(known, got...))))
	File(t, path, strings.Join(all, "\n")+"\n")
	return all
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil && !Updating() {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}
