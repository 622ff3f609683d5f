// Package build makes the program that the benchmarks run.
package build

import (
	"os"
	"os/exec"
	"path/filepath"
)

// Program builds Boardsight in dir as a release would, and returns its path.
func Program(dir string) (string, error) {
	path := filepath.Join(dir, "boardsight.exe") // Windows needs the ending, and others ignore it
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w", "-o", path, ".")
	build.Dir, build.Env, build.Stderr = "..", append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	return path, build.Run()
}
