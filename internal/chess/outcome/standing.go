package outcome

import "boardsight/internal/chess/engine"

// A Standing is how well a side stands, in five steps.
type Standing uint8

// The standings, from the worst.
const (
	Losing Standing = iota
	Worse
	Level
	Better
	Winning
)

// StandingOf returns the step for a side's score.
func StandingOf(s engine.Score) (standing Standing) {
	// These are the points of chances at which each standing above Losing begins.
	for _, from := range []float64{22, 41, 59, 78} {
		if s.Chances() >= from {
			standing++
		}
	}
	return standing
}
