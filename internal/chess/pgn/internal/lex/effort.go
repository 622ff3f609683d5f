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
	// plainEffort is for a move in English, a move number, a tag, a comment or a variation.
	plainEffort Effort = 1
	// OddEffort is for any other word, since it is compared with all that it might be.
	OddEffort Effort = 4
	// patternEffort is for a thing that needs several regular expressions, such as a FEN.
	patternEffort Effort = 12
	// PlayEffort is for trying one half-move in one language.
	PlayEffort Effort = 3
)

const (
	// MaxPasteEffort is for finding the games in a paste, and maxGameEffort is one game's share of that.
	// A full file of games takes a fifth of it, and a full list of positions with remarks up to nine tenths.
	MaxPasteEffort Effort = 7_000_000
)

// SearchEffort is for running a regular expression over a text.
func SearchEffort(text string) Effort { return Effort(len(text) / 2) }

// SkimEffort is for going through a text without one.
func SkimEffort(text string) Effort { return Effort(len(text) / 8) }

// wordEffort is for a word that is no move in English. Letters beyond ASCII must be looked up in tables.
func wordEffort(word string) Effort {
	return OddEffort + SkimEffort(word) + Effort(len(word)-utf8.RuneCountInString(word))/2
}

// moveEffort is for finding out whether a word is a move in any language, or a slip for one.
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

func (m *Meter) Spend(e Effort) { m.Spent += e }

func (m *Meter) Left() Effort { return m.Most - m.Spent }

func (m *Meter) RanOut() bool { return m.Left() < 0 }

// search pays for a regular expression before it runs, and finds nothing if the meter cannot pay.
func (m *Meter) search(pattern *lazy.Regexp, text string) bool {
	m.Spend(SearchEffort(text))
	return !m.RanOut() && pattern.MatchString(text)
}
