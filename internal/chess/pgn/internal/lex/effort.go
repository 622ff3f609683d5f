package lex

import (
	"unicode/utf8"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

// An Effort measures the work of reading, in steps. It is counted rather than timed, so
// that a paste gets the same answer on any machine.
type Effort int

const (
	// plainEffort is the effort of a move in English, a move number, a tag, a comment or a variation.
	plainEffort Effort = 1
	// OddEffort is the effort of any other word, which has to be compared with all that it might be.
	OddEffort Effort = 4
	// patternEffort is the effort of something that needs several regular expressions, such as a FEN.
	patternEffort Effort = 12
	// PlayEffort is the effort of trying one half-move in one language.
	PlayEffort Effort = 3
)

// MaxPasteEffort limits the work of finding the games in a paste. A full file of games takes a fifth of it, and a
// full list of positions with remarks takes up to nine tenths.
const MaxPasteEffort Effort = 7_000_000

// SearchEffort is the effort of running a regular expression over a text.
func SearchEffort(text string) Effort { return Effort(len(text) / 2) }

// SkimEffort is the effort of going through a text without a regular expression.
func SkimEffort(text string) Effort { return Effort(len(text) / 8) }

// wordEffort is the effort of a word that is not a move in English. Letters beyond ASCII cost more, since they must be
// looked up in tables.
func wordEffort(word string) Effort {
	return OddEffort + SkimEffort(word) + Effort(len(word)-utf8.RuneCountInString(word))/2
}

// moveEffort is the effort of finding out whether a word is a move in any language, or a mistyped one.
func moveEffort(word string) Effort {
	switch look := spelling.ShapeOf(word); {
	case look == spelling.UsualMove:
		return 0
	case look == spelling.WithSquare:
		return 3*patternEffort + 2*SearchEffort(word)
	case look == spelling.WithoutSquare, mayBeSlip(word):
		return patternEffort
	}
	return 0
}

// A Meter counts effort, up to a limit.
type Meter struct{ Spent, Most Effort }

// Spend counts some effort.
func (m *Meter) Spend(e Effort) { m.Spent += e }

// Left returns the effort that may still be spent. It is negative once the meter has run out.
func (m *Meter) Left() Effort { return m.Most - m.Spent }

// RanOut reports whether more than the limit has been spent.
func (m *Meter) RanOut() bool { return m.Left() < 0 }

// search counts the effort of a regular expression, and then runs it. It finds nothing if that effort passes the
// limit.
func (m *Meter) search(pattern *lazy.Regexp, text string) bool {
	m.Spend(SearchEffort(text))
	return !m.RanOut() && pattern.MatchString(text)
}
