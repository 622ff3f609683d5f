package chat

import (
	"strings"
	"unicode"

	"boardsight/internal/lazy"
)

var (
	codeFence = lazy.Compile("^\\s*```[A-Za-z]+\\r?\\n")
	wrappers  = strings.NewReplacer("`", " ", "||", " ", "**", " ", "…", "...")
)

// Normalize undoes what phones and chat clients do to plain text: wide
// characters, smart quotes and dashes, odd spaces, invisible marks, and the
// backticks, bars and stars around a paste. Line breaks become spaces.
func Normalize(text string) string { return joinLines(NormalizeLines(text)) }

func joinLines(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// NormalizeLines is [Normalize] for text whose line breaks matter. It makes a \n
// of each \r.
func NormalizeLines(text string) string {
	if !isPlain(text) {
		text = wrappers.Replace(strings.Map(plainRune, codeFence.ReplaceAllString(text, "")))
	}
	return strings.TrimSpace(text)
}

// isPlain reports whether there is nothing to undo. That is usual, and a long line then need not be copied.
func isPlain(text string) bool {
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' {
			return false
		}
	}
	return !strings.Contains(text, "`") && !strings.Contains(text, "||") && !strings.Contains(text, "**")
}

func plainRune(r rune) rune {
	switch {
	case ' ' <= r && r <= '~':
		return r
	case r == '\n' || r == '\r':
		return '\n'
	case unicode.IsSpace(r):
		return ' '
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	switch r {
	case '“', '”', '„', '«', '»', '「', '」':
		return '"'
	case '‘', '’', '‚', '‹', '›':
		return '\''
	case '、', '،':
		return ','
	case '。':
		return '.'
	}
	return r
}

// unwrap removes a pair of quotes around the whole of text.
func unwrap(text string) string {
	for _, quote := range []string{`"`, `'`} {
		if strings.Count(text, quote) == 2 && strings.HasPrefix(text, quote) && strings.HasSuffix(text, quote) {
			return strings.TrimSpace(text[1 : len(text)-1])
		}
	}
	return text
}
