package chat

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const maxQuote = 100

// Quote makes text from a user safe to show: one short line in a code span,
// inside which nothing is formatting, a link or a mention.
func Quote(text string) string { return QuoteAtLength(Clip(text, maxQuote)) }

// MaxLongQuote is the most characters that [QuoteAtLength] shows.
const MaxLongQuote = 500

// QuoteAtLength is [Quote] for a few sentences, such as a comment on a move.
func QuoteAtLength(text string) string {
	text = OneLine(Clip(text, MaxLongQuote))
	if text == "" {
		return "(nothing)"
	}
	// A backtick would end the span, and so might a backslash before its end.
	return "`" + strings.NewReplacer("`", "'", `\`, "⧵").Replace(text) + "`"
}

// Escape makes a short text from a user, such as a name, safe to show in the
// middle of a line on Discord, where it reads as it was written.
func Escape(text string) string {
	var escaped strings.Builder
	for _, r := range OneLine(Clip(text, maxQuote)) {
		if strings.ContainsRune("\\*_~`|<>[]@:/", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// Listed returns "a, b and c".
func Listed(items []string) string { return listWith(" and ", items) }

// Either returns "a, b or c".
func Either(items []string) string { return listWith(" or ", items) }

func listWith(conjunction string, items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + conjunction + items[last]
	}
	return strings.Join(items, "")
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
func PlainText(markup string) string {
	parts := strings.Split(markup, "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.ReplaceAll(parts[i], "**", "")
	}
	return strings.Join(parts, "`")
}

func codeList(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

// MentionRole returns the markup that Discord shows as a role's name.
func MentionRole(id string) string { return "<@&" + id + ">" }

// MentionChannel shows a channel by its name.
func MentionChannel(id string) string { return "<#" + id + ">" }

// RelativeTime is drawn by Discord as "in 3 minutes", and counts down by itself.
func RelativeTime(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

var relativeTime = regexp.MustCompile(`<t:\d+:R>`)

// WithClockTimes spells out each [RelativeTime], for a terminal.
func WithClockTimes(markup string) string {
	return relativeTime.ReplaceAllStringFunc(markup, asClockTime)
}

func asClockTime(markup string) string {
	seconds, _ := strconv.ParseInt(strings.Trim(markup, "<t:R>"), 10, 64)
	return time.Unix(seconds, 0).UTC().Format("at 15:04:05 UTC")
}
