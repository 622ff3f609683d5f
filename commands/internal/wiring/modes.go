package wiring

import (
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/practice"
	"boardsight/internal/store"
)

// modeOf picks the mode in which a stored puzzle is played. No other code works that out.
func (t *trainer) modeOf(a store.Assignment) play.Mode {
	switch {
	case a.Purpose == store.Daily:
		return t.contest.DailyMode()
	case a.Purpose == store.Challenge && a.RetryOf != "":
		return t.contest.ClassMode()
	case a.Purpose == store.Challenge:
		return t.contest.ChallengeMode()
	case a.Purpose == store.Homework:
		return t.homework.Mode()
	case a.Purpose == store.Race:
		return t.race.Mode()
	case a.Purpose == store.Rush:
		return t.race.RushMode()
	case a.Leg > 0:
		return t.practice.TourMode()
	case a.Step > 0:
		return practice.StageMode()
	case a.RetryOf != "":
		return practice.RetryMode()
	}
	return t.practice.DrillMode()
}
