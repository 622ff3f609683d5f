package when

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"boardsight/internal/lazy"
)

var (
	errSince     = errors.New("is not a past day that I can read. Write it as 7 sep, september, 12 weeks ago or 2026-09-07")
	sinceFillers = lazy.Compile(`^(?:since |from |last )+|,`)
)

// ParseSince reads the first day of a period that runs until today. A date with no year is
// the latest such. The error reads on from the text.
func ParseSince(text string, today time.Time) (time.Time, error) {
	first, err := pastDate(withoutFillers(sinceFillers.ReplaceAllString(squeeze(strings.ToLower(text)), " ")), today)
	switch {
	case errors.Is(err, errDue):
		err = errSince
	case err == nil && first.After(today):
		err = fmt.Errorf("is %s, which is still to come", first.Format("2 January 2006"))
	case err == nil && first.Year() < 2000:
		err = errors.New("is before the year 2000. Use `period:all` instead")
	}
	return first, err
}

func pastDate(text string, today time.Time) (time.Time, error) {
	// A date with no year is sought in the year that begins two weeks before this.
	yearAgo := today.AddDate(-1, 0, 14)
	first, rest, _ := strings.Cut(text, " ")
	named, startsWithWeekday := weekday(strings.TrimSuffix(first, "."))
	switch count, unit := span(strings.TrimSuffix(text, " ago")); {
	case text == "today":
		return today, nil
	case text == "yesterday":
		return today.AddDate(0, 0, -1), nil
	case strings.HasPrefix(text, "in ") || first == "next" || first == "this":
		return today, errSince
	case unit == "day":
		return today.AddDate(0, 0, -count), nil
	case unit == "week":
		return today.AddDate(0, 0, -7*count), nil
	case startsWithWeekday && rest == "":
		// At Friday's club night, "friday" is the last one.
		return onOrAfter(today.AddDate(0, 0, -7), named), nil
	case startsWithWeekday:
		return dateOf(text, yearAgo)
	case dayFirst.MatchString("1 " + text):
		return calendarDate("1 "+text, yearAgo)
	}
	return calendarDate(text, yearAgo)
}
