package pgn

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

// A talkShape is what decides whether some talk can safely be passed over.
type talkShape struct {
	// holdsMove is set if a word is a move, or may be a mistyped one.
	holdsMove bool
	// numbered is set if it begins like a move, with a number and a dot.
	numbered  bool
	holdsLink bool
	// column is set if punctuation parts it from the FEN before it.
	column bool
}

func (s talkShape) mayHoldMove() bool { return s.holdsMove || s.numbered }

// A talkPlace says where talk stands, and so what ends it.
type talkPlace uint8

const (
	onItsOwn talkPlace = iota // a heading or a closing line
	inColumn                  // after a FEN and a comma or the like
	inEPD                     // operations, such as: bm Qd1+; id "one";
)

var (
	epdText       = lazy.Compile(`^\s*(?:;|(?:[A-Za-z]{2}\w*|[cvD]\d) .*;|(?:bm|am|id) )`)
	columnNext    = lazy.Compile(`^["' \t]*(?:[,|#:]|//|--? )`)
	numberedLabel = lazy.Compile(`(?i)^(?:game|position) #?\d+(?:[^.\d]|$)`)
	slipShape     = lazy.Compile(`^\S{0,3}[\pL\x{FFFD}]\d(?:\D\S{0,3})?$|^\S\x{FFFD}\P{Ll}{0,3}$|^[KQRBNP]x[KQRBNP]\W*$`)
	holdsGame     = lazy.Compile(`(?i)[?&](?:fen|pgn)=|/analysis/pgn/|(?:\w+/){7}`)
)

// isSlip reports whether a word that is no move may have been meant as one, as "Nf9" may.
func isSlip(word string) bool { return mayBeSlip(word) && slipShape.MatchString(word) }

// mayBeSlip spares most words the expression. A slip is short, and has a digit after a letter, a capture or a lost byte.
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
func (l *lexer) scanColumns() (t token, found bool) {
	line := restOfLine(l.near())
	if line == "" {
		return t, false
	}
	l.spend(oddEffort + skimEffort(line))
	place := inColumn
	switch n, _ := numberAt(strings.TrimLeft(line, " ;")); {
	case epdText.MatchString(line) && !n.marked && !strings.HasPrefix(line, " moves "):
		place = inEPD
	case !columnNext.MatchString(line):
		return t, false
	}
	t, _ = l.talkAhead(place)
	if t.text == "" {
		return t, false
	}
	t.shape.column = true
	l.at += len(t.text)
	return t, true
}

// scanTalk reads words that are no part of the chess. Among moves, they must begin a line.
// Whether they may be passed over depends on what follows, so the record decides that.
func (l *lexer) scanTalk() (t token, found bool) {
	if l.at < l.notTalkUntil || l.breaks == 0 && (l.game.hasMoves || l.game.last == numberToken) {
		return t, false
	}
	t, found = l.talkAhead(onItsOwn)
	if found {
		l.at += len(t.text)
	} else {
		l.notTalkUntil = l.at + len(t.text)
	}
	return t, found
}

// talkAhead looks as far as the end of the line, or a FEN, a tag, a comment or a game's first move on
// it. What it passes is talk if an odd word comes before any move or result, or if it labels a FEN.
func (l *lexer) talkAhead(place talkPlace) (t token, isTalk bool) {
	t = token{kind: talkToken, start: l.at}
	ahead := lexer{text: l.text, at: l.at, game: l.game, peeking: true, meter: meter{most: l.left()}}
	upTo := func(end int, labelsFEN bool) (token, bool) {
		l.spend(2*plainEffort + ahead.spent + skimEffort(l.text[l.at:ahead.at]))
		t.text = l.text[l.at:end]
		isMistypedGame := t.shape.numbered && t.shape.holdsMove
		return t, !isMistypedGame && (t.name != "" || labelsFEN && t.text != "")
	}
	var previous token
	inBrackets := false
	for ahead.at < len(l.text) && !ahead.ranOut() {
		start, begun := ahead.at, t.name != "" || place != onItsOwn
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
			t.name = cmp.Or(t.name, firstWord(ahead.near()))
		}
		ahead.spend(plainEffort)
		word := ahead.scanWord()
		switch word.kind {
		case fenToken:
			if !begun || strings.Count(word.text, "/") >= 5 {
				return upTo(start, l.breaks > 0 || l.at == 0)
			}
		case languageToken, resultToken, movesToken:
			if word.kind == languageToken || t.name == "" && (place == onItsOwn || place == inColumn && word.kind == movesToken) {
				return upTo(start, false)
			}
		case turnToken:
			t.value = cmp.Or(t.value, word.value)
		case numberToken:
			t.shape.numbered = t.shape.numbered || !begun && word.number.marked
		case faultToken:
			if place == onItsOwn && !l.game.hasTags && ahead.search(holdsGame, word.text) {
				return upTo(start, false)
			}
			t.name, t.shape.holdsLink = cmp.Or(t.name, "a link"), true
		case wordToken:
			// Words such as "de" are moves only where one is expected.
			expected := previous.number.marked || !begun && (l.game.hasMoves || l.game.hasFEN && previous.kind == numberToken)
			ahead.spend(moveEffort(word.text))
			moves := spelling.IsSquareMove(word.text) || expected && (spelling.IsMove(word.text) || spelling.IsNull(word.text))
			switch {
			case moves && place != inEPD && !inBrackets && l.beginsMoves(previous):
				t.shape.numbered = false
				return upTo(previous.start, false)
			case !begun && (moves || l.game.hasMoves && isSlip(word.text)):
				return upTo(start, false)
			}
			t.name, t.shape.holdsMove = cmp.Or(t.name, word.text), t.shape.holdsMove || moves || isSlip(word.text)
		}
		if word.kind != endToken && word.kind != timeToken {
			previous = word
		}
	}
	return upTo(len(l.text), false)
}

// beginsLabel reports whether a heading such as "Game 3" comes next.
func (l *lexer) beginsLabel() bool {
	const longestLabel = 24
	text := l.text[l.at:min(len(l.text), l.at+longestLabel)]
	begins := func(word string) bool { return len(text) > len(word) && strings.EqualFold(text[:len(word)], word) }
	return (begins("game ") || begins("position ")) && l.search(numberedLabel, text)
}

// beginsMoves reports whether the token before a move shows that it is a game's first.
func (l *lexer) beginsMoves(t token) bool {
	first := t.number.value == 1 && (t.number.marked || strings.HasSuffix(t.text, " ")) && !t.number.forBlack
	return t.kind == numberToken && (first || l.game.hasFEN && t.number.marked)
}

var (
	sideWord       = lazy.Compile(`(?i)\b(?:white|black)`)
	sideInBrackets = lazy.Compile(`(?i)[({] *(white|black) *[)}]`)
)

// turnIn finds a phrase such as "Black to move" anywhere in text.
func turnIn(text string) string {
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
