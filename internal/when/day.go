package when

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/lazy"
	"boardsight/internal/say/msg"
)

// errNotADay becomes a complaint with examples of future days or of past ones, whichever were wanted.
var errNotADay = errors.New("not a day")

// The ways to name a day.
var (
	// "in 3 days"
	aSpan = lazy.Compile(`^(<in>|<number>|<in><number>)<unit>$`)
	// "a week from friday"
	spanFromDay = lazy.Compile(`^(<in>)?<number><unit><from>(<now>|<nearDay>|<weekday>)$`)
	// "next week" and "friday next week", with the words in any language's order
	nextWeek    = lazy.Compile(`^((<weekday>)?(<next><unit>|<unit><next>)|(<next><unit>|<unit><next>)<weekday>)$`)
	thisWeekday = lazy.Compile(`^<this><weekday>$`)
	nextWeekday = lazy.Compile(`^(<next><weekday>|<weekday><next>)$`)
	// "the end of the month"
	endOfUnit = lazy.Compile(`^<end>(<this>)?<unit>$`)
	// "15/1", "the 15th", "january 15" and "friday 15 january 2027"
	aCalendarDate = lazy.Compile(`^(<weekday>)?(<numericDate>|<ordinal>|((<number>|<ordinal>)<month>|<month>(<number>|<ordinal>))(<number>)?)$`)
)

// A dayReader reads the part of a sentence that names a day.
type dayReader struct {
	// typed is the whole text, for a complaint to quote.
	typed string
	today time.Time
}

// minutesIn returns the length of "in 3 days". It is 0 for months, whose length varies.
func minutesIn(span sentence) int {
	count := 1 // Ukrainian has no word for the "a" of "in a week".
	if span.has(number) {
		count = span.valueOf(number)
	}
	return count * max(span.valueOf(unit), 0)
}

func (r dayReader) date(s sentence) (time.Time, error) {
	weekday, wholeDays := time.Weekday(s.valueOf(weekdayName)), s.valueOf(unit) >= aDay
	switch {
	case s.isOnly(nearDay, wordNow):
		return r.today.AddDate(0, 0, s[0].value), nil
	case s.isOnly(weekdayName):
		// At Friday's club night, "friday" is the next one.
		return onOrAfter(r.today.AddDate(0, 0, 1), weekday), nil
	case s.matches(thisWeekday):
		return onOrAfter(r.today, weekday), nil
	case s.matches(nextWeekday):
		return r.nextWeekday(weekday)
	case s.matches(aSpan) && wholeDays:
		return r.today.AddDate(0, 0, minutesIn(s)/aDay), nil
	case s.matches(spanFromDay) && wholeDays:
		from, err := r.date(s[len(s)-1:])
		if err == nil && s[len(s)-1].class == weekdayName && weekday == r.today.Weekday() {
			return from, r.ambiguous(r.today.AddDate(0, 0, minutesIn(s)/aDay), from.AddDate(0, 0, minutesIn(s)/aDay))
		}
		return from.AddDate(0, 0, minutesIn(s)/aDay), err
	case s.matches(nextWeek) && s.valueOf(unit) == aWeek:
		return r.inNextWeek(s)
	case s.matches(endOfUnit) && s.valueOf(unit) == aMonth:
		return r.today.AddDate(0, 0, 1-r.today.Day()).AddDate(0, 1, -1), nil
	case s.matches(aCalendarDate):
		return r.calendarDate(s)
	}
	return r.today, errNotADay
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

// inNextWeek reads "next week" and "friday next week". Some people begin their week on Sunday and some on Monday.
// Where that gives two dates, the text is ambiguous.
func (r dayReader) inNextWeek(s sentence) (time.Time, error) {
	named, _ := s.cut(weekdayName)
	if named == nil {
		return r.today.AddDate(0, 0, 7), nil
	}
	day := time.Weekday(named.value)
	date, fromSunday := onOrAfter(Monday(r.today).AddDate(0, 0, 7), day), r.today.AddDate(0, 0, 7+int(day-r.today.Weekday()))
	if !date.Equal(fromSunday) {
		return date, r.ambiguous(date, fromSunday)
	}
	return date, nil
}

func (r dayReader) ambiguous(a, b time.Time) error {
	return fault(msg.WhenDateTwoDates(r.typed, msg.Date(a), msg.Date(b)), a.Format(time.DateOnly), b.Format(time.DateOnly))
}

// calendarDate reads a day of a month. If a weekday is named too, it must be that date's.
func (r dayReader) calendarDate(s sentence) (date time.Time, err error) {
	named, s := s.cut(weekdayName)
	switch month, numbers := s.cut(monthName); {
	case s[0].class == numericDate:
		date, err = r.numericDate(s[0].text)
	case month == nil:
		// "The 11th" is the next one.
		soon := r.today.AddDate(0, 0, 1-r.today.Day())
		if s[0].value < r.today.Day() {
			soon = soon.AddDate(0, 1, 0)
		}
		date, err = r.realDate(soon.Year(), int(soon.Month()), s[0].value)
	case len(numbers) == 1:
		date, err = r.realDate(0, month.value, numbers[0].value)
	case !isYear(numbers[1].value):
		err = errNotADay
	default:
		date, err = r.realDate(numbers[1].value, month.value, numbers[0].value)
	}
	if err == nil && named != nil && date.Weekday() != time.Weekday(named.value) {
		err = fault(msg.WhenDateWrongWeekday(r.typed, msg.WithYear(msg.Date(date), date), msg.Weekday(date.Weekday())))
	}
	return date, err
}

// isYear tells the 27 or the 2027 after a date from a time, such as 18 or 1800.
func isYear(n int) bool { return 24 < n && n < 100 || 2000 <= n && n < 2100 }

var (
	isoDate    = lazy.Compile(`^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})[t.]?$`)
	twoNumbers = lazy.Compile(`^(\d{1,2})[-/.](\d{1,2})(?:[-/.](\d{4}|\d\d))?\.?$`)
)

func (r dayReader) numericDate(text string) (time.Time, error) {
	whole := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	if m := isoDate.FindStringSubmatch(text); m != nil {
		return r.onCalendar(whole(m[1]), whole(m[2]), whole(m[3]))
	}
	m := twoNumbers.FindStringSubmatch(text)
	if m == nil {
		return r.today, errNotADay
	}
	european, err := r.realDate(whole(m[3]), whole(m[2]), whole(m[1]))
	american, otherErr := r.realDate(whole(m[3]), whole(m[1]), whole(m[2]))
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

// realDate takes a year of two digits or four. If no year was typed, year is 0 and the date is the next such one.
func (r dayReader) realDate(year, month, day int) (time.Time, error) {
	switch {
	case year == 0:
		// A date in the last two weeks is more likely a slip than next year's, so it is left in the past to be refused.
		earliest := r.today.AddDate(0, 0, -13)
		if year = earliest.Year(); time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Before(earliest) {
			year++
		}
	case year < 100:
		year += 2000
	}
	return r.onCalendar(year, month, day)
}

func (r dayReader) onCalendar(year, month, day int) (time.Time, error) {
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || int(date.Month()) != month {
		return r.today, fault(msg.WhenDateNotInCalendar(r.typed))
	}
	return date, nil
}
