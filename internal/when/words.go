package when

import (
	"slices"
	"strings"
	"sync"
	"time"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// A token is one thing that a typed word or number can mean. The grammar's patterns are regular expressions over tokens' classes.
type token struct {
	class class
	value int
	// text is as it was typed.
	text string
}

// A class is a letter, so that a row of them can be matched.
type class byte

const (
	number       class = 'n' // 15
	ordinal      class = 'd' // 15th, the 15th, 15.
	digitalTime  class = 't' // 18:30
	dottedTime   class = 'p' // 18.30
	numericDate  class = 'q' // 15/1, 15.01., 2027-01-15
	weekdayName  class = 'W'
	monthName    class = 'M'
	nearDay      class = 'D' // today; its value counts days from now
	unit         class = 'U' // its value is in minutes, or aMonth
	partOfDay    class = 'P' // its value is a place in dayParts
	namedTime    class = 'X' // noon or midnight
	zoneName     class = 'Z'
	amOrPM       class = 'm'
	hourSign     class = 'h' // the h of 18h30
	oClock       class = 'c'
	ordinalSign  class = 'o' // the th of 15th
	someWeekdays class = 'G' // weekends; its value is a Days

	// These are named after the English word.
	wordAt, wordBy, wordThe, wordIn, wordFrom, wordAgo class = '@', 'y', 'e', 'I', 'F', 'A'
	wordThis, wordNext, wordLast, wordBefore, wordEnd  class = 'T', 'N', 'L', 'B', 'E'
	wordNow, wordTo, filler                            class = '!', '-', '_'
)

const (
	anHour, aDay, aWeek = 60, 24 * 60, 7 * 24 * 60
	aMonth              = -1
)

// A lexicon holds the meanings of each phrase, by its folded words. A meaning may be several tokens, as "tonight" is.
type lexicon map[string][][]token

// longestPhrase is the most words that a phrase may have.
const longestPhrase = 5

// lexicons holds one for each language that has been typed in, by its code.
var lexicons sync.Map

// lexiconOf returns a language's words along with the English ones, which are always understood.
func lexiconOf(l say.Language) lexicon {
	if known, ok := lexicons.Load(l.Conventions().Code); ok {
		return known.(lexicon)
	}
	words, shortened := make(lexicon), make(lexicon)
	for _, language := range []say.Language{say.English, l} {
		for _, e := range entries() {
			// An entry lists phrases with commas. If it has several values, such as the weekdays, semicolons part those.
			for place, phrases := range strings.Split(e.phrases.In(language), ";") {
				meaning := slices.Clone(e.means)
				if meaning[0].value += place; place < len(e.values) {
					meaning[0].value = e.values[place]
				}
				for phrase := range strings.SplitSeq(phrases, ",") {
					key := strings.Join(strings.Fields(strings.ReplaceAll(say.Fold(phrase), "-", " ")), " ")
					words.add(key, meaning)
					for letters := []rune(key); e.shortest > 0 && len(letters) > e.shortest; {
						letters = letters[:len(letters)-1]
						shortened.add(string(letters), meaning)
					}
				}
			}
		}
	}
	// A name may be cut short, unless that makes it another word. The "th" of 15th is no word.
	for key, meanings := range shortened {
		if !slices.ContainsFunc(words[key], func(m []token) bool { return m[0].class != ordinalSign }) {
			words[key] = append(words[key], meanings...)
		}
	}
	lexicons.Store(l.Conventions().Code, words)
	return words
}

func (words lexicon) add(key string, meaning []token) {
	if key != "" && !slices.ContainsFunc(words[key], func(known []token) bool { return slices.Equal(known, meaning) }) {
		words[key] = append(words[key], meaning)
	}
}

// An entry of the catalogue lists the phrases for one meaning, or for a row of them.
type entry struct {
	phrases say.Message
	means   []token
	// values, if set, are those of the row. Otherwise they count up from that of means.
	values []int
	// shortest is how few letters are enough, if a phrase may be cut short.
	shortest int
}

func entries() []entry {
	one := func(c class, value int) []token { return []token{{class: c, value: value}} }
	all := []entry{
		// T and S could each be two days.
		{phrases: msg.TypedDateWeekdays(), means: one(weekdayName, 0), values: []int{1, 2, 3, 4, 5, 6, int(time.Sunday)}, shortest: 2},
		{phrases: msg.TypedDateMonths(), means: one(monthName, int(time.January)), shortest: 3},
		{phrases: msg.TypedDateNumbers(), means: one(number, 1)},
		{phrases: msg.TypedDateNearDays(), means: one(nearDay, -1)},
		{phrases: msg.TypedDateUnits(), means: one(unit, 0), values: []int{1, anHour, aDay, aWeek, aMonth}},
		{phrases: msg.TypedDateParts(), means: one(partOfDay, 0)},
		{phrases: msg.TypedDateNamedTimes(), means: one(namedTime, 0), values: []int{int(noon), int(midnight)}},
		{phrases: msg.TypedDateHalves(), means: one(amOrPM, 0)},
		{phrases: msg.TypedDateGroups(), means: one(someWeekdays, 0), values: []int{int(EveryDay), int(EveryDay &^ weekend), int(weekend)}},
		{phrases: msg.TypedDateTonight(), means: []token{{class: wordThis}, {class: partOfDay, value: len(dayParts) - 1}}},
	}
	for _, word := range []struct {
		class   class
		phrases say.Message
	}{
		{hourSign, msg.TypedDateHourSign()}, {oClock, msg.TypedDateOClock()}, {ordinalSign, msg.TypedDateOrdinalSign()},
		{wordAt, msg.TypedDateAt()}, {wordBy, msg.TypedDateBy()}, {wordThe, msg.TypedDateThe()}, {wordIn, msg.TypedDateIn()},
		{wordFrom, msg.TypedDateFrom()}, {wordAgo, msg.TypedDateAgo()}, {wordThis, msg.TypedDateThis()}, {wordNext, msg.TypedDateNext()},
		{wordLast, msg.TypedDateLast()}, {wordBefore, msg.TypedDateBefore()}, {wordEnd, msg.TypedDateEnd()}, {wordNow, msg.TypedDateNow()},
		{wordTo, msg.TypedDateTo()}, {filler, msg.TypedDateFillers()},
	} {
		all = append(all, entry{phrases: word.phrases, means: one(word.class, 0)})
	}
	return all
}
