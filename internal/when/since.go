package when

import (
	"errors"
	"strings"
	"time"

	"boardsight/internal/lazy"
	"boardsight/internal/say/msg"
)

var sinceFillers = lazy.Compile(`^(?:since |from |last )+|,`)

// ParseSince reads the first day of a period that runs until today. A date with no year means
// the last time that it came round.
func ParseSince(typed string, today time.Time) (time.Time, error) {
	first, err := pastDate(typed, today)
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

func pastDate(typed string, today time.Time) (time.Time, error) {
	text := withoutFillers(sinceFillers.ReplaceAllString(squeeze(strings.ToLower(typed)), " "))
	// A date with no year is sought in the year that begins two weeks before this reader's today.
	yearAgo := dayReader{typed, today.AddDate(-1, 0, 14)}
	first, rest, _ := strings.Cut(text, " ")
	named, startsWithWeekday := weekday(strings.TrimSuffix(first, "."))
	switch count, unit := span(strings.TrimSuffix(text, " ago")); {
	case text == "today":
		return today, nil
	case text == "yesterday":
		return today.AddDate(0, 0, -1), nil
	case strings.HasPrefix(text, "in ") || first == "next" || first == "this":
		return today, errNotADay
	case unit == "day":
		return today.AddDate(0, 0, -count), nil
	case unit == "week":
		return today.AddDate(0, 0, -7*count), nil
	case startsWithWeekday && rest == "":
		// At Friday's club night, "friday" is the last one.
		return onOrAfter(today.AddDate(0, 0, -7), named), nil
	case startsWithWeekday:
		return yearAgo.date(text)
	case dayFirst.MatchString("1 " + text):
		return yearAgo.calendarDate("1 " + text)
	}
	return yearAgo.calendarDate(text)
}
