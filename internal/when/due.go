package when

import (
	"cmp"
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

// Due reads a deadline within the next year, by a club's clocks. A day with no
// time means its last minute, and what could be read two ways is refused.
func (r Reader) Due(typed string, zone *time.Location, now time.Time) (time.Time, error) {
	return r.parse(typed, zone, moment{now, endOfDay, msg.WhenDatePassed, msg.WhenDateTooFarFromNow})
}

// DueAfter is [Reader.Due] for something that starts later, and counts from then.
func (r Reader) DueAfter(typed string, zone *time.Location, start time.Time) (time.Time, error) {
	return r.parse(typed, zone, moment{start, endOfDay, msg.WhenDateNotAfterStart, msg.WhenDateTooFarFromStart})
}

// Start is [Reader.Due] for a beginning, where a day with no time means 09:00. For "now" it returns the zero time.
func (r Reader) Start(typed string, zone *time.Location, now time.Time) (time.Time, error) {
	if slices.ContainsFunc(r.sentences(typed), func(s sentence) bool { return s.without(wordFrom).isOnly(wordNow) }) {
		return time.Time{}, nil
	}
	return r.parse(typed, zone, moment{now, 9 * 60, msg.WhenDatePassed, msg.WhenDateTooFarFromNow})
}

// A moment describes the time that is wanted, which must be in the year after from.
type moment struct {
	from      time.Time
	usualTime TimeOfDay
	tooEarly  func(typed string, date say.Message) say.Message
	tooLate   func(typed string) say.Message
}

var (
	// discordTime is what Discord's @time puts into a message.
	discordTime = lazy.Compile(`^\s*<t:(\d{1,11})(?::[a-zA-Z])?>\s*$`)
	bareHours   = lazy.Compile(`^\s*(\d{1,3}) ?[hH]\s*$`)
)

func (r Reader) parse(typed string, zone *time.Location, m moment) (at time.Time, err error) {
	if match := bareHours.FindStringSubmatch(typed); match != nil {
		return at, fault(msg.WhenDateHoursOrTime(typed, match[1]))
	}
	if match := discordTime.FindStringSubmatch(typed); match != nil {
		seconds, _ := strconv.ParseInt(match[1], 10, 64)
		at = time.Unix(seconds, 0).In(zone)
	} else {
		at, err = r.onlyReading(typed, func(s sentence) (time.Time, error) {
			w, ok := takeApart(s, DateIn(zone, m.from))
			if !ok {
				return time.Time{}, errNotADay
			}
			w.typed, w.usualTime, w.fullDay = typed, m.usualTime, r.fullDay
			return w.deadline(zone, m.from)
		})
	}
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

// onlyReading tries every way to understand a text, and accepts it only if they give one time. A reading that
// makes no sense is passed over. A reading that is itself ambiguous makes the whole text ambiguous.
func (r Reader) onlyReading(typed string, read func(sentence) (time.Time, error)) (time.Time, error) {
	var times []time.Time
	var questions []*notation.Error
	var complaint error
	for _, s := range r.sentences(typed) {
		at, err := read(s)
		switch unclear, complains := errors.AsType[*notation.Error](err); {
		case complains && unclear.Meant != nil:
			questions = append(questions, unclear)
		case complains:
			complaint = cmp.Or(complaint, err)
		case err == nil && !slices.ContainsFunc(times, at.Equal):
			times = append(times, at)
		}
	}
	switch {
	case questions != nil:
		return time.Time{}, askAboutAll(typed, times, questions)
	case len(times) == 0:
		return time.Time{}, cmp.Or(complaint, errNotADay)
	case len(times) == 1:
		return times[0], nil
	}
	a, b := times[0], times[1]
	return a, fault(msg.WhenDateTwoDates(typed, msg.WithTime(msg.Date(a), a), msg.WithTime(msg.Date(b), b)), a.Format(toTheMinute), b.Format(toTheMinute))
}

const toTheMinute = "2006-01-02 15:04"

// askAboutAll makes one question of a text's clear readings and its ambiguous ones. For example, the Spanish "5 mar"
// is 5 March, or else Tuesday at 05:00 or at 17:00.
func askAboutAll(typed string, times []time.Time, questions []*notation.Error) error {
	var guesses []string
	for _, at := range times {
		guesses = append(guesses, at.Format(toTheMinute))
	}
	for _, question := range questions {
		guesses = append(guesses, question.Meant...)
	}
	slices.Sort(guesses)
	if guesses = slices.Compact(guesses); len(guesses) == len(questions[0].Meant) {
		return questions[0]
	}
	const mostGuesses = 4
	guesses = guesses[:min(len(guesses), mostGuesses)]
	var choices []say.Message
	for _, guess := range guesses {
		choices = append(choices, msg.CodeList(guess))
	}
	return fault(msg.WhenDateSeveralWays(typed, msg.Or(choices...)), guesses...)
}

func (w wording) deadline(zone *time.Location, now time.Time) (time.Time, error) {
	if length := w.day.valueOf(unit); w.day.matches(aSpan) && 0 < length && length < aDay && w.clock == "" && w.part == nil && w.zone == nil {
		return now.In(zone).Add(time.Duration(minutesIn(w.day)) * time.Minute).Truncate(time.Minute), nil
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
	clocks, known := w.clocksOn(date, zone)
	if !known {
		return time.Time{}, fault(msg.WhenTimeOtherZone(w.typed))
	}
	at := times[len(times)-1]
	on := func(date time.Time, at TimeOfDay) time.Time {
		return time.Date(date.Year(), date.Month(), date.Day(), int(at)/60, int(at)%60, 0, 0, clocks).In(zone)
	}
	switch yesterday := today.AddDate(0, 0, -1); {
	case len(times) > 1 && (len(w.day) == 0 || on(date, times[0]).After(now)):
		return time.Time{}, w.askWhich(times[0])
	case date.Equal(today) && at > midnight && on(yesterday, at).After(now):
		// In the small hours, "tonight at 2" is the night that has begun.
		return on(yesterday, at), nil
	case len(w.day) == 0 && !on(today, at).After(now):
		return on(today.AddDate(0, 0, 1), at), nil
	}
	return on(date, at), nil
}

// clocksOn returns the time zone in which the typed time is meant. People say CET in summer too, and IST is three
// zones. So an abbreviation counts only if every zone that it may stand for uses it on that day, with the same offset.
func (w wording) clocksOn(date time.Time, club *time.Location) (_ *time.Location, known bool) {
	if w.zone == nil {
		return club, true
	}
	typed, midday := strings.ToUpper(w.zone.text), date.Add(12*time.Hour)
	switch clubsName, _ := midday.In(club).Zone(); typed {
	case clubsName:
		return club, w.clock != ""
	case "UTC", "GMT":
		return time.UTC, w.clock != "" && (typed == "UTC" || clubsName != "BST")
	}
	var offsets []int
	for _, name := range zonesAbbreviated(w.zone.text) {
		zone, err := LoadZone(name)
		if err != nil {
			return nil, false
		}
		abbreviation, offset := midday.In(zone).Zone()
		if offsets = append(offsets, offset); abbreviation != typed || offset != offsets[0] {
			return nil, false
		}
	}
	return time.FixedZone(typed, offsets[0]), w.clock != ""
}

// date returns the day that is meant, which is today if only a time was given.
func (w wording) date(today time.Time) (time.Time, error) {
	if len(w.day) == 0 {
		return today, nil
	}
	date, err := dayReader{w.typed, today}.date(w.day)
	if unclear, ok := errors.AsType[*notation.Error](err); ok && unclear.Meant != nil {
		// The guesses are days, so any time must be added to them.
		for i, day := range unclear.Meant {
			if w.before {
				day = "before " + day
			}
			unclear.Meant[i] = squeeze(day + " " + w.timeText())
		}
	}
	switch {
	case !w.before || w.clock != "":
		return date, err
	case w.day.matches(nextWeek) && len(w.day) == 2:
		date = Monday(date)
	case w.day.matches(aSpan), w.day.matches(endOfUnit):
		return date, err // "Before 3 days" means before they are over.
	}
	return date.AddDate(0, 0, -1), err
}
