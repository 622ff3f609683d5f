package lex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/lazy"
)

// isBlank reports whether a character only stands between things.
func isBlank(r rune) bool {
	switch r {
	case ',', '|', '"', '\'', '_', '\ufeff', '\x1a':
		return true
	}
	return unicode.IsSpace(r)
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }

func endsWord(r rune) bool {
	switch r {
	case ',', '|', ';', '{', '}', '(', ')', '[', '$', '"', '*':
		return true
	}
	return (r <= ' ' || r >= utf8.RuneSelf) && unicode.IsSpace(r)
}

// firstWord returns the text up to the first space or bracket, or the like. It returns at least one character, unless
// the text is empty.
func firstWord(text string) string {
	for end, r := range text {
		if endsWord(r) {
			_, size := utf8.DecodeRuneInString(text)
			return text[:max(end, size)]
		}
	}
	return text
}

// firstField returns the text up to the first space.
func firstField(text string) string {
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end]
	}
	return text
}

func restOfLine(text string) string {
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

// firstGroup returns what a pattern's first group matches in a text, or else "".
func firstGroup(pattern *lazy.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

func excerpt(text string) string {
	const length = 40
	return strings.ToValidUTF8(restOfLine(text[:min(len(text), length)]), "")
}

func leadingDigits(text string) string {
	end := 0
	for end < len(text) && '0' <= text[end] && text[end] <= '9' {
		end++
	}
	return text[:end]
}
