package progress

// A Calendar places a moment in a club's own time.
type Calendar struct {
	// These dates are written as YYYY-MM-DD. Previous is the last day before Today that a streak had to include.
	Today, Previous string
	Yesterday       string
	// Week and Month name the leaderboards that Today belongs to. A week is named by its Monday's date.
	Week, Month string
}

// AllTime is the period that never ends.
const AllTime = "all"

// Periods lists the leaderboards that points won today go to.
func (c Calendar) Periods() []string { return []string{AllTime, c.Month, c.Week} }

// FirstScoringDay returns the date of the oldest daily puzzle that still scores: this week's
// Monday, or on a Monday the day before.
func (c Calendar) FirstScoringDay() string { return min(c.Week, c.Yesterday) }

// A Streak counts daily puzzles solved in a row, each on its own day.
type Streak struct {
	Days    int
	LastDay string
}

// Length returns the streak's days, or 0 once it has lapsed.
func (s Streak) Length(now Calendar) int {
	if s.LastDay < now.Previous {
		return 0
	}
	return s.Days
}

func (s Streak) extended(now Calendar) Streak {
	if s.LastDay >= now.Today {
		return s
	}
	return Streak{Days: s.Length(now) + 1, LastDay: now.Today}
}
