package when

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/lazy"
)

// A wording is a typed deadline, taken apart. Any part may be missing.
type wording struct {
	// typed is the whole text, for a complaint to quote.
	typed string
	day   sentence
	// clock is the time as English writes it, such as "6pm", "18h30" or "noon".
	clock string
	part  *dayPart
	zone  *token
	// before is set if the day itself is too late, unless a time is given.
	before bool
	// usualTime is the time that is meant when only a day is typed.
	usualTime TimeOfDay
	// fullDay is set if times are to be suggested on the 24-hour clock.
	fullDay bool
}

var (
	partBefore      = lazy.Compile(`<partOfDay><before><`)
	partBeforeATime = lazy.Compile(`<partOfDay><before>(<at>|<number>|<digitalTime>|<dottedTime>)`)
	partBeforeADate = lazy.Compile(`<partOfDay><before><\w+><month>`)
	// "At 18 hours" is a time of day, and must not be read as a length of time.
	atAnHour  = lazy.Compile(`<at><number><unit>`)
	endOfADay = lazy.Compile(`<end>(<this>|<next>)?(<weekday>|<nearDay>)`)

	// clockPatterns are the ways to give a time, the plainest first. The first group is the time, and the
	// rest of the sentence must be a day or nothing.
	clockPatterns = []*lazy.Regexp{
		lazy.Compile(`((<number>|<digitalTime>|<dottedTime>)<amOrPM>` + // 6pm
			`|<number>(<hourSign>|<oClock>)(<number>)?` + // 18h30, 18 Uhr 30
			`|(<digitalTime>|<dottedTime>)(<hourSign>|<oClock>)` + // 18.30 Uhr
			`|(<number>)?<namedTime>` + // 12 noon
			`|<digitalTime>)`), // 18:30
		lazy.Compile(`<at>(<number>|<dottedTime>)`),
		lazy.Compile(`>(?:<by>|<before>)(<number>)$`), // friday by 18, but not "by 18" alone
	}
)

// isPartOfDayBefore finds "the night before friday", which must not be read as a part of Friday.
// "Friday night before 11" is fine.
func isPartOfDayBefore(s sentence) bool {
	return s.matches(partBefore) && !s.matches(partBeforeATime) || s.matches(partBeforeADate)
}

// takeApart reports false if a sentence has two of something, or words that fit nowhere.
func takeApart(s sentence, today time.Time) (w wording, ok bool) {
	s = s.without(wordTo).withOrdinals().without(filler)
	if isPartOfDayBefore(s) || s.matches(atAnHour) && s.valueOf(unit) == anHour {
		return w, false
	}
	w.before = s.has(wordBefore)
	alone := len(s) == 1
	w.zone, s = s.cut(zoneName)
	part, s := s.cut(partOfDay)
	if part != nil {
		w.part = &dayParts[part.value]
	}
	if s.matches(endOfADay) || s.without(wordBy, wordBefore).matches(endOfUnit) && s.valueOf(unit) == aDay {
		s = append(s.without(wordEnd, unit), token{class: namedTime, value: int(midnight)})
	}
	// fits takes s[from:to] as the time, and reports whether the rest is then a day, or can be left out.
	fits := func(from, to int) bool {
		w.day, w.clock = slices.Concat(s[:from], s[to:]).without(wordAt, wordBy, wordBefore), clockText(s[from:to])
		if w.day.isOnly(wordThis) && part != nil {
			w.day = sentence{{class: nearDay, text: "today"}}
		}
		if len(w.day) == 0 {
			return from < to || part != nil
		}
		_, err := dayReader{today: today}.date(w.day)
		return !errors.Is(err, errNotADay) || from == to && w.day.matches(aSpan)
	}
	if fits(0, 0) {
		return w, true
	}
	for _, pattern := range clockPatterns {
		if from, to, found := s.locate(pattern); found && fits(from, to) {
			return w, true
		}
	}
	// A bare number is a time only if something else stands beside it.
	for i := range slices.Backward(s) {
		if !alone && looksLikeAnHour(s, i) && fits(i, i+1) {
			return w, true
		}
	}
	return w, false
}

func looksLikeAnHour(s sentence, i int) bool {
	t := s[i]
	switch {
	case t.class != number:
		return t.class == dottedTime
	case t.inDigits():
		return 1 <= t.value && t.value <= 12 || len(t.text) == len("1800")
	}
	// A word straight after the day's number is a month: in the French "le 15 sept", it is not seven.
	return i == 0 || s[i-1].class != ordinal
}

// clockText writes the tokens of a time as English would, for [parseClock].
func clockText(s sentence) string {
	if named, _ := s.cut(namedTime); named != nil {
		if s[0].class == number && s[0].value != 12 {
			return s.String()
		}
		return map[TimeOfDay]string{noon: "noon", midnight: "midnight"}[TimeOfDay(named.value)]
	}
	var text string
	for i, t := range s {
		switch {
		case t.class == amOrPM:
			text += []string{"am", "pm"}[t.value]
		case t.class == hourSign && s[0].class == number:
			text += "h"
		case t.class == oClock && i+1 < len(s):
			text += ":"
		case t.class == digitalTime:
			text += digital.FindStringSubmatch(strings.TrimSuffix(t.text, "."))[1]
		case t.class == dottedTime, t.class == number && t.inDigits():
			text += t.text
		case t.class == number:
			text += strconv.Itoa(t.value)
		}
	}
	if text == "24:00" || text == "24.00" {
		return "midnight"
	}
	return text
}
