package store

import "time"

// A Span is a run of a club's dates, each as midnight UTC, with both ends included.
// First is zero for all time.
type Span struct {
	First, Last time.Time
	// Zone is the club's. It dates whatever was stored with only a time.
	Zone *time.Location
}

// Bounds returns the moments at which the span begins and ends in its zone.
func (s Span) Bounds() (from, to time.Time) {
	if !s.First.IsZero() {
		from = s.startOf(s.First)
	}
	return from, s.startOf(s.Last.AddDate(0, 0, 1)).Add(-time.Millisecond)
}

// startOf returns the first moment of a date in the span's zone.
func (s Span) startOf(date time.Time) time.Time {
	start := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, s.Zone)
	if start.Day() != date.Day() {
		// The clocks skip this midnight, and time.Date has gone back to the evening before. The day begins when they change.
		_, start = start.ZoneBounds()
	}
	return start
}

// widest returns the first and last times, in Unix milliseconds, that could belong to the span's dates in any time zone. A
// club may have changed its zone since an attempt was made.
func (s Span) widest() (from, to int64) {
	return s.First.AddDate(0, 0, -3).UnixMilli(), s.Last.AddDate(0, 0, 2).UnixMilli()
}

// dateOfAttempt returns the club's date on which an attempt was made. An attempt that an early format stored has no day,
// so its date is worked out from its time.
func (s Span) dateOfAttempt(madeAt, day int64) time.Time {
	if day > 0 {
		return dateOf(day)
	}
	year, month, dayOfMonth := time.UnixMilli(madeAt).In(s.Zone).Date()
	return time.Date(year, month, dayOfMonth, 0, 0, 0, 0, time.UTC)
}

const secondsPerDay = 24 * 60 * 60

// dayNumber counts the days from 1 January 1970 to a date. The zero date gives 0.
func dayNumber(date time.Time) int64 { return max(date.Unix()/secondsPerDay, 0) }

func dateOf(day int64) time.Time { return time.Unix(day*secondsPerDay, 0).UTC() }
