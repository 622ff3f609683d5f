package when

import (
	"slices"
	"strings"
	"sync"
	"time"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// A token is one thing that a typed word or number can mean.
type token struct {
	class class
	value int
	// text is the word as it was typed.
	text string
}

func (t token) is(classes ...class) bool { return slices.Contains(classes, t.class) }

// inDigits tells a typed 7 from the word "seven".
func (t token) inDigits() bool { return strings.Trim(t.text, "0123456789") == "" }

// A class is a sort of token. The grammar is a few regular expressions over the names of a sentence's
// classes, set side by side. For example, "in 3 days" is matched as "<in><number><unit>".
type class string

const (
	number       class = "<number>"      // 15
	ordinal      class = "<ordinal>"     // 15th, the 15th, 15.
	digitalTime  class = "<digitalTime>" // 18:30
	dottedTime   class = "<dottedTime>"  // 18.30
	numericDate  class = "<numericDate>" // 15/1, 15.01., 2027-01-15
	weekdayName  class = "<weekday>"
	monthName    class = "<month>"
	nearDay      class = "<nearDay>"   // today or tomorrow; its value counts days from now
	unit         class = "<unit>"      // its value is in minutes, or is aMonth
	partOfDay    class = "<partOfDay>" // its value is an index into dayParts
	namedTime    class = "<namedTime>" // noon or midnight
	zoneName     class = "<zone>"
	amOrPM       class = "<amOrPM>"
	hourSign     class = "<hourSign>" // the h of 18h30
	oClock       class = "<oClock>"
	ordinalSign  class = "<ordinalSign>"  // the th of 15th
	someWeekdays class = "<someWeekdays>" // weekends; its value is a Days
	filler       class = "<filler>"       // a word that is passed over

	// These are named after the English word.
	wordA      class = "<a>"
	wordAt     class = "<at>"
	wordBy     class = "<by>"
	wordThe    class = "<the>"
	wordIn     class = "<in>"
	wordFrom   class = "<from>"
	wordAgo    class = "<ago>"
	wordThis   class = "<this>"
	wordNext   class = "<next>"
	wordLast   class = "<last>"
	wordBefore class = "<before>"
	wordEnd    class = "<end>"
	wordNow    class = "<now>"
	wordTo     class = "<to>"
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
			// Semicolons separate an entry's values, such as the weekdays. Commas separate the phrases for one value.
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
	// A name may be cut short, unless the result is another word. The "th" of 15th does not count as a word, so "th" is also Thursday.
	for key, meanings := range shortened {
		if !slices.ContainsFunc(words[key], func(m []token) bool { return m[0].class != ordinalSign }) {
			words[key] = append(words[key], meanings...)
		}
	}
	lexicons.Store(l.Conventions().Code, words)
	return words
}

// weekdayWithPart reads a weekday and a part of the day that are written as one word, as in the German "Freitagabend".
func (words lexicon) weekdayWithPart(word string) (meanings [][]token) {
	for seam := range word {
		for _, day := range words[word[:seam]] {
			for _, part := range words[word[seam:]] {
				if sentence(day).isOnly(weekdayName) && sentence(part).isOnly(partOfDay) {
					meanings = append(meanings, []token{{weekdayName, day[0].value, word[:seam]}, part[0]})
				}
			}
		}
	}
	return meanings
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
	// values has the value of each thing in the row. If it is nil, they count up from the value in means.
	values []int
	// shortest is the fewest letters to which a phrase may be cut, or 0 if it must be typed whole.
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
		{wordA, msg.TypedDateA()}, {wordAt, msg.TypedDateAt()}, {wordBy, msg.TypedDateBy()}, {wordThe, msg.TypedDateThe()}, {wordIn, msg.TypedDateIn()},
		{wordFrom, msg.TypedDateFrom()}, {wordAgo, msg.TypedDateAgo()}, {wordThis, msg.TypedDateThis()}, {wordNext, msg.TypedDateNext()},
		{wordLast, msg.TypedDateLast()}, {wordBefore, msg.TypedDateBefore()}, {wordEnd, msg.TypedDateEnd()}, {wordNow, msg.TypedDateNow()},
		{wordTo, msg.TypedDateTo()}, {filler, msg.TypedDateFillers()},
	} {
		all = append(all, entry{phrases: word.phrases, means: one(word.class, 0)})
	}
	return all
}
