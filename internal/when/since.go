package when

import (
	"errors"
	"time"

	"boardsight/internal/lazy"
	"boardsight/internal/say/msg"
)

var (
	spanAgo    = lazy.Compile(`^((<ago>)?<number><unit>|<number><unit><ago>)$`) // 12 weeks ago
	wholeMonth = lazy.Compile(`^<month>(<number>)?$`)                           // september 2026
)

// Since reads the first day of a period that runs until today. A date with no year means
// the last time that it came round.
func (r Reader) Since(typed string, today time.Time) (time.Time, error) {
	first, err := r.onlyReading(typed, func(s sentence) (time.Time, error) {
		return pastDate(typed, s.without(wordTo).withOrdinals().without(filler, wordFrom, wordLast), today)
	})
	switch {
	case errors.Is(err, errNotADay):
		err = fault(msg.WhenDateUnreadablePast(typed))
	case err == nil && first.After(today):
		err = fault(msg.WhenDateStillToCome(typed, msg.WithYear(msg.Date(first), first)))
	case err == nil && first.Year() < 2000:
		err = fault(msg.WhenDateTooLongAgo(typed))
	}
	return first, err
}

func pastDate(typed string, s sentence, today time.Time) (time.Time, error) {
	// A dayReader looks for a date with no year in the twelve months that begin two weeks before its today.
	// Setting its today back makes those the twelve months that end on the real today.
	yearAgo := dayReader{typed, today.AddDate(-1, 0, 14)}
	switch {
	case s.isOnly(nearDay) && s[0].value <= 0:
		return today.AddDate(0, 0, s[0].value), nil
	case s.matches(spanAgo) && s.valueOf(unit) >= aDay:
		return today.AddDate(0, 0, -minutesIn(s)/aDay), nil
	case s.isOnly(weekdayName):
		// At Friday's club night, "friday" is the last one.
		return onOrAfter(today.AddDate(0, 0, -7), time.Weekday(s[0].value)), nil
	case s.matches(wholeMonth) && (len(s) == 1 || s[1].value > 31):
		return yearAgo.calendarDate(append(sentence{{class: ordinal, value: 1}}, s...))
	case s.matches(aCalendarDate) && s.has(numericDate, monthName):
		return yearAgo.calendarDate(s)
	}
	return today, errNotADay
}
