package memory

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	usualGrowthPercent, leastGrowthPercent = 100, 25
	// smallHeap is what a busy bot needs without a screenshot. Collecting early below it would cost a tenth of the speed.
	smallHeap = 32 * mebibyte
)

// CollectEarly keeps a bot small until ctx ends, unless the host has set GOGC. At Go's usual pace the heap doubles between
// collections, and one screenshot on a busy evening would take the program past 100 MiB.
func CollectEarly(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		keepPace(ctx)
	}
}

// keepPace fits the collector's pace to the heap, and runs again after one of the next few collections.
func keepPace(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	if wanted := growthPercent(readMetric("/gc/heap/live:bytes")); wanted != currentGrowthPercent() {
		debug.SetGCPercent(wanted)
	}
	// Nothing refers to this object, so it is soon collected. It holds a pointer, because Go packs tiny objects that
	// hold none together, and frees them only together.
	runtime.AddCleanup(new(*byte), keepPace, ctx)
}

// growthPercent returns how much a heap may grow before the next collection, given how much of it is in use.
func growthPercent(live uint64) int {
	toFillSmallHeap := int(100*smallHeap/max(live, mebibyte)) - 100
	// Changing the pace stops the program for a moment, so it goes in a few large steps.
	const step = 25
	return min(max(toFillSmallHeap/step*step, leastGrowthPercent), usualGrowthPercent)
}

func currentGrowthPercent() int { return int(readMetric("/gc/gogc:percent")) }

func readMetric(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
