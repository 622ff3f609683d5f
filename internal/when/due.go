package when

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

var (
	// errNotADay becomes a complaint with examples of future days or of past ones, whichever were wanted.
	errNotADay = errors.New("not a day")

	numberWords = strings.Fields("one two three four five six seven eight nine ten")

	fromNow    = lazy.Compile(`^(?:in )?(\d{1,4}|[a-z]+) ?(hour|day|week)s?$`)
	bareHours  = lazy.Compile(`^(?:in )?(\d{1,3}) ?h$`)
	isoDate    = lazy.Compile(`^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$`)
	twoNumbers = lazy.Compile(`^(\d{1,2})[-/.](\d{1,2})(?:[-/.](\d{4}|\d\d)?)?$`)
	dayFirst   = lazy.Compile(`^(\d{1,2})(?:st|nd|rd|th|\.)? ?([a-z]{3,9})\.?(?: (\d{4}))?$`)
	monthFirst = lazy.Compile(`^([a-z]{3,9})\.? ?(\d{1,2})(?:st|nd|rd|th)?(?: (\d{4}))?$`)
)

// ParseDue reads a deadline within the next year, by a club's clocks. A day with no
// time means its last minute, and what could be read two ways is refused.
func ParseDue(typed string, zone *time.Location, now time.Time) (time.Time, error) {
	return parse(typed, zone, moment{now, endOfDay, msg.WhenDatePassed, msg.WhenDateTooFarFromNow})
}

// ParseDueAfter is [ParseDue] for something that starts later, and counts from then.
func ParseDueAfter(typed string, zone *time.Location, start time.Time) (time.Time, error) {
	return parse(typed, zone, moment{start, endOfDay, msg.WhenDateNotAfterStart, msg.WhenDateTooFarFromStart})
}

// ParseStart is [ParseDue] for a beginning, where a day with no time means 09:00.
func ParseStart(typed string, zone *time.Location, now time.Time) (time.Time, error) {
	return parse(typed, zone, moment{now, 9 * 60, msg.WhenDatePassed, msg.WhenDateTooFarFromNow})
}

// A moment describes the time that is wanted, which must be in the year after from.
type moment struct {
	from      time.Time
	usualTime TimeOfDay
	tooEarly  func(typed string, date say.Message) say.Message
	tooLate   func(typed string) say.Message
}

func parse(typed string, zone *time.Location, m moment) (time.Time, error) {
	text := squeeze(strings.ToLower(typed))
	if match := bareHours.FindStringSubmatch(text); match != nil {
		return time.Time{}, fault(msg.WhenDateHoursOrTime(typed, match[1]))
	}
	w := readWording(text, DateIn(zone, m.from))
	w.typed, w.usualTime = typed, m.usualTime
	at, err := deadline(w, zone, m.from)
	switch local := at.In(zone); {
	case errors.Is(err, errNotADay):
		return at, fault(msg.WhenDateUnreadable(typed))
	case err != nil:
		return at, err
	case !at.After(m.from):
		return at, fault(m.tooEarly(typed, msg.WithTime(msg.WithYear(msg.DayAndDate(local), local), local)))
	case at.After(m.from.AddDate(1, 0, 0)):
		return at, fault(m.tooLate(typed))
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

// date returns the day that is meant, which is today if only a time was given.
func (w wording) date(today time.Time) (time.Time, error) {
	if w.day == "" && (w.clock != "" || w.part != nil) {
		return today, nil
	}
	date, err := dayReader{w.typed, today}.date(w.day)
	if unclear, ok := errors.AsType[*notation.Error](err); ok && unclear.Meant != nil {
		unclear.Text = w.day // The guesses are days, so any time stays as it was typed.
	}
	switch _, unit := span(w.day); {
	case !w.before || w.clock != "":
		return date, err
	case w.day == "next week":
		date = Monday(date)
	case unit != "":
		return date, err // "Before 3 days" means before they are over.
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

// A dayReader reads the part of a text that names a day.
type dayReader struct {
	// typed is the whole text, for a complaint to quote.
	typed string
	today time.Time
}

func (r dayReader) date(text string) (time.Time, error) {
	first, rest, _ := strings.Cut(text, " ")
	named, startsWithWeekday := weekday(strings.TrimSuffix(first, "."))
	qualified, endsWithWeekday := weekday(rest)
	switch count, unit := span(text); {
	case text == "today":
		return r.today, nil
	case text == "tomorrow" || text == "tmrw":
		return r.today.AddDate(0, 0, 1), nil
	case unit == "day":
		return r.today.AddDate(0, 0, count), nil
	case unit == "week":
		return r.today.AddDate(0, 0, 7*count), nil
	case startsWithWeekday && rest == "":
		// At Friday's club night, "friday" is the next one.
		return onOrAfter(r.today.AddDate(0, 0, 1), named), nil
	case endsWithWeekday && first == "this":
		return onOrAfter(r.today, qualified), nil
	case endsWithWeekday && first == "next":
		return r.nextWeekday(qualified)
	case !startsWithWeekday:
		return r.calendarDate(text)
	}
	date, err := r.calendarDate(rest)
	if err == nil && date.Weekday() != named {
		err = fault(msg.WhenDateWrongWeekday(r.typed, msg.WithYear(msg.Date(date), date), msg.Weekday(date.Weekday())))
	}
	return date, err
}

func onOrAfter(date time.Time, day time.Weekday) time.Time {
	return date.AddDate(0, 0, int(day-date.Weekday()+7)%7)
}

// nextWeekday reads "next friday", which is ambiguous if that day is still to come this week.
func (r dayReader) nextWeekday(day time.Weekday) (time.Time, error) {
	date := onOrAfter(r.today.AddDate(0, 0, 1), day)
	if Monday(date).Equal(Monday(r.today)) {
		return date, r.ambiguous(date, date.AddDate(0, 0, 7))
	}
	return date, nil
}

func (r dayReader) ambiguous(a, b time.Time) error {
	return fault(msg.WhenDateTwoDates(r.typed, msg.Date(a), msg.Date(b)), a.Format(time.DateOnly), b.Format(time.DateOnly))
}

func (r dayReader) calendarDate(text string) (time.Time, error) {
	if m := isoDate.FindStringSubmatch(text); m != nil {
		return r.realDate(m[1], m[2], m[3])
	}
	if m := dayFirst.FindStringSubmatch(text); m != nil {
		return r.realDate(m[3], m[2], m[1])
	}
	if m := monthFirst.FindStringSubmatch(text); m != nil {
		return r.realDate(m[3], m[1], m[2])
	}
	m := twoNumbers.FindStringSubmatch(text)
	if m == nil {
		return r.today, errNotADay
	}
	european, err := r.realDate(m[3], m[2], m[1])
	american, otherErr := r.realDate(m[3], m[1], m[2])
	switch {
	case err != nil && strings.Contains(text, "."):
		return r.today, errNotADay // "6.30" is no American date
	case err != nil:
		return american, otherErr
	case otherErr == nil && !european.Equal(american):
		return r.today, r.ambiguous(european, american)
	}
	return european, nil
}

// realDate takes a month's number or name. With no year, it is the next such date.
func (r dayReader) realDate(yearText, monthText, dayText string) (time.Time, error) {
	day, _ := strconv.Atoi(dayText)
	month, err := strconv.Atoi(monthText)
	for m := time.January; m <= time.December && err != nil; m++ {
		if strings.HasPrefix(strings.ToLower(m.String()), monthText) {
			month, err = int(m), nil
		}
	}
	if err != nil {
		return r.today, errNotADay
	}
	year, _ := strconv.Atoi(yearText)
	switch {
	case len(yearText) == 2:
		year += 2000
	case yearText == "" && time.Date(r.today.Year(), time.Month(month), day, 0, 0, 0, 0, time.UTC).Before(r.today):
		year = r.today.Year() + 1
	case yearText == "":
		year = r.today.Year()
	}
	// A day in the last two weeks is a slip, and not next year's.
	if yearText == "" && time.Date(year-1, time.Month(month), day, 0, 0, 0, 0, time.UTC).After(r.today.AddDate(0, 0, -14)) {
		year--
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || int(date.Month()) != month {
		return r.today, fault(msg.WhenDateNotInCalendar(r.typed))
	}
	return date, nil
}
