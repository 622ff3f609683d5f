package when

import (
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/lazy"
	"boardsight/internal/say"
)

// A Reader reads what is typed in one language, or in English.
type Reader struct {
	words lexicon
	// fullDay is set if times are to be suggested on the 24-hour clock, which needs no English.
	fullDay bool
}

// In returns the reader for a language.
func In(l say.Language) Reader { return Reader{lexiconOf(l), l != say.English} }

var (
	// piece matches a word, a number with its inner signs, or a sign. Commas and other full stops mean nothing.
	piece      = lazy.Compile(`[ap]\.m\b|\pL+|\d{4}-\d\d-\d\dt|\d+(?:[-/.:]\d+)*\.?|\.\.+|[^\s,.]`)
	digital    = lazy.Compile(`^(\d{1,2}:\d\d)(?::00)?$`)
	dotted     = lazy.Compile(`^\d{1,2}\.\d\d$`)
	plainCount = lazy.Compile(`^\d{1,4}\.?$`)
)

// sentences returns every way to understand a text, since a word may have several meanings. There is none if a word is unknown.
func (r Reader) sentences(typed string) []sentence {
	const mostPieces, mostSentences = 24, 512
	text, origins := foldWithOrigins(typed)
	places := piece.FindAllStringIndex(text, mostPieces+1)
	if len(places) == 0 || len(places) > mostPieces {
		return nil
	}
	pieces := make([]string, len(places))
	for i, at := range places {
		pieces[i] = text[at[0]:at[1]]
	}
	all := []sentence{nil}
	for i := 0; i < len(pieces); {
		meanings, length := r.meaningsAt(pieces[i:])
		if start := places[i][0]; start > 0 && '0' <= text[start-1] && text[start-1] <= '9' {
			// Letters that are stuck to a number are no small word: in "6am", the "am" is not the German for "on".
			meanings = slices.DeleteFunc(slices.Clone(meanings), func(m []token) bool {
				return m[0].is(wordAt, wordBy, wordThe, wordIn, wordFrom, wordThis)
			})
		}
		start, end := places[i][0], places[i+length-1][1]
		var longer []sentence
		for _, s := range all {
			for _, meaning := range meanings {
				s := slices.Concat(s, meaning)
				last := &s[len(s)-1]
				if last.text = text[start:end]; last.is(weekdayName, monthName, nearDay, unit, wordThis, wordNext) {
					// These words are repeated in suggestions, so they keep their capitals and accents.
					last.text = typed[origins[start]:origins[end]]
				}
				longer = append(longer, s)
			}
		}
		if all, i = longer, i+length; len(all) > mostSentences {
			return nil
		}
	}
	for _, s := range all {
		s.countArticles()
	}
	return all
}

// foldWithOrigins is [say.Fold]. For each byte of the result, and for its end, it also gives the place in typed that it came from.
func foldWithOrigins(typed string) (string, []int) {
	var folded strings.Builder
	var origins []int
	for at, char := range typed {
		n, _ := folded.WriteString(say.Fold(string(char)))
		origins = append(origins, slices.Repeat([]int{at}, n)...)
	}
	return folded.String(), append(origins, len(typed))
}

// meaningsAt reads the longest known phrase at the start of pieces, and says how many pieces it takes up.
func (r Reader) meaningsAt(pieces []string) (meanings [][]token, length int) {
	for length = min(len(pieces), longestPhrase); length > 0; length-- {
		phrase := strings.NewReplacer(" - ", " ", ".", "").Replace(strings.Join(pieces[:length], " "))
		if meanings = r.words[phrase]; meanings != nil {
			return meanings, length
		}
	}
	text := pieces[0]
	if meanings = r.words.weekdayWithPart(text); meanings != nil {
		return meanings, 1
	}
	value, _ := strconv.Atoi(strings.TrimSuffix(text, "."))
	var classes []class
	switch {
	case plainCount.MatchString(text) && strings.HasSuffix(text, "."):
		classes = []class{ordinal}
	case plainCount.MatchString(text):
		classes = []class{number}
	case digital.MatchString(strings.TrimSuffix(text, ".")):
		classes = []class{digitalTime}
	case dotted.MatchString(text):
		classes = []class{dottedTime, numericDate}
	case '0' <= text[0] && text[0] <= '9':
		classes = []class{numericDate}
	case text == "-" || strings.HasPrefix(text, ".."):
		classes = []class{wordTo}
	case strings.ContainsAny(text, "/;&+"):
		classes = []class{filler}
	case text == "utc" || len(text) > 2 && zonesAbbreviated(text) != nil:
		classes = []class{zoneName}
	}
	for _, c := range classes {
		meanings = append(meanings, []token{{class: c, value: value}})
	}
	return meanings, 1
}
