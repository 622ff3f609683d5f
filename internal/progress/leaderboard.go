package progress

import (
	"cmp"
	"slices"
	"time"
)

// A Standing is one member's line on a leaderboard.
type Standing struct {
	User string
	// Place is shared by members with equal points.
	Place, Points int
	Streak        Streak
}

// A Total is a member's line before it has a place.
type Total struct {
	Standing
	// Reached is when the member last scored.
	Reached time.Time
}

// PlaceBehind returns a member's place, given the number of others who have more points.
func PlaceBehind(others int) int { return others + 1 }

// Rank sorts the totals into a leaderboard. Members with equal points share a place, and whoever got there first is listed first.
func Rank(totals []Total) (lines []Standing) {
	slices.SortFunc(totals, func(a, b Total) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), a.Reached.Compare(b.Reached), cmp.Compare(a.User, b.User))
	})
	ahead := 0
	for i, total := range totals {
		if total.Points < totals[ahead].Points {
			ahead = i
		}
		total.Place = PlaceBehind(ahead)
		lines = append(lines, total.Standing)
	}
	return lines
}
