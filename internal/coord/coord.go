// Package coord names squares, in the same way in every language.
package coord

import (
	"slices"
	"strconv"

	"boardsight/solver"
)

// LetteredFiles is how many files have a letter.
const LetteredFiles = 26

// Name returns "d4" where the file is a to z and the rank is positive, and
// "(27,3)" elsewhere.
func Name(s solver.Square) string { return Join([]solver.Square{s}, "") }

// Join names squares in one style: all as pairs if any of them needs it.
func Join(squares []solver.Square, separator string) string {
	asPairs := slices.ContainsFunc(squares, func(s solver.Square) bool { return s.File < 1 || s.File > LetteredFiles || s.Rank < 1 })
	text := make([]byte, 0, len(squares)*(len("(12345,12345)")+len(separator)))
	for i, s := range squares {
		if i > 0 {
			text = append(text, separator...)
		}
		if asPairs {
			text = strconv.AppendInt(append(text, '('), int64(s.File), 10)
			text = append(strconv.AppendInt(append(text, ','), int64(s.Rank), 10), ')')
		} else {
			text = strconv.AppendInt(append(text, byte('a'+s.File-1)), int64(s.Rank), 10)
		}
	}
	return string(text)
}

// Names names each square by itself. The result is never nil, so that JSON has a list.
func Names(squares []solver.Square) []string {
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = Name(s)
	}
	return names
}
