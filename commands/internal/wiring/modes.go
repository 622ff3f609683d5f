package wiring

import (
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/practice"
	"boardsight/internal/store"
)

// modeOf is the one place that works out from the stored columns why a puzzle is being played.
func (t *trainer) modeOf(a store.Assignment) play.Mode {
	switch {
	case a.Source == store.Daily:
		return t.contest.DailyMode()
	case a.Source == store.Challenge && a.RetryOf != "":
		return t.contest.ClassMode()
	case a.Source == store.Challenge:
		return t.contest.ChallengeMode()
	case a.Source == store.Homework:
		return t.homework.Mode()
	case a.Source == store.Race:
		return t.race.Mode()
	case a.Source == store.Rush:
		return t.race.RushMode()
	case a.Leg > 0:
		return t.practice.TourMode()
	case a.Step > 0:
		return practice.StageMode()
	case a.RetryOf != "":
		return practice.RetryMode()
	}
	return practice.DrillMode()
}
