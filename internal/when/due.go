package when

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/lazy"
)

var (
	errDue = errors.New("is not a day that I can read. Write it as friday, tomorrow 6pm, in 3 days, 15 jan or 2027-01-15")

	numberWords = strings.Fields("one two three four five six seven eight nine ten")

	fromNow    = lazy.Compile(`^(?:in )?(\d{1,4}|[a-z]+) ?(hour|day|week)s?$`)
	bareHours  = lazy.Compile(`^(?:in )?(\d{1,3}) ?h$`)
	isoDate    = lazy.Compile(`^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$`)
	twoNumbers = lazy.Compile(`^(\d{1,2})[-/.](\d{1,2})(?:[-/.](\d{4}|\d\d)?)?$`)
	dayFirst   = lazy.Compile(`^(\d{1,2})(?:st|nd|rd|th|\.)? ?([a-z]{3,9})\.?(?: (\d{4}))?$`)
	monthFirst = lazy.Compile(`^([a-z]{3,9})\.? ?(\d{1,2})(?:st|nd|rd|th)?(?: (\d{4}))?$`)
)

// ParseDue reads a deadline within the next year, by a club's clocks. A day with no
// time means its last minute, and what could be read two ways is refused. The error
// reads on from the text.
func ParseDue(text string, zone *time.Location, now time.Time) (time.Time, error) {
	return parse(text, zone, moment{from: now, usualTime: endOfDay, tooEarly: "has passed", fromName: "now"})
}

// ParseDueAfter is [ParseDue] for something that starts later, and counts from then.
func ParseDueAfter(text string, zone *time.Location, start time.Time) (time.Time, error) {
	return parse(text, zone, moment{from: start, usualTime: endOfDay, tooEarly: "is not after the start", fromName: "the start"})
}

// ParseStart is [ParseDue] for a beginning, where a day with no time means 09:00.
func ParseStart(text string, zone *time.Location, now time.Time) (time.Time, error) {
	return parse(text, zone, moment{from: now, usualTime: 9 * 60, tooEarly: "has passed", fromName: "now"})
}

// A moment says what sort is being read.
type moment struct {
	from               time.Time
	usualTime          TimeOfDay
	tooEarly, fromName string
}

func parse(text string, zone *time.Location, m moment) (time.Time, error) {
	text = squeeze(strings.ToLower(text))
	if match := bareHours.FindStringSubmatch(text); match != nil {
		return time.Time{}, fmt.Errorf("is ambiguous. Write in %s hours, or a day and a time", match[1])
	}
	w := readWording(text, DateIn(zone, m.from))
	w.usualTime = m.usualTime
	at, err := deadline(w, zone, m.from)
	switch {
	case err != nil:
		return at, err
	case !at.After(m.from):
		return at, fmt.Errorf("is %s, which %s", at.In(zone).Format("Monday 2 January 2006 at 15:04"), m.tooEarly)
	case at.After(m.from.AddDate(1, 0, 0)):
		return at, errors.New("is past the limit of a year from " + m.fromName)
	}
	return at, nil
}

func deadline(w wording, zone *time.Location, now time.Time) (time.Time, error) {
	if count, unit := span(w.day); unit == "hour" && w.clock == "" && w.part == nil {
		return now.Add(time.Duration(count) * time.Hour).Truncate(time.Minute), nil
	}
	today := DateIn(zone, now)
	date, err := w.date(today)
	if err != nil {
		return time.Time{}, err
	}
	times, err := w.times()
	if err != nil {
		return time.Time{}, err
	}
	at := times[len(times)-1]
	on := func(date time.Time, at TimeOfDay) time.Time {
		return time.Date(date.Year(), date.Month(), date.Day(), int(at)/60, int(at)%60, 0, 0, zone)
	}
	switch yesterday := today.AddDate(0, 0, -1); {
	case len(times) > 1 && (w.day == "" || on(date, times[0]).After(now)):
		return time.Time{}, w.askWhich(times[0])
	case date.Equal(today) && on(yesterday, at).After(now):
		// In the small hours, "tonight at 2" is the night that has begun.
		return on(yesterday, at), nil
	case w.day == "" && !on(today, at).After(now):
		return on(today.AddDate(0, 0, 1), at), nil
	}
	return on(date, at), nil
}

// date is today for a time with no day.
func (w wording) date(today time.Time) (time.Time, error) {
	if w.day == "" && (w.clock != "" || w.part != nil) {
		return today, nil
	}
	date, err := dateOf(w.day, today)
	switch _, unit := span(w.day); {
	case !w.before || w.clock != "":
		return date, err
	case w.day == "next week":
		date = Monday(date)
	case unit != "":
		return date, err // "before 3 days" are over
	}
	return date.AddDate(0, 0, -1), err
}

// span reads "in 3 days". The unit is empty for any other text.
func span(text string) (count int, unit string) {
	match := fromNow.FindStringSubmatch(text)
	if match == nil {
		return 0, ""
	}
	count, err := strconv.Atoi(match[1])
	switch word := match[1]; {
	case err == nil:
		return count, match[2]
	case word == "a" || word == "an" || word == "next":
		return 1, match[2]
	case slices.Contains(numberWords, word):
		return slices.Index(numberWords, word) + 1, match[2]
	}
	return 0, ""
}

func dateOf(text string, today time.Time) (time.Time, error) {
	first, rest, _ := strings.Cut(text, " ")
	named, startsWithWeekday := weekday(strings.TrimSuffix(first, "."))
	qualified, endsWithWeekday := weekday(rest)
	switch count, unit := span(text); {
	case text == "today":
		return today, nil
	case text == "tomorrow" || text == "tmrw":
		return today.AddDate(0, 0, 1), nil
	case unit == "day":
		return today.AddDate(0, 0, count), nil
	case unit == "week":
		return today.AddDate(0, 0, 7*count), nil
	case startsWithWeekday && rest == "":
		// At Friday's club night, "friday" is the next one.
		return onOrAfter(today.AddDate(0, 0, 1), named), nil
	case endsWithWeekday && first == "this":
		return onOrAfter(today, qualified), nil
	case endsWithWeekday && first == "next":
		return nextWeekday(today, qualified)
	case !startsWithWeekday:
		return calendarDate(text, today)
	}
	date, err := calendarDate(rest, today)
	if err == nil && date.Weekday() != named {
		err = fmt.Errorf("is ambiguous, since %s is a %s", date.Format("2 January 2006"), date.Weekday())
	}
	return date, err
}

func onOrAfter(date time.Time, day time.Weekday) time.Time {
	return date.AddDate(0, 0, int(day-date.Weekday()+7)%7)
}

// nextWeekday is ambiguous if that day is still to come this week.
func nextWeekday(today time.Time, day time.Weekday) (time.Time, error) {
	date := onOrAfter(today.AddDate(0, 0, 1), day)
	if Monday(date).Equal(Monday(today)) {
		return date, ambiguous(date, date.AddDate(0, 0, 7))
	}
	return date, nil
}

func ambiguous(a, b time.Time) error {
	return fmt.Errorf("is ambiguous: it could be %s or %s. Write the one that you mean", a.Format("2 January"), b.Format("2 January"))
}

func calendarDate(text string, today time.Time) (time.Time, error) {
	if m := isoDate.FindStringSubmatch(text); m != nil {
		return realDate(m[1], m[2], m[3], today)
	}
	if m := dayFirst.FindStringSubmatch(text); m != nil {
		return realDate(m[3], m[2], m[1], today)
	}
	if m := monthFirst.FindStringSubmatch(text); m != nil {
		return realDate(m[3], m[1], m[2], today)
	}
	m := twoNumbers.FindStringSubmatch(text)
	if m == nil {
		return today, errDue
	}
	european, err := realDate(m[3], m[2], m[1], today)
	american, otherErr := realDate(m[3], m[1], m[2], today)
	switch {
	case err != nil && strings.Contains(text, "."):
		return today, errDue // "6.30" is no American date
	case err != nil:
		return american, otherErr
	case otherErr == nil && !european.Equal(american):
		return today, ambiguous(european, american)
	}
	return european, nil
}

// realDate takes a month's number or name. With no year, it is the next such date.
func realDate(yearText, monthText, dayText string, today time.Time) (time.Time, error) {
	day, _ := strconv.Atoi(dayText)
	month, err := strconv.Atoi(monthText)
	for m := time.January; m <= time.December && err != nil; m++ {
		if strings.HasPrefix(strings.ToLower(m.String()), monthText) {
			month, err = int(m), nil
		}
	}
	if err != nil {
		return today, errDue
	}
	year, _ := strconv.Atoi(yearText)
	switch {
	case len(yearText) == 2:
		year += 2000
	case yearText == "" && time.Date(today.Year(), time.Month(month), day, 0, 0, 0, 0, time.UTC).Before(today):
		year = today.Year() + 1
	case yearText == "":
		year = today.Year()
	}
	// A day in the last two weeks is a slip, and not next year's.
	if yearText == "" && time.Date(year-1, time.Month(month), day, 0, 0, 0, 0, time.UTC).After(today.AddDate(0, 0, -14)) {
		year--
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || int(date.Month()) != month {
		return today, errors.New("is not a date in the calendar")
	}
	return date, nil
}
