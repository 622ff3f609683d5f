package memory

import (
	"runtime"
	"runtime/metrics"
	"testing"
)

func TestOnlyALargeHeapIsCollectedEarly(t *testing.T) {
	for liveMiB, want := range map[uint64]int{0: 100, 5: 100, 16: 100, 18: 75, 21: 50, 25: 25, 32: 25, 150: 25} {
		if got := growthPercent(liveMiB * mebibyte); got != want {
			t.Errorf("%d MiB may grow by %d%%, want %d%%", liveMiB, got, want)
		}
	}
}

func TestThePaceFollowsTheHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	CollectEarly()
	for range 2 {
		screenshot := make([]byte, smallHeap)
		collectUntilPaceIs(t, leastGrowthPercent)
		runtime.KeepAlive(screenshot)
		collectUntilPaceIs(t, usualGrowthPercent)
	}
}

// collectUntilPaceIs may need several collections, since the pace is set on another goroutine.
func collectUntilPaceIs(t *testing.T, percent uint64) {
	t.Helper()
	pace := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	for range 1000 {
		runtime.GC()
		if metrics.Read(pace); pace[0].Value.Uint64() == percent {
			return
		}
	}
	t.Fatalf("the pace stayed at %d%%, want %d%%", pace[0].Value.Uint64(), percent)
}
