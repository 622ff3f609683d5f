package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// At Go's usual pace the heap doubles between collections. One screenshot on a busy evening would then take the
	// program past 100 MiB.
	usualGrowthPercent = 100
	leastGrowthPercent = 25
	// smallHeap is what a busy bot needs without a screenshot. Collecting early below it would cost a tenth of the speed.
	smallHeap = 32 * mebibyte
)

// CollectEarly keeps a bot small, unless the host has set GOGC. It sets the collector's pace anew after each collection.
func CollectEarly() {
	if os.Getenv("GOGC") == "" {
		keepPace(usualGrowthPercent)
	}
}

func keepPace(percent int) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	wanted := growthPercent(live[0].Value.Uint64())
	if wanted != percent {
		debug.SetGCPercent(wanted)
	}
	// Nothing refers to this object, so the next collection frees it. It is a pointer, since Go packs other small
	// objects together, and frees them only together.
	runtime.AddCleanup(new(*byte), keepPace, wanted)
}

// growthPercent returns how much a heap may grow before the next collection, given how much of it is in use.
func growthPercent(live uint64) int {
	toFillSmallHeap := int(100*smallHeap/max(live, mebibyte)) - 100
	// Changing the pace stops the program for a moment, so it goes in a few large steps.
	const step = 25
	return min(max(toFillSmallHeap/step*step, leastGrowthPercent), usualGrowthPercent)
}
