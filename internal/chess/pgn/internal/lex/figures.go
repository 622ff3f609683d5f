package lex

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

// A MoveNumber is a number that may be the number of a move.
type MoveNumber struct {
	// Text is the number as it was written. It is empty if there is no number.
	Text  string
	Value int
	// Marked is set if the number has a dot, a colon or the like. A number without one may be a time.
	Marked bool
	// ForBlack is set if it has several dots.
	ForBlack bool
}

// NoNumber is the value of dots that stand alone, as in "...Nf6".
const NoNumber = -1

// IsBare reports whether there is a number, and it has no dot or other mark.
func (n MoveNumber) IsBare() bool { return n.Text != "" && !n.Marked }

// Then returns the number that a move gets if both n and next stand before it.
func (n MoveNumber) Then(next MoveNumber) MoveNumber {
	switch {
	case n.Text != "" && next.Value == NoNumber:
		n.Marked, n.ForBlack = true, true
		return n
	case n.Marked && !next.Marked:
		return n
	}
	return next
}

const (
	scoreText = `(1/2|½|0[.,]5|1|0)`
	timeUnit  = `(?:h|%| ?(?:ms|m|s|secs?|seconds?|mins?|minutes?))`
	wordEnd   = `(?:$|[\s,|;{}()\[$"*])`
)

var (
	resultNext = lazy.Compile(`^(` + scoreText + `(?: [-:] |[-:])` + scoreText + `|1/2|½)[.!]*` + wordEnd)
	// A time, a date, or an engine's score such as +0.3, -M2 or #4.
	timeNext = lazy.Compile(`^([-+]?\d+(?:[.,:]\d+){1,3}(?:/\d+|` + timeUnit + `)?|(?:\d+` + timeUnit + `)+|` +
		`(?:[-+#]|#-|[-+]?M)\d+|\d\d?/\d\d?/(?:\d\d)?\d\d|\d{4}[-/]\d\d?[-/]\d\d?)` + wordEnd)
	numberAndZeroes = lazy.Compile(`^[1-9]\d*\.(?:000?` + wordEnd + `|0 - 0)`)
)

// scanFigures reads a result, a time or a move number.
func (l *Lexer) scanFigures() (t Token, found bool) {
	const longestFigures = 24
	rest := l.text[l.at:min(len(l.text), l.at+longestFigures)]
	digits := leadingDigits(rest)
	switch after := rest[len(digits):]; {
	case rest[0] == '*':
		return l.take(GameResult, 1), true
	case strings.HasPrefix(rest, "..") || digits != "" && strings.HasPrefix(after, ".") && leadingDigits(after[1:]) == "":
		return l.scanNumber(digits)
	case digits != "" && len(rest) == longestFigures && strings.Trim(rest, "0123456789.:") == "":
		return l.scanNumber(digits) // it is too long for a time
	case digits == "" && !strings.ContainsAny(rest[:1], "+-#M") && !strings.HasPrefix(rest, "½"):
		return t, false
	}
	if digits != "" && standsAlone(rest[len(digits):]) {
		return l.scanNumber(digits)
	}
	if digits == "0" || digits == "1" || strings.HasPrefix(rest, "½") {
		l.Spend(OddEffort)
		if result := firstGroup(resultNext, rest); result != "" && !IsZeroes(result) {
			return l.take(GameResult, len(result)), true
		}
	}
	l.Spend(2 * OddEffort)
	if time := firstGroup(timeNext, rest); time != "" && !l.castlesWithZeroes(digits, rest) {
		return l.take(Time, len(time)), true
	}
	if digits == "" || spelling.BeginsSpacedCastling(rest) {
		return t, false
	}
	return l.scanNumber(digits)
}

// standsAlone reports whether the text after some digits shows that they begin no result, time or castling. Most
// numbers pass this quick test, and so need no regular expression.
func standsAlone(after string) bool {
	if len(after) < 2 {
		return false
	}
	switch after[0] {
	case ' ':
		return !strings.ContainsAny(after[1:2], "-:ms")
	case ',':
		return leadingDigits(after[1:]) == ""
	case '/':
		return strings.Count(firstWord(after), "/") > 3
	}
	return !strings.ContainsAny(after[:1], ".:-%hms")
}

// castlesWithZeroes reports whether "5.00" is a move and not a time: move 5 is due, and the game has shown no times.
func (l *Lexer) castlesWithZeroes(digits, text string) bool {
	due := !l.game.hasMoves || digits == strconv.Itoa(l.game.number+1)
	return due && !l.game.hasTimes && numberAndZeroes.MatchString(text)
}

// IsZeroes reports whether a word is "0-0", which may be either castling or a result.
func IsZeroes(word string) bool { return word == "0-0" || word == "0 - 0" }

// scanNumber reads "14.", "14...", "14. ...", "14)", "14:", "14-", "14" and "...".
func (l *Lexer) scanNumber(digits string) (t Token, found bool) {
	const mostDigits = 6
	after := l.near()[len(digits):]
	marks := after[:len(after)-len(strings.TrimLeft(after, ". "))]
	if tail := after[len(marks):]; strings.Trim(marks, ".") == "" && beginsWithMark(tail) {
		marks += tail[:1]
	}
	marked := strings.TrimSpace(marks) != ""
	next, _ := utf8.DecodeRuneInString(after)
	stands := marked || after == "" || endsWord(next) || l.beginsMove(after)
	castles := digits == "00" || digits == "000"
	if len(digits) > mostDigits || castles || strings.HasPrefix(after, " /") || !stands || !marked && next == '-' {
		return t, false
	}
	t = l.take(Number, len(digits)+len(marks))
	t.Number = MoveNumber{Text: strings.TrimSpace(t.Text), Value: NoNumber, Marked: marked, ForBlack: strings.Count(marks, ".") > 1}
	if digits != "" {
		t.Number.Value, _ = strconv.Atoi(digits) // six digits always fit
	}
	return t, true
}

// beginsWithMark reports whether a text begins with a ), a : or a dash that could end a move number. The dashes of
// "0-0" and of a null move do not count.
func beginsWithMark(text string) bool {
	if text == "" || text[0] != '-' {
		return text != "" && (text[0] == ')' || text[0] == ':')
	}
	return len(text) == 1 || !strings.ContainsAny(text[1:2], "-0123456789")
}

// numberAt returns the move number that a text begins with, if it does, and what follows that.
func numberAt(text string) (n MoveNumber, rest string) {
	l := Lexer{text: strings.TrimLeft(text, " \t\r\n")}
	if l.text != "" {
		if t, _ := l.scanFigures(); t.Kind == Number {
			return t.Number, strings.TrimLeft(l.text[l.at:], " \t\r\n")
		}
	}
	return n, l.text
}

// numberedMoveAt returns the number of the move that a text begins with, if that has one.
func numberedMoveAt(text string) (n MoveNumber, found bool) {
	const longestMove = 40
	n, rest := numberAt(text[:min(len(text), longestMove)])
	return n, n.Text != "" && spelling.IsMove(firstWord(rest))
}
