package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// Pairs are read by hand. A list may hold 200,000, which is too many for regular expressions to read quickly.

// A pair is two numbers at the start of a text. Its text is empty if there is none.
type pair struct{ text, file, rank string }

// cutBracketedPair reads "(4,3)", "[4; 3]" or "( +4 -3 )".
func cutBracketedPair(text string) pair {
	if !startsWithOneOf(text, "([") {
		return pair{}
	}
	file, between := cutNumber(skipSpaces(text[1:]), "-+")
	rest := skipSpaces(between)
	if startsWithOneOf(rest, ",;") {
		rest = skipSpaces(rest[1:])
	}
	rank, after := cutNumber(rest, "-+")
	after = skipSpaces(after)
	if file == "" || rank == "" || len(rest) == len(between) || !startsWithOneOf(after, ")]") {
		return pair{}
	}
	return pair{text[:len(text)-len(after)+1], file, rank}
}

// cutBarePair reads "4,3".
func cutBarePair(text string) pair {
	file, rest := cutNumber(text, "-")
	if file == "" || !startsWithOneOf(rest, ",") {
		return pair{}
	}
	rank, after := cutNumber(rest[1:], "-")
	if rank == "" {
		return pair{}
	}
	return pair{text[:len(text)-len(after)], file, rank}
}

func (s *scanner) pair() (solver.Square, error) {
	p := cutBracketedPair(s.text[s.at:])
	if p.text == "" {
		p = cutBarePair(s.text[s.at:])
		if err := s.checkBare(p); err != nil {
			return solver.Square{}, err
		}
	}
	if len(p.rank) == 3 && p.rank[0] == '0' {
		return solver.Square{}, FaultIn(p.text, msg.NotationCommaInNumber)
	}
	s.at += len(p.text)
	return solver.Square{File: number(p.file), Rank: number(p.rank)}, nil
}

// checkBare refuses a pair without brackets that its neighbours make ambiguous.
func (s *scanner) checkBare(p pair) error {
	before, after := s.text[s.previous:s.at], s.text[s.at+len(p.text):]
	switch next, _ := utf8.DecodeRuneInString(after); {
	case p.text == "":
		return s.noPair()
	case s.count > 0 && !startsNumber(before) && strings.Contains(before, ","):
		return FaultIn(before+p.text, msg.NotationRanksOrPair)
	case next == ',' && isDigit(strings.TrimPrefix(after[1:], "-")) || unicode.IsLetter(next):
		return FaultIn(s.excerpt(s.at, 1), msg.NotationUnclearPairs)
	}
	return nil
}

// noPair complains of a number that begins no pair. It may be the rank of a square that was typed backwards.
func (s *scanner) noPair() error {
	if m := backwards.FindStringSubmatch(s.text[s.at:]); m != nil {
		if name, ok := s.nameOn(m[3], m[2]); ok {
			return Fault(m[1], msg.NotationBackwards(m[1], name), name)
		}
	}
	return FaultIn(s.excerpt(s.at, 1), msg.NotationNotAPair)
}

// startsNumber allows a bracket or a dot, spaces and a minus before the first digit.
func startsNumber(text string) bool {
	if startsWithOneOf(text, "([.") {
		text = text[1:]
	}
	return isDigit(strings.TrimPrefix(skipSpaces(text), "-"))
}

// cutNumber takes digits, with one of the signs or none, from the start of a text.
func cutNumber(text, signs string) (number, rest string) {
	start := 0
	if startsWithOneOf(text, signs) {
		start = 1
	}
	digits := leadingDigits(text[start:])
	if digits == "" {
		return "", text
	}
	return text[:start+len(digits)], text[start+len(digits):]
}

func startsWithOneOf(text, chars string) bool {
	for i := range len(chars) {
		if text != "" && text[0] == chars[i] {
			return true
		}
	}
	return false
}

func skipSpaces(text string) string {
	for text != "" && text[0] == ' ' {
		text = text[1:]
	}
	return text
}

func isDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

func leadingDigits(text string) string {
	end := 0
	for isDigit(text[end:]) {
		end++
	}
	return text[:end]
}
