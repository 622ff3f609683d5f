package when

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

// A TimeOfDay is minutes after midnight.
type TimeOfDay int

var clockTime = lazy.Compile(`^(?:at )?(\d{1,2}?)(?: ?([:.h ]) ?)?(\d\d)? ?(?:([ap])\.? ?(?:m\.?)?|h|hrs|uhr)?$`)

// Time reads a time of day, such as "19:30" or "7 in the evening".
func (r Reader) Time(typed string) (TimeOfDay, error) {
	at, err := parseClock(typed)
	if unclear, asks := errors.AsType[*notation.Error](err); asks && r.fullDay && unclear.Meant != nil {
		w := wording{fullDay: true}
		morning, evening := w.with(unclear.Meant[0]), w.with(unclear.Meant[1])
		return at, fault(msg.WhenTimeMorningOrEvening(typed, morning, evening), morning, evening)
	}
	if err == nil || !strings.ContainsFunc(typed, unicode.IsLetter) {
		return at, err
	}
	var all []TimeOfDay
	for _, s := range r.sentences(typed) {
		if w, ok := takeApart(s, time.Time{}); ok && len(w.day) == 0 && w.clock != "" && w.zone == nil {
			times, _ := w.times()
			all = append(all, times...)
		}
	}
	if all = slices.Compact(all); len(all) != 1 {
		return 0, err
	}
	if all[0] == endOfDay {
		return 0, nil
	}
	return all[0] % midnight, nil
}

// parseClock reads "7pm", "7:30 p.m.", "19.30", "19h30", "1930" or "noon".
func parseClock(typed string) (TimeOfDay, error) {
	text := squeeze(strings.ToLower(typed))
	switch text {
	case "noon", "midday":
		return 12 * 60, nil
	case "midnight":
		return 0, nil
	}
	unreadable := fault(msg.WhenTimeUnreadable(typed))
	match := clockTime.FindStringSubmatch(text)
	if match == nil {
		return 0, unreadable
	}
	hour, _ := strconv.Atoi(match[1])
	minute, _ := strconv.Atoi(match[3])
	half, onTwelveHourClock := match[4], 1 <= hour && hour <= 12
	switch {
	case hour > 23 || minute > 59, half != "" && !onTwelveHourClock:
		return 0, unreadable
	case half == "a":
		hour %= 12
	case half == "p":
		hour = hour%12 + 12
	case onTwelveHourClock && (len(match[1]) == 1 && !strings.Contains(text, "h") || strings.TrimPrefix(text, "at ") == strconv.Itoa(hour)):
		clock := fmt.Sprintf("%d:%02d", hour, minute)
		return 0, fault(msg.WhenTimeMorningOrEvening(typed, clock+"am", clock+"pm"), clock+"am", clock+"pm")
	}
	return TimeOfDay(hour*60 + minute), nil
}

func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", t/60, t%60) }
