package when

import (
	"slices"
	"strings"

	"boardsight/internal/lazy"
)

// A sentence is one way to understand all that was typed.
type sentence []token

// classes sets the names of the tokens' classes side by side, for a pattern to match.
func (s sentence) classes() string {
	var names strings.Builder
	for _, t := range s {
		names.WriteString(string(t.class))
	}
	return names.String()
}

// matches reports whether a pattern matches the sentence's classes, or some of them if it has no ^ and $.
func (s sentence) matches(pattern *lazy.Regexp) bool { return pattern.MatchString(s.classes()) }

// locate returns the range of tokens that the first group of a pattern matches.
func (s sentence) locate(pattern *lazy.Regexp) (from, to int, found bool) {
	names := s.classes()
	at := pattern.FindStringSubmatchIndex(names)
	if at == nil {
		return 0, 0, false
	}
	return strings.Count(names[:at[2]], "<"), strings.Count(names[:at[3]], "<"), true
}

// isOnly reports whether the sentence is a single token, of one of the given classes.
func (s sentence) isOnly(classes ...class) bool { return len(s) == 1 && s[0].is(classes...) }

// has reports whether any token is of one of the given classes.
func (s sentence) has(classes ...class) bool {
	return slices.ContainsFunc(s, func(t token) bool { return t.is(classes...) })
}

// without leaves out the tokens of the given classes.
func (s sentence) without(classes ...class) sentence {
	return slices.DeleteFunc(slices.Clone(s), func(t token) bool { return t.is(classes...) })
}

// cut takes out the first token of a class. It returns nil and the whole sentence if there is none.
func (s sentence) cut(c class) (_ *token, rest sentence) {
	if i := slices.IndexFunc(s, func(t token) bool { return t.class == c }); i >= 0 {
		return &s[i], slices.Concat(s[:i], s[i+1:])
	}
	return nil, s
}

// valueOf returns the value of the first token of a class, or 0 if there is none.
func (s sentence) valueOf(c class) int {
	if t, _ := s.cut(c); t != nil {
		return t.value
	}
	return 0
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

// withOrdinals turns "15th" and "the 15" into one ordinal each, and drops any other "the".
// The number in "the 15 days" or "the 6 pm" stays a number.
func (s sentence) withOrdinals() (joined sentence) {
	for i := 0; i < len(s); i++ {
		t, next := s[i], s[i+1:min(i+2, len(s))]
		switch {
		case t.class == number && next.isOnly(ordinalSign):
			joined = append(joined, token{ordinal, t.value, t.text + next[0].text})
			i++
		case t.class == number && i > 0 && s[i-1].class == wordThe && !next.isOnly(unit, hourSign, oClock, amOrPM):
			joined = append(joined, token{ordinal, t.value, t.text + "."})
		case t.class != wordThe:
			joined = append(joined, t)
		}
	}
	return joined
}

// countArticles turns the "a" of "a week" into the number one. Anywhere else it is no number, or the French "à" would be one o'clock.
func (s sentence) countArticles() {
	for i := 1; i < len(s); i++ {
		if s[i-1].class == wordA && s[i].class == unit {
			s[i-1].class, s[i-1].value = number, 1
		}
	}
}
