// Package markup makes text safe to show in Discord's markup, and short enough for it.
package markup

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxQuote is the most characters that are shown of a short text from a user.
const MaxQuote = 100

// MaxLongQuote is the most characters that [CodeSpan] shows.
const MaxLongQuote = 500

// CodeSpan returns text from a user as one line between backticks, or "" if nothing of it can be seen.
func CodeSpan(text string) string {
	text = OneLine(Clip(text, MaxLongQuote))
	if text == "" {
		return ""
	}
	// A backtick would end the span, and so might a backslash before its end.
	return "`" + strings.ReplaceAll(strings.ReplaceAll(text, "`", "'"), `\`, "⧵") + "`"
}

// Escape makes a short text from a user, such as a name, safe to show in the
// middle of a line on Discord, where it reads as it was written.
func Escape(text string) string {
	var escaped strings.Builder
	for _, r := range OneLine(Clip(text, MaxQuote)) {
		if strings.ContainsRune("\\*_~`|<>[]@:/", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// OneLine removes line breaks and the characters that steer a terminal or the
// direction of text.
func OneLine(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)), " ")
}

// Clip shortens text to a limit in UTF-16 units, which is never less strict
// than Discord's count, and marks the cut.
func Clip(text string, limit int) string {
	used, cut := 0, 0
	for i, r := range text {
		if used < limit {
			cut = i
		}
		used++
		if utf8.RuneLen(r) == 4 {
			used++
		}
		if used > limit {
			return text[:cut] + "…"
		}
	}
	return text
}

// PlainText removes the bold from markup. Code spans stay as they are.
func PlainText(text string) string {
	parts := strings.Split(text, "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.ReplaceAll(parts[i], "**", "")
	}
	return strings.Join(parts, "`")
}
