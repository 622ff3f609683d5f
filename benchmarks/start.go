package main

import (
	"fmt"
	"os"
	"os/exec"
	"time"

	"boardsight/benchmarks/internal/build"
)

// firstRelease is a commit, so this row needs the repository's history.
const firstRelease = "fd43a7a"

func compareStarts() {
	dir := must(os.MkdirTemp("", "boardsight"))
	defer os.RemoveAll(dir) //nolint:errcheck // it is a temporary folder
	programs := []string{must(build.Program(dir)), must(build.Commit(dir, firstRelease))}
	var times [2][]time.Duration
	for n := range 201 {
		for side, program := range programs {
			run := exec.Command(program, newQuestion(n).line())
			run.Dir = dir
			start := time.Now()
			must(run.Output())
			times[side] = append(times[side], time.Since(start))
		}
	}
	ours, released := median(times[0]), median(times[1])
	row(
		"Process start to exit, picture written",
		short(ours),
		"release `"+firstRelease+"`: "+short(released),
		fmt.Sprintf("%.2fx as long", float64(ours)/float64(released)),
	)
}
