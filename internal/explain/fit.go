package explain

import (
	"slices"
	"strings"

	"boardsight/internal/say"
)

// These are the numbers of words that fit around a picture on a phone, including the title and the footer.
const (
	WordsOnABoard   = 30
	WordsInAVerdict = 50
)

// Within keeps the lines that there is room for, and leaves the others to the alt text. Earlier lines are kept first,
// so each line must make sense without the others. It counts in English, so that every language has the same lines.
func (c Card) Within(words int) (fitted Card, cut bool) {
	room := words - CountWords(c.Title) - CountWords(c.Footer)
	var kept, left []say.Message
	for _, line := range c.Lines {
		if n := CountWords(line); n <= room {
			kept, room = append(kept, line), room-n
		} else {
			left = append(left, line)
		}
	}
	c.Lines, c.Pictured = kept, append(left, c.Pictured...)
	return c, left != nil
}

// KeepingFirst is [Card.Within] for a card whose first few lines must show, whether they fit or not.
func (c Card) KeepingFirst(lines, words int) Card {
	first := slices.Clone(c.Lines[:min(lines, len(c.Lines))])
	c.Lines = c.Lines[len(first):]
	c, _ = c.Within(words - CountWords(say.Lines(first...)))
	c.Lines = append(first, c.Lines...)
	return c
}

// CountWords counts a message's words in English.
func CountWords(m say.Message) int { return len(strings.Fields(m.English())) }
