package lex

import (
	"iter"
	"strings"
)

// An Aside is something that stands between tokens, and that the lexer passes over.
type Aside struct {
	Kind AsideKind
	// Text has no brackets around it.
	Text string
}

// An AsideKind says what an aside is.
type AsideKind uint8

// The kinds of aside.
const (
	CommentAside AsideKind = iota
	VariationAside
	MarkAside // such as "!?" or "$14"
)

// Asides yields the comments, variations and marks of a text, and adds the effort to work.
// It does not look inside a comment or a variation. It stops when the meter runs out.
func Asides(text string, work *Meter) iter.Seq[Aside] {
	return func(yield func(Aside) bool) {
		l := New(text, work.Left())
		for l.at < len(text) && !l.RanOut() {
			if a, found := l.scanBetweenTokens(); found && !yield(a) {
				break
			}
		}
		work.Spend(l.Spent)
	}
}

// scanBetweenTokens reads an aside, or else passes over one byte.
func (l *Lexer) scanBetweenTokens() (a Aside, found bool) {
	from, rest := l.at, l.text[l.at:]
	switch rest[0] {
	case '{':
		l.scanComment()
		a = Aside{CommentAside, strings.Trim(l.text[from:l.at], "{}")}
	case '(':
		l.scanVariation()
		a = Aside{VariationAside, strings.TrimSuffix(l.text[from+1:l.at], ")")}
	case ';':
		l.at += len(restOfLine(rest))
		a = Aside{CommentAside, l.text[from+1 : l.at]}
	case '$':
		l.at += 1 + len(leadingDigits(rest[1:]))
		return Aside{MarkAside, l.text[from:l.at]}, true
	case '!', '?':
		l.at = len(l.text) - len(strings.TrimLeft(rest, "!?"))
		// These signs are no mark if they end a word, as in "[really?]".
		return Aside{MarkAside, l.text[from:l.at]}, from == 0 || strings.IndexByte(" \t\r\n+#", l.text[from-1]) >= 0
	default:
		l.at++
		return a, false
	}
	l.Spend(plainEffort)
	return a, true
}
