package msg

import (
	"time"

	"boardsight/internal/say"
)

// Weekday says "Monday".
func Weekday(day time.Weekday) say.Message {
	return [...]name{wordSunday, wordMonday, wordTuesday, wordWednesday, wordThursday, wordFriday, wordSaturday}[day]()
}

// ShortWeekday says "Mon".
func ShortWeekday(day time.Weekday) say.Message {
	return [...]name{
		wordShortSunday, wordShortMonday, wordShortTuesday, wordShortWednesday, wordShortThursday, wordShortFriday, wordShortSaturday,
	}[day]()
}

func month(m time.Month) say.Message {
	return [...]name{
		wordJanuary, wordFebruary, wordMarch, wordApril, wordMay, wordJune,
		wordJuly, wordAugust, wordSeptember, wordOctober, wordNovember, wordDecember,
	}[m-time.January]()
}

func shortMonth(m time.Month) say.Message {
	return [...]name{
		wordShortJanuary, wordShortFebruary, wordShortMarch, wordShortApril, wordShortMay, wordShortJune,
		wordShortJuly, wordShortAugust, wordShortSeptember, wordShortOctober, wordShortNovember, wordShortDecember,
	}[m-time.January]()
}

// Date says "4 January".
func Date(t time.Time) say.Message { return wordDayAndMonth(t.Day(), month(t.Month())) }

// ShortDate says "4 Jan".
func ShortDate(t time.Time) say.Message { return wordDayAndMonth(t.Day(), shortMonth(t.Month())) }

// DayAndDate says "Monday 4 January".
func DayAndDate(t time.Time) say.Message { return wordWeekdayAndDate(Weekday(t.Weekday()), Date(t)) }

// ShortDayAndDate says "Mon 4 Jan".
func ShortDayAndDate(t time.Time) say.Message {
	return wordWeekdayAndDate(ShortWeekday(t.Weekday()), ShortDate(t))
}

// MonthAndYear says "January 2027".
func MonthAndYear(t time.Time) say.Message { return wordMonthAndYear(month(t.Month()), t.Year()) }

// WithYear adds the year of t to one of the dates above: "4 January 2027".
func WithYear(date say.Message, t time.Time) say.Message { return wordDateAndYear(date, t.Year()) }

// WithTime adds the time of t to one of the dates above: "4 January at 18:30".
func WithTime(date say.Message, t time.Time) say.Message {
	return wordDateAndTime(date, t.Format("15:04"))
}
