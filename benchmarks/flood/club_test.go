package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	dt "boardsight/internal/testkit/discordtest"
)

func TestARunFailsIfTheOtherServerIsServedBadly(t *testing.T) {
	quick := slices.Repeat(waits{time.Millisecond}, 99)
	if err := (&experience{drills: append(quick, time.Minute), reports: quick}).check(); err != nil {
		t.Errorf("one slow drill in a hundred fails the run: %v", err)
	}
	lost := &experience{drills: quick, reports: quick}
	lost.time(&lost.drills, func() (*dt.Exchange, error) { return nil, errNotDone })
	for want, seen := range map[string]*experience{
		"drills took 100ms": {drills: slices.Concat(quick, waits{mostForDrills, mostForDrills}), reports: quick},
		"a report took 2s":  {drills: quick, reports: slices.Concat(quick, waits{mostForReport})},
		"no report":         {drills: quick},
		errNotDone.Error():  lost,
	} {
		if err := seen.check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
