// Package when reads the dates, times, weekdays and time zones that people type.
package when

import "time"

// LongDate is the layout of a date in a message.
const LongDate = "Monday 2 January"

// DateIn returns the date on a zone's clocks. A date is held as midnight UTC, where every day has 24 hours.
func DateIn(zone *time.Location, t time.Time) time.Time {
	year, month, day := t.In(zone).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// Monday returns the first day of a date's week.
func Monday(date time.Time) time.Time { return date.AddDate(0, 0, -(int(date.Weekday())+6)%7) }
