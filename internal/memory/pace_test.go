package memory

import (
	"runtime"
	"testing"
)

func TestOnlyALargeHeapIsCollectedEarly(t *testing.T) {
	for liveMiB, want := range map[uint64]int{0: 100, 5: 100, 16: 100, 18: 75, 21: 50, 25: 25, 32: 25, 150: 25} {
		if got := growthPercent(liveMiB * mebibyte); got != want {
			t.Errorf("%d MiB may grow by %d%%, want %d%%", liveMiB, got, want)
		}
	}
}

func TestTheHostsOwnPaceIsKept(t *testing.T) {
	t.Setenv("GOGC", "100")
	before, screenshot := currentGrowthPercent(), make([]byte, smallHeap)
	runtime.GC()
	CollectEarly(t.Context())
	runtime.KeepAlive(screenshot)
	if after := currentGrowthPercent(); after != before {
		t.Errorf("the pace went from %d%% to %d%%", before, after)
	}
}

func TestThePaceFollowsTheHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	CollectEarly(t.Context())
	for range 2 {
		screenshot := make([]byte, smallHeap)
		collectUntilPaceIs(t, leastGrowthPercent)
		runtime.KeepAlive(screenshot)
		collectUntilPaceIs(t, usualGrowthPercent)
	}
}

// collectUntilPaceIs may need several collections, since the pace is set on another goroutine.
func collectUntilPaceIs(t *testing.T, percent int) {
	t.Helper()
	for range 1000 {
		runtime.GC()
		if currentGrowthPercent() == percent {
			return
		}
	}
	t.Fatalf("the pace stayed at %d%%, want %d%%", currentGrowthPercent(), percent)
}
