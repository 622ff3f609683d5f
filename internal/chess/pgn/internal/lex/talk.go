package lex

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

// A TalkShape is what decides whether some talk can safely be passed over.
type TalkShape struct {
	// HoldsMove is set if a word is a move, or may be a mistyped one.
	HoldsMove bool
	// Numbered is set if the talk begins like a move, with a number and a dot.
	Numbered  bool
	HoldsLink bool
	// Column is set if punctuation parts the talk from a FEN before it.
	Column bool
}

// MayHoldMove reports whether a move might be lost if the talk were passed over.
func (s TalkShape) MayHoldMove() bool { return s.HoldsMove || s.Numbered }

// A talkPlace says where talk stands, and so what ends it.
type talkPlace uint8

const (
	onItsOwn talkPlace = iota // a heading or a closing line
	inColumn                  // after a FEN and a comma or the like
	inEPD                     // operations, such as: bm Qd1+; id "one";
)

var (
	epdText       = lazy.Compile(`^\s*(?:;|(?:[A-Za-z]{2}\w*|[cvD]\d) .*;|(?:bm|am|id|pv|dm|c0) )`)
	columnNext    = lazy.Compile(`^["' \t]*(?:[,|#:]|//|--? )`)
	numberedLabel = lazy.Compile(`(?i)^(?:game|position) #?\d+(?:[^.\d]|$)`)
	slipShape     = lazy.Compile(`^\S{0,3}[\pL\x{FFFD}]\d(?:\D\S{0,3})?$|^\S\x{FFFD}\P{Ll}{0,3}$|^[KQRBNP]x[KQRBNP]\W*$`)
	holdsGame     = lazy.Compile(`(?i)[?&](?:fen|pgn)=|/analysis/pgn/|(?:\w+/){7}`)
)

// IsEPD reports whether a text begins with the operations of an EPD, such as "bm Qd1+;".
func IsEPD(text string) bool { return epdText.MatchString(text) }

// isSlip reports whether a word that is not a move may have been meant as one, as "Nf9" may.
func isSlip(word string) bool { return mayBeSlip(word) && slipShape.MatchString(word) }

// mayBeSlip is a quick test that saves most words from the regular expression. A slip is short, and it has a digit
// after a letter, a capture sign or an unreadable byte.
func mayBeSlip(word string) bool {
	const longestSlip = 40
	if len(word) < 2 || len(word) > longestSlip {
		return false
	}
	var last rune
	for _, r := range word {
		if r == utf8.RuneError || '0' <= r && r <= '9' && unicode.IsLetter(last) {
			return true
		}
		last = r
	}
	return word[1] == 'x'
}

// scanColumns reads the rest of a FEN's line, if something marks that as a remark.
func (l *Lexer) scanColumns() (t Token, found bool) {
	line := restOfLine(l.near())
	if line == "" {
		return t, false
	}
	l.Spend(OddEffort + SkimEffort(line))
	place := inColumn
	switch n, _ := numberAt(strings.TrimLeft(line, " ;")); {
	case epdText.MatchString(line) && !n.Marked && !strings.HasPrefix(line, " moves "):
		place = inEPD
	case !columnNext.MatchString(line):
		return t, false
	}
	t, _ = l.talkAhead(place)
	if t.Text == "" {
		return t, false
	}
	t.Shape.Column = true
	l.at += len(t.Text)
	return t, true
}

// scanTalk reads words that are not part of the chess. Among moves, they must begin a line.
// Whether they may be passed over depends on what follows, so the record decides that.
func (l *Lexer) scanTalk() (t Token, found bool) {
	if l.at < l.notTalkUntil || l.breaks == 0 && (l.game.hasMoves || l.game.last == Number) {
		return t, false
	}
	t, found = l.talkAhead(onItsOwn)
	if found {
		l.at += len(t.Text)
	} else {
		l.notTalkUntil = l.at + len(t.Text)
	}
	return t, found
}

// talkAhead reads ahead without moving the lexer. It stops at the end of the line, or earlier at a FEN, a tag, a
// comment or a game's first move. The text up to there is talk if an odd word comes before any move or result, or if
// the text is the label of a FEN.
func (l *Lexer) talkAhead(place talkPlace) (t Token, isTalk bool) {
	t = Token{Kind: Talk, Start: l.at}
	ahead := Lexer{text: l.text, at: l.at, game: l.game, peeking: true, Meter: Meter{Most: l.Left()}}
	upTo := func(end int, labelsFEN bool) (Token, bool) {
		l.Spend(2*plainEffort + ahead.Spent + SkimEffort(l.text[l.at:ahead.at]))
		t.Text = l.text[l.at:end]
		isMistypedGame := t.Shape.Numbered && t.Shape.HoldsMove
		return t, !isMistypedGame && (t.Name != "" || labelsFEN && t.Text != "")
	}
	var previous Token
	inBrackets := false
	for ahead.at < len(l.text) && !ahead.RanOut() {
		start, begun := ahead.at, t.Name != "" || place != onItsOwn
		r, size := utf8.DecodeRuneInString(l.text[start:])
		switch {
		case isLineBreak(r), place != inEPD && (r == '{' || r == '[' && ahead.opensTag(l.text[start:])):
			return upTo(start, false)
		case strings.ContainsRune("([{;)}", r) && !begun:
			return upTo(start, false)
		case isBlank(r) || strings.ContainsRune("([{;)}", r):
			ahead.at, inBrackets = ahead.at+size, r == '(' || inBrackets && r != ')'
			continue
		}
		if ahead.beginsLabel() {
			t.Name = cmp.Or(t.Name, firstWord(ahead.near()))
		}
		ahead.Spend(plainEffort)
		word := ahead.scanWord()
		switch word.Kind {
		case BareFEN:
			if !begun || strings.Count(word.Text, "/") >= 5 {
				return upTo(start, l.breaks > 0 || l.at == 0)
			}
		case Language, GameResult, Moves:
			if word.Kind == Language || t.Name == "" && (place == onItsOwn || place == inColumn && word.Kind == Moves) {
				return upTo(start, false)
			}
		case Turn:
			t.Value = cmp.Or(t.Value, word.Value)
		case Number:
			t.Shape.Numbered = t.Shape.Numbered || !begun && word.Number.Marked
		case Fault:
			if place == onItsOwn && !l.game.hasTags && ahead.search(holdsGame, word.Text) {
				return upTo(start, false)
			}
			// A link counts as an odd word, but its text is not kept, since it may hold a secret.
			t.Name, t.Shape.HoldsLink = cmp.Or(t.Name, "link"), true
		case Word:
			// Words such as "de" are moves only where one is expected.
			expected := previous.Number.Marked || !begun && (l.game.hasMoves || l.game.hasFEN && previous.Kind == Number)
			ahead.Spend(moveEffort(word.Text))
			moves := spelling.IsSquareMove(word.Text) || expected && (spelling.IsMove(word.Text) || spelling.IsNull(word.Text))
			switch {
			case moves && place != inEPD && !inBrackets && l.beginsMoves(previous):
				t.Shape.Numbered = false
				return upTo(previous.Start, false)
			case !begun && (moves || l.game.hasMoves && isSlip(word.Text)):
				return upTo(start, false)
			}
			t.Name, t.Shape.HoldsMove = cmp.Or(t.Name, word.Text), t.Shape.HoldsMove || moves || isSlip(word.Text)
		}
		if word.Kind != End && word.Kind != Time {
			previous = word
		}
	}
	return upTo(len(l.text), false)
}

// beginsLabel reports whether a heading such as "Game 3" comes next.
func (l *Lexer) beginsLabel() bool {
	const longestLabel = 24
	text := l.text[l.at:min(len(l.text), l.at+longestLabel)]
	begins := func(word string) bool { return len(text) > len(word) && strings.EqualFold(text[:len(word)], word) }
	return (begins("game ") || begins("position ")) && l.search(numberedLabel, text)
}

// beginsMoves reports whether the token before a move shows that it is a game's first.
func (l *Lexer) beginsMoves(t Token) bool {
	first := t.Number.Value == 1 && (t.Number.Marked || strings.HasSuffix(t.Text, " ")) && !t.Number.ForBlack
	return t.Kind == Number && (first || l.game.hasFEN && t.Number.Marked)
}

var (
	sideWord       = lazy.Compile(`(?i)\b(?:white|black)`)
	sideInBrackets = lazy.Compile(`(?i)[({] *(white|black) *[)}]`)
)

// TurnIn finds a phrase such as "Black to move" anywhere in a text. It returns "white", "black" or "".
func TurnIn(text string) string {
	for _, at := range sideWord.FindAllStringIndex(text, -1) {
		if match := turnPhrase.FindStringSubmatch(text[at[0]:]); match != nil {
			return strings.ToLower(match[1])
		}
	}
	if match := sideInBrackets.FindStringSubmatch(text); match != nil {
		return strings.ToLower(match[1])
	}
	return ""
}
