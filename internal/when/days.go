package when

import (
	"errors"
	"strings"
	"time"

	"boardsight/internal/lazy"
	"boardsight/internal/say"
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
	errDays = errors.New("is not a list of days. Write it as mon-fri, tue,thu, weekends or daily")
)

// ParseDays reads "mon-fri", "Tuesdays and Thursdays", "fri to sun",
// "weekends" or "every day". The error reads on from the text.
func ParseDays(text string) (Days, error) {
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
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
			return 0, errDays
		}
		for ; day != last; day = (day + 1) % 7 {
			days |= 1 << day
		}
		days |= 1 << last
	}
	if days == 0 {
		return 0, errDays
	}
	return days, nil
}

// weekday needs two letters, since T and S could each be two days.
func weekday(word string) (time.Weekday, bool) {
	word = strings.TrimSuffix(word, "s")
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(word) >= 2 && strings.HasPrefix(strings.ToLower(day.String()), word) {
			return day, true
		}
	}
	return 0, false
}

func (d Days) Words() say.Message {
	if d == EveryDay {
		return say.Todo("every day")
	}
	var names []string
	for n := range time.Weekday(7) {
		if day := (time.Monday + n) % 7; d.Has(day) {
			names = append(names, day.String()[:3])
		}
	}
	return say.Todo(strings.Join(names, ", "))
}
