package when

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"boardsight/internal/lazy"
)

// A TimeOfDay is minutes after midnight.
type TimeOfDay int

var clockTime = lazy.Compile(`^(?:at )?(\d{1,2}?)(?: ?([:.h ]) ?)?(\d\d)? ?(?:([ap])\.? ?(?:m\.?)?|h|hrs|uhr)?$`)

// ParseTime reads "7pm", "7:30 p.m.", "19.30", "19h30", "1930" or "noon". The
// error reads on from the text.
func ParseTime(text string) (TimeOfDay, error) {
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	switch text {
	case "noon", "midday":
		return 12 * 60, nil
	case "midnight":
		return 0, nil
	}
	unreadable := errors.New("is not a time of day. Write it as 7pm, 19:00 or 19.30")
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
		return 0, fmt.Errorf("could be morning or evening. Write %[1]d:%02[2]dam or %[1]d:%02[2]dpm", hour, minute)
	}
	return TimeOfDay(hour*60 + minute), nil
}

func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", t/60, t%60) }
