// Package build makes the program that the benchmarks run.
package build

import (
	"os"
	"os/exec"
	"path/filepath"
)

// Program builds Boardsight in dir as a release would, and returns its path.
func Program(dir string) (string, error) { return from("..", dir) }

// BrokenBot builds in dir a Boardsight whose commands can be spoilt, given the folder of the main module.
func BrokenBot(module, dir string) (string, error) {
	return from(filepath.Join(module, "internal", "testkit", "brokenbot"), dir)
}

// Commit builds an earlier version in a folder under dir.
func Commit(dir, commit string) (string, error) {
	source := filepath.Join(dir, commit)
	for _, args := range [][]string{{"clone", "-q", "--no-checkout", "..", source}, {"-C", source, "checkout", "-q", commit}} {
		git := exec.Command("git", args...)
		git.Stderr = os.Stderr
		if err := git.Run(); err != nil {
			return "", err
		}
	}
	return from(source, source)
}

func from(source, dir string) (string, error) {
	path := filepath.Join(dir, "boardsight.exe") // Windows needs the ending, and others ignore it
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w", "-o", path, ".")
	build.Dir, build.Env, build.Stderr = source, append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	return path, build.Run()
}
