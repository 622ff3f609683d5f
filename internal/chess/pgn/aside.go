package pgn

import (
	"iter"
	"strings"
)

// An aside is something that stands between tokens, and that the lexer passes over.
type aside struct {
	kind asideKind
	// text has no brackets around it.
	text string
}

// An asideKind says what an aside is.
type asideKind uint8

// The kinds of aside.
const (
	commentAside asideKind = iota
	variationAside
	markAside // such as "!?" or "$14"
)

// asides yields the comments, variations and marks of a text, and adds the effort to work.
// It does not look inside a comment or a variation. It stops when the meter runs out.
func asides(text string, work *meter) iter.Seq[aside] {
	return func(yield func(aside) bool) {
		l := newLexer(text, work.left())
		for l.at < len(text) && !l.ranOut() {
			if a, found := l.scanBetweenTokens(); found && !yield(a) {
				break
			}
		}
		work.spend(l.spent)
	}
}

// scanBetweenTokens reads an aside, or else passes over one byte.
func (l *lexer) scanBetweenTokens() (a aside, found bool) {
	from, rest := l.at, l.text[l.at:]
	switch rest[0] {
	case '{':
		l.scanComment()
		a = aside{commentAside, strings.Trim(l.text[from:l.at], "{}")}
	case '(':
		l.scanVariation()
		a = aside{variationAside, strings.TrimSuffix(l.text[from+1:l.at], ")")}
	case ';':
		l.at += len(restOfLine(rest))
		a = aside{commentAside, l.text[from+1 : l.at]}
	case '$':
		l.at += 1 + len(leadingDigits(rest[1:]))
		return aside{markAside, l.text[from:l.at]}, true
	case '!', '?':
		l.at = len(l.text) - len(strings.TrimLeft(rest, "!?"))
		// These signs are no mark if they end a word, as in "[really?]".
		return aside{markAside, l.text[from:l.at]}, from == 0 || strings.IndexByte(" \t\r\n+#", l.text[from-1]) >= 0
	default:
		l.at++
		return a, false
	}
	l.spend(plainEffort)
	return a, true
}
