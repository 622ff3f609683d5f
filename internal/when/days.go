package when

import (
	"strings"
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

var (
	dayRange     = lazy.Compile(`\.? ?- ?|\.\.+| (?:to|through|thru|till|until) `)
	daySeparator = lazy.Compile(`[ ,;/&+.]+`)
	dayGroups    = map[string]Days{
		"daily": EveryDay, "everyday": EveryDay, "day": EveryDay, "all": EveryDay,
		"weekday": EveryDay &^ weekend, "weekend": weekend,
		"every": 0, "and": 0, "on": 0, "from": 0, "": 0,
	}
)

// ParseDays reads "mon-fri", "Tuesdays and Thursdays", "fri to sun",
// "weekends" or "every day".
func ParseDays(typed string) (Days, error) {
	text := squeeze(strings.ToLower(typed))
	text = strings.NewReplacer("week day", "weekday", "week end", "weekend").Replace(text)
	var days Days
	for _, word := range daySeparator.Split(dayRange.ReplaceAllString(text, "-"), -1) {
		if group, ok := dayGroups[strings.TrimSuffix(word, "s")]; ok && word != "s" {
			days |= group
			continue
		}
		firstName, lastName, isRange := strings.Cut(word, "-")
		if !isRange {
			lastName = firstName
		}
		day, firstOK := weekday(firstName)
		last, lastOK := weekday(lastName)
		if !firstOK || !lastOK {
			return 0, fault(msg.WhenDaysUnreadable(typed))
		}
		for ; day != last; day = (day + 1) % 7 {
			days |= 1 << day
		}
		days |= 1 << last
	}
	if days == 0 {
		return 0, fault(msg.WhenDaysUnreadable(typed))
	}
	return days, nil
}

// weekday reads the name of a day. It needs at least two letters, since T and S could each be two days.
func weekday(word string) (time.Weekday, bool) {
	word = strings.TrimSuffix(word, "s")
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(word) >= 2 && strings.HasPrefix(strings.ToLower(day.String()), word) {
			return day, true
		}
	}
	return 0, false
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
