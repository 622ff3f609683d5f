package commands

import (
	"boardsight/internal/store"
)

// modeOf is the one place that works out from the stored columns why a puzzle is being played.
func (t *trainer) modeOf(a store.Assignment) Mode {
	switch {
	case a.Source == store.Daily:
		return t.dailyMode()
	case a.Source == store.Challenge && a.RetryOf != "":
		return t.classMode()
	case a.Source == store.Challenge:
		return t.challengeMode()
	case a.Source == store.Homework:
		return t.homeworkMode()
	case a.Source == store.Race:
		return t.raceMode()
	case a.Leg > 0:
		return t.tourMode()
	case a.Step > 0:
		return stageMode()
	case a.RetryOf != "":
		return retryMode()
	}
	return drillMode()
}
