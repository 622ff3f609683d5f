package when

import (
	"errors"
	"strings"
	"time"

	"boardsight/internal/lazy"
	"boardsight/internal/say/msg"
)

var (
	spanAgo    = lazy.Compile(`^(?:A?nU|nUA)$`) // 12 weeks ago
	wholeMonth = lazy.Compile(`^Mn?$`)          // september 2026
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
	// A date with no year is sought in the year that begins two weeks before this reader's today.
	yearAgo := dayReader{typed, today.AddDate(-1, 0, 14)}
	switch classes := s.classes(); {
	case classes == "D" && s[0].value <= 0:
		return today.AddDate(0, 0, s[0].value), nil
	case s.is(spanAgo) && s.valueOf(unit) >= aDay:
		return today.AddDate(0, 0, -minutesIn(s)/aDay), nil
	case classes == "W":
		// At Friday's club night, "friday" is the last one.
		return onOrAfter(today.AddDate(0, 0, -7), time.Weekday(s[0].value)), nil
	case s.is(wholeMonth) && (len(s) == 1 || s[1].value > 31):
		return yearAgo.calendarDate(append(sentence{{class: ordinal, value: 1}}, s...))
	case s.is(aCalendarDate) && strings.ContainsAny(classes, "qM"):
		return yearAgo.calendarDate(s)
	}
	return today, errNotADay
}
