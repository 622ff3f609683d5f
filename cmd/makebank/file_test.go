package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

func TestBadInputLeavesTheBankAsItIs(t *testing.T) {
	finds := filepath.Join(t.TempDir(), "finds.txt")
	if err := os.WriteFile(finds, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for name, run := range map[string]func(folder string) error{
		"no games":                func(folder string) error { return pick(nil, strings.NewReader(""), folder, "") },
		"games that fail to read": func(folder string) error { return pick(nil, iotest.ErrReader(errors.New("lost")), folder, "") },
		"an unknown kind to pick": func(folder string) error { return pick(nil, strings.NewReader(""), folder, "chekcs") },
		"an unknown kind to mine": func(string) error { return mine(nil, finds, order{wanted: 1, kind: "tatcics"}) },
		"no finds":                func(folder string) error { return sortFinds(finds, folder, 1) },
	} {
		folder := t.TempDir()
		err := run(folder)
		if files, _ := os.ReadDir(folder); err == nil || len(files) > 0 {
			t.Errorf("%s: %d files were written, and the error is %v", name, len(files), err)
		}
	}
}
