package when

import (
	"slices"
	"time"

	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Days is a set of weekdays, with the bit 1<<time.Weekday for each.
type Days uint8

const (
	// EveryDay has all seven.
	EveryDay Days = 1<<7 - 1
	weekend  Days = 1<<time.Saturday | 1<<time.Sunday
)

// Has reports whether a weekday is one of them.
func (d Days) Has(day time.Weekday) bool { return d&(1<<day) != 0 }

var listOfDays = lazy.Compile(`^(<weekday><to><weekday>|<weekday>|<someWeekdays>)+$`)

// Days reads "mon-fri", "Tuesdays and Thursdays", "fri to sun", "weekends" or "every day".
func (r Reader) Days(typed string) (Days, error) {
	var readings []Days
	for _, s := range r.sentences(typed) {
		if s = s.without(filler, wordFrom, wordThe); s.matches(listOfDays) {
			readings = append(readings, daysIn(s))
		}
	}
	if readings = slices.Compact(readings); len(readings) != 1 {
		return 0, fault(msg.WhenDaysUnreadable(typed))
	}
	return readings[0], nil
}

func daysIn(list sentence) (days Days) {
	for i, t := range list {
		switch t.class {
		case someWeekdays:
			days |= Days(t.value)
		case wordTo:
			for day := list[i-1].value; day != list[i+1].value; day = (day + 1) % 7 {
				days |= 1 << day
			}
		default:
			days |= 1 << t.value
		}
	}
	return days
}

// Words says "Mon, Wed, Fri" or "every day".
func (d Days) Words() say.Message {
	if d == EveryDay {
		return msg.WhenDaysEvery()
	}
	var names []say.Message
	for n := range time.Weekday(7) {
		if day := (time.Monday + n) % 7; d.Has(day) {
			names = append(names, msg.ShortWeekday(day))
		}
	}
	return say.Join(", ", names...)
}
