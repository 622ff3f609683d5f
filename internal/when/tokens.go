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

// A sentence is one way to understand all that was typed.
type sentence []token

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
	text := say.Fold(typed)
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
			// Stuck to a number, the German "am" is never "on".
			meanings = slices.DeleteFunc(slices.Clone(meanings), func(m []token) bool { return strings.ContainsRune("@yeIFT", rune(m[0].class)) })
		}
		var longer []sentence
		for _, s := range all {
			for _, meaning := range meanings {
				s := slices.Concat(s, meaning)
				s[len(s)-1].text = text[places[i][0]:places[i+length-1][1]]
				longer = append(longer, s)
			}
		}
		if all, i = longer, i+length; len(all) > mostSentences {
			return nil
		}
	}
	return all
}

// meaningsAt reads the longest phrase that begins some pieces, and says how many it has.
func (r Reader) meaningsAt(pieces []string) (meanings [][]token, length int) {
	for length = min(len(pieces), longestPhrase); length > 0; length-- {
		phrase := strings.NewReplacer(" - ", " ", ".", "").Replace(strings.Join(pieces[:length], " "))
		if meanings = r.words[phrase]; meanings != nil {
			return meanings, length
		}
	}
	text := pieces[0]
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

func (s sentence) classes() string {
	letters := make([]byte, len(s))
	for i, t := range s {
		letters[i] = byte(t.class)
	}
	return string(letters)
}

// is reports whether a pattern, which must hold ^ and $ if it needs them, matches the sentence's classes.
func (s sentence) is(pattern *lazy.Regexp) bool { return pattern.MatchString(s.classes()) }

// without leaves out the tokens of some classes.
func (s sentence) without(classes ...class) sentence {
	return slices.DeleteFunc(slices.Clone(s), func(t token) bool { return slices.Contains(classes, t.class) })
}

// find returns the first token of a class.
func (s sentence) find(c class) (_ token, found bool) {
	if i := strings.IndexByte(s.classes(), byte(c)); i >= 0 {
		return s[i], true
	}
	return token{}, false
}

// valueOf returns the value of the first token of a class, or 0.
func (s sentence) valueOf(c class) int {
	t, _ := s.find(c)
	return t.value
}

// cut takes out the first token of a class.
func (s sentence) cut(c class) (_ *token, rest sentence) {
	if i := strings.IndexByte(s.classes(), byte(c)); i >= 0 {
		return &s[i], slices.Concat(s[:i], s[i+1:])
	}
	return nil, s
}

// String gives the words as they were typed.
func (s sentence) String() string {
	var words []string
	for _, t := range s {
		words = append(words, t.text)
	}
	return squeeze(strings.Join(words, " "))
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

var theAndNumber = lazy.Compile(`^en(?:$|[^Uhcm])`)

// withOrdinals makes one token of "15th", and of "the 15" unless that counts something.
func (s sentence) withOrdinals() (joined sentence) {
	for i := 0; i < len(s); i++ {
		switch t := s[i]; {
		case t.class == number && i+1 < len(s) && s[i+1].class == ordinalSign:
			joined, i = append(joined, token{ordinal, t.value, t.text + s[i+1].text}), i+1
		case t.class == number && i > 0 && s[i-1:].is(theAndNumber):
			joined = append(joined, token{ordinal, t.value, t.text + "."})
		case t.class != wordThe:
			joined = append(joined, t)
		}
	}
	return joined
}
