package when

import (
	"strconv"
	"strings"

	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

const (
	noon     TimeOfDay = 12 * 60
	midnight TimeOfDay = 24 * 60
	endOfDay           = midnight - 1
)

// A dayPart is a word that tells morning from evening. It may run past midnight.
type dayPart struct {
	name     string
	from, to TimeOfDay
	example  string
	// outside complains of a time that is in another part of the day.
	outside func(typed, example string) say.Message
}

var dayParts = []dayPart{
	{"morning", 0, noon, "9am", msg.WhenTimeNotInMorning},
	{"afternoon", noon, 21 * 60, "3pm", msg.WhenTimeNotInAfternoon},
	{"evening", 15 * 60, midnight, "6pm", msg.WhenTimeNotInEvening},
	{"night", 16 * 60, midnight + 4*60 - 1, "6pm", msg.WhenTimeNotInNight},
}

var (
	// An openHour is from 1 to 12, with no am or pm.
	openHour = lazy.Compile(`^(0?[1-9]|1[0-2])(?:h|[:.h]([0-5]\d))?$`)
	twelveAM = lazy.Compile(`^12(?:[:.]00)? ?a`)
)

// times returns what a wording's time could be, in order, counted from the start of its day.
func (w wording) times() ([]TimeOfDay, error) {
	switch {
	case w.clock == "" && w.part != nil && (w.before || w.part.to < midnight || w.usualTime != endOfDay):
		return nil, fault(msg.WhenTimeMissing(w.typed, w.with(w.part.example)))
	case w.clock == "":
		return []TimeOfDay{w.usualTime}, nil
	case w.clock == "midnight":
		return []TimeOfDay{endOfDay}, nil
	}
	readings, err := w.clockReadings()
	if err != nil {
		return nil, fault(msg.WhenTimeUnreadableInDate(w.typed))
	}
	if w.part != nil {
		readings = w.part.among(readings)
	}
	if len(readings) == 0 {
		return nil, fault(w.part.outside(w.typed, w.with(w.clock)))
	}
	for i, at := range readings {
		if at == midnight {
			readings[i] = endOfDay
		}
	}
	return readings, nil
}

func (w wording) clockReadings() ([]TimeOfDay, error) {
	match := openHour.FindStringSubmatch(w.clock)
	if match == nil {
		if len(w.day) > 0 && twelveAM.MatchString(w.clock) {
			return []TimeOfDay{0, midnight}, nil
		}
		at, err := parseClock(w.clock)
		return []TimeOfDay{at}, err
	}
	hour, _ := strconv.Atoi(match[1])
	minute, _ := strconv.Atoi(match[2])
	at := TimeOfDay(hour*60 + minute)
	// 09:30, 9h30, 12:30 and the time after 2027-01-15 are written by the 24-hour clock.
	onFullDay := w.clock[0] == '0' || strings.Contains(w.clock, "h") || match[2] != "" && (hour == 12 || isoDate.MatchString(w.day.String()))
	if w.part == nil && onFullDay {
		return []TimeOfDay{at}, nil
	}
	return []TimeOfDay{at, at + noon}, nil
}

// among returns the one reading that falls in this part of the day, or none.
func (p dayPart) among(readings []TimeOfDay) []TimeOfDay {
	for _, at := range readings {
		for _, at := range []TimeOfDay{at % midnight, at%midnight + midnight} {
			if p.from <= at && at <= p.to {
				return []TimeOfDay{at}
			}
		}
	}
	return nil
}

// askWhich shows how to write both readings of a time, given the earlier.
func (w wording) askWhich(earlier TimeOfDay) error {
	ask := func(complaint func(typed, first, second string) say.Message, first, second string) error {
		return fault(complaint(w.typed, w.with(first), w.with(second)), w.with(first), w.with(second))
	}
	switch earlier {
	case 0:
		return ask(msg.WhenTimeStartOrEnd, "00:00", "midnight")
	case noon:
		return ask(msg.WhenTimeNoonOrMidnight, "noon", "midnight")
	}
	clock := strings.TrimSuffix(strings.TrimPrefix(earlier.String(), "0"), ":00")
	return ask(msg.WhenTimeMorningOrEvening, clock+"am", clock+"pm")
}

// with writes the same day and zone with another time, as a suggestion that can be typed.
func (w wording) with(clock string) string {
	if at, err := parseClock(clock); w.fullDay && clock == "midnight" {
		clock = "24:00"
	} else if w.fullDay && err == nil {
		// "10:00" and "11:00" could be morning or evening, and would be asked about again. "10h00" cannot.
		if clock = at.String(); 10*60 <= at && at < noon {
			clock = strings.Replace(clock, ":", "h", 1)
		}
	}
	if w.zone != nil {
		clock += " " + w.zone.text
	}
	return squeeze(w.day.String() + " " + clock)
}

// timeText writes everything but the day, so that it can follow a suggested day.
func (w wording) timeText() string {
	if w.day = nil; w.part != nil {
		return w.with(w.clock + " " + w.part.name)
	}
	return w.with(w.clock)
}
