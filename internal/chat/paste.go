package chat

import (
	"slices"
	"strings"
)

// asides finds the parts of a paste in which no option can begin: quotes,
// comments in braces, and comments from a semicolon to a line break.
type asides struct {
	text string
	// last holds where each closing mark is last seen, so that nothing is searched for in vain.
	last [len(asideClosers)]int
}

const asideOpeners, asideClosers = "\"{;", "\"}\n"

func newAsides(text string) asides {
	a := asides{text: text}
	for i := range a.last {
		a.last[i] = lastIndex(text, asideClosers[i:i+1])
	}
	return a
}

// skip returns the end of the aside that begins at i, or i if none does.
func (a asides) skip(i int) int {
	mark := strings.IndexByte(asideOpeners, a.text[i])
	if mark < 0 || i >= a.last[mark] {
		return i
	}
	return i + 1 + strings.IndexByte(a.text[i+1:], asideClosers[mark])
}

// belongsToPaste reports whether a label is the paste's own, as in "FEN: …" or
// "Black to move: …". Before is the paste up to it.
func belongsToPaste(l label, before string) bool {
	if l.name == "fen" {
		return strings.TrimSpace(before) == "" || strings.HasSuffix(before, ": ") || strings.HasSuffix(before, ":\n")
	}
	return slices.Contains([]string{"pgn", "position", "moves"}, l.name) || strings.HasSuffix(before, " to ")
}

func beginsWithDigit(text string) bool {
	text = strings.TrimLeft(text, " ")
	return text != "" && '0' <= text[0] && text[0] <= '9'
}
