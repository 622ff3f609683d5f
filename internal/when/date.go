// Package when reads the dates, times, weekdays and time zones that people type.
// Text that it cannot use gives a [*notation.Error], whose complaint begins by quoting that text.
package when

import (
	"time"

	"boardsight/internal/notation"
	"boardsight/internal/say"
)

// fault returns an error about the whole of what was typed.
func fault(complaint say.Message, meant ...string) error {
	return notation.Fault("", complaint, meant...)
}

// DateIn returns the date on a zone's clocks. A date is held as midnight UTC, where every day has 24 hours.
func DateIn(zone *time.Location, t time.Time) time.Time {
	year, month, day := t.In(zone).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// Monday returns the first day of a date's week.
func Monday(date time.Time) time.Time { return date.AddDate(0, 0, -(int(date.Weekday())+6)%7) }
