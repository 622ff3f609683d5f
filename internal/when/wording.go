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
	// usualTime is for a day that comes with none.
	usualTime TimeOfDay
	// fullDay is the [Reader]'s.
	fullDay bool
}

var (
	// "The night before friday" is no part of Friday.
	partBeforeDay = lazy.Compile(`PB(?:[^@ntp]|.M)`)
	// "At 18 hours" is a time of day, and no length of time.
	atAnHour  = lazy.Compile(`@nU`)
	endOfADay = lazy.Compile(`E[TN]?[WD]`)

	// The ways to give a time, the plainest first. The group is the time, and all the rest must be a day or nothing.
	// A lone number is a time only if something else stands beside it.
	clockPatterns = []*lazy.Regexp{
		lazy.Compile(`([ntp]m|nhn?|[tp][hc]|ncn?|n?X|t)`),
		lazy.Compile(`@([np])`),
		lazy.Compile(`.[yB](n)$`),
	}
)

// takeApart reports false if a sentence has two of something, or words that fit nowhere.
func takeApart(s sentence, today time.Time) (w wording, ok bool) {
	if s = s.without(wordTo).withOrdinals().without(filler); s.is(partBeforeDay) || s.is(atAnHour) && s.valueOf(unit) == anHour {
		return w, false
	}
	_, w.before = s.find(wordBefore)
	alone := len(s) == 1
	w.zone, s = s.cut(zoneName)
	part, s := s.cut(partOfDay)
	if part != nil {
		w.part = &dayParts[part.value]
	}
	if s.is(endOfADay) || s.without(wordBy, wordBefore).is(endOfUnit) && s.valueOf(unit) == aDay {
		s = append(s.without(wordEnd, unit), token{class: namedTime, value: int(midnight)})
	}
	// fits tries the tokens from one place to another as the time.
	fits := func(from, to int) bool {
		w.day, w.clock = slices.Concat(s[:from], s[to:]).without(wordAt, wordBy, wordBefore), clockText(s[from:to])
		if w.day.classes() == "T" && part != nil {
			w.day = sentence{{class: nearDay, text: "today"}}
		}
		_, err := dayReader{today: today}.date(w.day)
		return len(w.day) == 0 && (from < to || part != nil) || !errors.Is(err, errNotADay) || from == to && w.day.is(aSpan)
	}
	if fits(0, 0) {
		return w, true
	}
	for _, pattern := range clockPatterns {
		if at := pattern.FindStringSubmatchIndex(s.classes()); at != nil && fits(at[2], at[3]) {
			return w, true
		}
	}
	for i, t := range slices.Backward(s) {
		likeAnHour := t.class == dottedTime || t.class == number && (1 <= t.value && t.value <= 12 || len(t.text) == len("1800"))
		if likeAnHour && !alone && fits(i, i+1) {
			return w, true
		}
	}
	return w, false
}

func clockText(s sentence) string {
	if named, found := s.find(namedTime); found {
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
		case t.class == dottedTime, t.class == number && strings.Trim(t.text, "0123456789") == "":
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
