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
	// Each standing above Losing begins at so many points of chances.
	for _, from := range []float64{22, 41, 59, 78} {
		if s.Chances() >= from {
			standing++
		}
	}
	return standing
}
