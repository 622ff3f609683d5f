// Benchmarks times Boardsight beside other ways of doing the same work, and
// prints a table. Run it from the repository with: go -C benchmarks run .
package main

import (
	"fmt"
	"runtime"
	"slices"
	"time"
)

func main() {
	fmt.Printf(
		"%s, %s/%s, %d cores\n\n| Work | Boardsight | Beside | Ratio |\n|---|---|---|---|\n",
		runtime.Version(),
		runtime.GOOS,
		runtime.GOARCH,
		runtime.NumCPU(),
	)
	for _, rows := range []func(){
		comparePictures, comparePositions, compareDrills, compareGameReaders, comparePerfts,
		compareAnimations, compareTypedQueens, compareQueens, compareKnights, timeOpenBoard, compareStarts,
	} {
		rows()
	}
	fmt.Print("\n| From typed line to PNG | 20,000 obstacles | 200,000 obstacles | Growth |\n|---|---|---|---|\n")
	showGrowth()
}

func row(work, ours, beside, ratio string) {
	fmt.Printf("| %s | %s | %s | %s |\n", work, ours, beside, ratio)
}

const rounds = 5

// timePer returns the mean time of one of so many questions: the median of
// several rounds, each of which gets questions of its own.
func timePer(questions int, prepare func(n int) (ours, peer func())) (ours, peer time.Duration) {
	var times [2][]time.Duration
	for round := range rounds + 1 {
		var work [2][]func()
		for n := range questions {
			a, b := prepare(round*questions + n)
			work[0], work[1] = append(work[0], a), append(work[1], b)
		}
		for side := range work {
			runtime.GC()
			start := time.Now()
			for _, do := range work[side] {
				do()
			}
			// The first round prepares tiles and warms the caches, for both.
			if round > 0 {
				times[side] = append(times[side], time.Since(start)/time.Duration(questions))
			}
		}
	}
	return median(times[0]), median(times[1])
}

func compare(work, beside string, questions int, prepare func(n int) (ours, peer func())) {
	ours, peer := timePer(questions, prepare)
	row(work, short(ours), beside+": "+short(peer), fmt.Sprintf("%.1fx", float64(peer)/float64(ours)))
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

func short(d time.Duration) string {
	if d < 10*time.Microsecond {
		return fmt.Sprintf("%d ns", d.Nanoseconds())
	}
	if d >= 999*time.Millisecond {
		return fmt.Sprintf("%.3g s", d.Seconds())
	}
	return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
}

func kilobytes(sizes []int) string {
	total := 0
	for _, size := range sizes {
		total += size
	}
	return fmt.Sprintf("mean %.1f KB, largest %.1f KB", float64(total)/float64(len(sizes))/1000, float64(slices.Max(sizes))/1000)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
