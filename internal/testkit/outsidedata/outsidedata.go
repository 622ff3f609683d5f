// Package outsidedata finds the test data that is kept outside the repository, in
// the folder that BOARDSIGHT_TEST_DATA names.
package outsidedata

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns "" if there is no such folder.
func Path(name string) string {
	if dir := os.Getenv("BOARDSIGHT_TEST_DATA"); dir != "" {
		return filepath.Join(dir, name)
	}
	return ""
}

// Read returns a file's text, or skips the test if there is no such folder.
func Read(t testing.TB, name string) string {
	t.Helper()
	if Path(name) == "" {
		t.Skip("set BOARDSIGHT_TEST_DATA to a folder that holds " + name)
	}
	content, err := os.ReadFile(Path(name))
	if err != nil || len(content) == 0 {
		t.Fatalf("%s is unreadable or empty: %v", name, err)
	}
	return string(content)
}
