package deal

import (
	"time"

	"boardsight/internal/puzzle/kinds"
)

var dailyLevels = [...]int{
	time.Monday: 2, time.Tuesday: 2, time.Wednesday: 3, time.Thursday: 3, time.Friday: 3, time.Saturday: 4, time.Sunday: 4,
}

// DailySpec returns the spec of a date's daily puzzle. If level is 0, the puzzles get harder from Monday to Sunday.
func DailySpec(date time.Time, level int) Spec {
	const yearLength = 365
	spec := Spec{Kind: kinds.OfDay(date.Year()*yearLength + date.YearDay()), Level: level}
	return spec.Beside(dailyLevels[date.Weekday()])
}
