package pgn

import (
	"unicode/utf8"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

// An effort measures the work of reading, in steps. It is counted rather than timed, so
// that a paste gets the same answer on any machine.
type effort int

const (
	// plainEffort is for a move in English, a move number, a tag, a comment or a variation.
	plainEffort effort = 1
	// oddEffort is for any other word, since it is compared with all that it might be.
	oddEffort effort = 4
	// patternEffort is for a thing that needs several regular expressions, such as a FEN.
	patternEffort effort = 12
	// playEffort is for trying one half-move in one language.
	playEffort effort = 3
)

const (
	// maxPasteEffort is for finding the games in a paste, and maxGameEffort is one game's share of that.
	// A full file of games takes a fifth of it, and a full list of positions with remarks up to nine tenths.
	maxPasteEffort effort = 7_000_000
)

// searchEffort is for running a regular expression over a text.
func searchEffort(text string) effort { return effort(len(text) / 2) }

// skimEffort is for going through a text without one.
func skimEffort(text string) effort { return effort(len(text) / 8) }

// wordEffort is for a word that is no move in English. Letters beyond ASCII must be looked up in tables.
func wordEffort(word string) effort {
	return oddEffort + skimEffort(word) + effort(len(word)-utf8.RuneCountInString(word))/2
}

// moveEffort is for finding out whether a word is a move in any language, or a slip for one.
func moveEffort(word string) effort {
	switch look := spelling.ShapeOf(word); {
	case look == spelling.UsualMove:
		return 0
	case look == spelling.WithSquare:
		return 3*patternEffort + 2*searchEffort(word)
	case look == spelling.WithoutSquare, mayBeSlip(word):
		return patternEffort
	}
	return 0
}

// A meter counts effort, up to a limit.
type meter struct{ spent, most effort }

func (m *meter) spend(e effort) { m.spent += e }

func (m *meter) left() effort { return m.most - m.spent }

func (m *meter) ranOut() bool { return m.left() < 0 }

// search pays for a regular expression before it runs, and finds nothing if the meter cannot pay.
func (m *meter) search(pattern *lazy.Regexp, text string) bool {
	m.spend(searchEffort(text))
	return !m.ranOut() && pattern.MatchString(text)
}
