package when

import (
	"errors"
	"strings"
	"time"

	"boardsight/internal/lazy"
)

// A wording is a typed deadline, taken apart. Any part may be missing.
type wording struct {
	// typed is the whole text, for a complaint to quote.
	typed      string
	day, clock string
	part       *dayPart
	// before is set if the day itself is too late, unless a time is given.
	before bool
	// usualTime is for a day that comes with none.
	usualTime TimeOfDay
}

// respellings leave one way to say each thing. They apply in order.
var respellings = []struct {
	from *lazy.Regexp
	to   string
}{
	{lazy.Compile(`,`), " "},
	{lazy.Compile(`(\d)t(\d)`), "$1 $2"},
	{lazy.Compile(`\b(?:on or before|not? later than|until|till?)\b`), "by"},
	{lazy.Compile(`\b(?:at the latest|within)\b`), ""},
	{lazy.Compile(`\b(?:tonight|tonite)\b`), "today night"},
	{lazy.Compile(`\bthis (morning|afternoon|evening)\b`), "today $1"},
	{lazy.Compile(`\bin the (morning|afternoon|evening)\b`), "$1"},
	{lazy.Compile(`\b(?:end of (?:the )?day|eod|24[:.]00)\b`), "midnight"},
	{lazy.Compile(`\bend of ((?:[a-z]+day|tomorrow)\b)`), "midnight $1"},
	{lazy.Compile(`\b12(?:[:.]00)? ?(noon|midday|midnight)\b`), "$1"},
	{lazy.Compile(`\b(\d{1,2}) ?o['’ ]?clock\b`), "at $1"},
}

var (
	dueFillers = lazy.Compile(`\b(?:by|on|at|of|the|before|due)\b`)
	beforeWord = lazy.Compile(`\bbefore\b`)
	// "The night before friday" is no part of Friday.
	partBefore = lazy.Compile(`(?:^|the )(?:morning|afternoon|evening|night) before`)

	// These are times wherever they stand, so "15.1" alone is never one.
	plainTimes = []*lazy.Regexp{
		lazy.Compile(`\b(\d{1,2}(?:[:.]\d\d)? ?[ap]\.?m\b\.?|\d{1,2}[:h]\d\d\b|\d{1,2}h$|noon|midday|midnight)`),
		lazy.Compile(`\bat (\d{1,2}\.\d\d)(?: |$)`),
	}
	// These are times if the whole is no day, and the rest is one.
	likelyTimes = []*lazy.Regexp{
		lazy.Compile(`\bat (\d{1,2})(?: |$)`),
		lazy.Compile(`. (?:by|before) (\d{1,2})$`),
		lazy.Compile(`(?:^| )(\d{1,2}\.\d\d|0?[1-9]|1[0-2]) `),
		lazy.Compile(` (\d{1,2}\.\d\d|0?[1-9]|1[0-2])$`),
	}
	dottedTime = lazy.Compile(`^(.+) (\d{1,2}\.\d\d)$`)
)

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

func withoutFillers(text string) string { return squeeze(dueFillers.ReplaceAllString(text, " ")) }

func readWording(text string, today time.Time) wording {
	for _, r := range respellings {
		text = squeeze(r.from.ReplaceAllString(text, r.to))
	}
	w := wording{before: beforeWord.MatchString(text)}
	for _, part := range dayParts {
		if head, tail, found := strings.Cut(" "+text+" ", " "+part.name+" "); found && !partBefore.MatchString(text) {
			w.part, text = &part, squeeze(head+" "+tail)
			break
		}
	}
	w.day, w.clock = cutTime(text, today, w.part != nil)
	return w
}

// cutTime takes a lone number for a time only if something else says that it is one.
func cutTime(text string, today time.Time, partNamed bool) (day, clock string) {
	cut := func(pattern *lazy.Regexp, text string) (day, clock string) {
		at := pattern.FindStringSubmatchIndex(text)
		if at == nil {
			return "", ""
		}
		return withoutFillers(text[:at[2]] + " " + text[at[3]:]), text[at[2]:at[3]]
	}
	for _, pattern := range plainTimes {
		if day, clock := cut(pattern, text); clock != "" {
			return day, clock
		}
	}
	whole := withoutFillers(text)
	if match := dottedTime.FindStringSubmatch(whole); match != nil {
		return match[1], match[2]
	}
	if partNamed {
		text = "by " + text
	}
	for _, pattern := range likelyTimes {
		if day, clock := cut(pattern, text); clock != "" && !namesDay(whole, today) && (day == "" || namesDay(day, today)) {
			return day, clock
		}
	}
	return whole, ""
}

// namesDay reports whether a text names a day, even one that is ambiguous or not in the calendar.
func namesDay(text string, today time.Time) bool {
	_, unit := span(text)
	_, err := dayReader{today: today}.date(text)
	return unit != "" || !errors.Is(err, errNotADay)
}
