package lex

import (
	"strings"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

const (
	// maxVariationDepth is how many variations may stand inside each other.
	maxVariationDepth = 50
	// maxCommentDepth is the same for braces, which the PGN standard does not let nest at all.
	maxCommentDepth = 4
)

var (
	nextGameInComment = lazy.Compile(`(?:\*|1-0|0-1|1/2)\s+\[\w+ "`)
	taggedLine        = lazy.Compile(`^\[(?:Event|Round|Site|Date|FEN) `)
	untaggedLine      = lazy.Compile(`^(?:1\.[^.\d]|[^\r\n/]{0,80}(?:\w{1,8}/){7})`)
)

func (l *Lexer) scanComment() Token {
	length, closed := l.commentLength(l.text[l.at:])
	if !closed {
		return l.abandonGame(length, notation.FaultIn(excerpt(l.text[l.at:]), msg.PgnOpenComment))
	}
	return l.skip(length)
}

// commentLength measures the comment that a text begins with. Braces may nest if they pair up. If they do not, a
// second { is only a character, unless moves stand before it, which shows that the first was left open. If the comment
// is not closed, the length says how far the search went.
func (l *Lexer) commentLength(text string) (length int, closed bool) {
	depth, second, firstClose := 0, 0, 0
	for {
		next := strings.IndexAny(text[length:], "{}")
		if next < 0 {
			length = len(text)
			break
		}
		length += next + 1
		if text[length-1] == '{' {
			depth++
		} else {
			depth--
		}
		if second == 0 && depth == 2 {
			second = length
		}
		if firstClose == 0 && text[length-1] == '}' {
			firstClose = length
		}
		if depth == 0 {
			return length, !l.holdsNextGame(text[:length])
		}
		if depth > maxCommentDepth {
			break
		}
	}
	l.Spend(patternEffort + SkimEffort(text[:length]))
	if firstClose == 0 || l.nextGameIn(text[:firstClose], true) < firstClose {
		return length, false
	}
	n, numbered := numberedMoveAt(text[firstClose:])
	if noneLost := numbered && l.isDue(n); !noneLost && l.search(squareInText, text[:second]) {
		return length, false
	}
	return firstClose, true
}

func (l *Lexer) holdsNextGame(comment string) bool {
	return strings.Contains(comment, ` "`) && strings.Contains(comment, "[") && l.search(nextGameInComment, comment)
}

// nextGameIn returns where a game begins in a text, or else its length. In a file with tags, only a tag begins one.
func (l *Lexer) nextGameIn(text string, tagged bool) int {
	const longestStart = 160
	for at := 0; at < len(text) && !l.RanOut(); at++ {
		after := text[at+1 : min(len(text), at+longestStart)]
		switch text[at] {
		case '[':
			if l.opensTag(text[at:]) {
				return at
			}
		case '\r', '\n':
			l.Spend(plainEffort)
			mayBeUntagged := !tagged && (strings.HasPrefix(after, "1.") || strings.Count(after, "/") >= 7)
			if strings.HasPrefix(after, "[") && taggedLine.MatchString(after) || mayBeUntagged && l.search(untaggedLine, after) {
				return at
			}
		}
	}
	return len(text)
}

// isDue reports whether a number could be that of the game's next move.
func (l *Lexer) isDue(n MoveNumber) bool {
	if n.ForBlack {
		return l.game.halfMoves == 1 && (n.Value == l.game.number || n.Value == NoNumber)
	}
	return n.Value == l.game.number+1
}

// scanVariation passes over text in round or square brackets. A bracket that is still open at the next game's tags is
// a fault.
func (l *Lexer) scanVariation() Token {
	text := l.text[l.at:]
	opening, closing := text[0], byte(')')
	if opening == '[' {
		closing = ']'
	}
	at := 0
	for depth := 0; at < len(text) && !l.RanOut() && (text[at] != '[' || !l.opensTag(text[at:])); {
		length := 1
		switch text[at] {
		case '{':
			var closed bool
			if length, closed = l.commentLength(text[at:]); !closed {
				return l.abandonGame(at+length, notation.FaultIn(excerpt(text[at:]), msg.PgnOpenComment))
			}
		case ';':
			length = remarkLength(text[at:], closing)
		case opening:
			depth++
		case closing:
			depth--
		}
		at += length
		if depth == 0 {
			return l.skip(at)
		}
		if depth > maxVariationDepth {
			return l.abandonGame(at, notation.FaultIn(excerpt(text), func(typed string) say.Message {
				return msg.PgnDeepVariation(typed, maxVariationDepth)
			}))
		}
	}
	return l.abandonGame(at, errOpenVariation(excerpt(text), closing))
}

func errOpenVariation(text string, closing byte) error {
	return notation.FaultIn(text, func(typed string) say.Message { return msg.PgnOpenVariation(typed, string(closing)) })
}

// remarkLength returns how much to pass over at a ; inside brackets. In round brackets, the ; begins a comment to the
// end of the line. In square brackets, it is only a character.
func remarkLength(text string, closing byte) int {
	if closing == ']' {
		return 1
	}
	return len(restOfLine(text))
}

// abandonGame returns the fault of a bracket that was still open after a search of so many bytes. Nothing after that
// bracket can be trusted, so the token takes all the text up to the next game.
func (l *Lexer) abandonGame(searched int, err error) Token {
	rest := l.text[l.at+1:]
	// Searches overlap, so a text that is full of open brackets is given up to keep the time linear.
	const mostSearches = 8
	l.reread += searched
	length := len(rest)
	if l.reread <= mostSearches*len(l.text) {
		length = l.nextGameIn(rest, l.game.hasTags)
	}
	t := l.takeFault(1+length, err)
	t.EndsGame = true
	return t
}

// scanSemicolon reads a comment to the end of the line, unless the game plainly goes on after the ;.
func (l *Lexer) scanSemicolon() Token {
	if l.at < l.separatorsUntil {
		return l.skip(1)
	}
	line := restOfLine(l.text[l.at:])
	comment := strings.TrimLeft(line[:min(len(line), LongestMessage)], "; ")
	// The comment is searched for moves several times over.
	l.Spend(patternEffort + 3*SearchEffort(comment))
	if l.game.hasMoves && l.breaks == 0 && l.gameGoesOn(comment, l.text[l.at+len(line):]) {
		l.separatorsUntil = l.at + len(line)
		return l.take(Separator, 1)
	}
	if _, holdsMoves := firstMove(comment); holdsMoves || spelling.IsSquareMove(firstWord(comment)) {
		return l.take(Remark, len(line))
	}
	return l.skip(len(line))
}

// gameGoesOn reports whether the text after a ; continues the game, and so is no comment. It must hold only the moves
// that are due, and the next line must not give those again.
func (l *Lexer) gameGoesOn(comment, nextLines string) bool {
	if end := strings.IndexAny(comment, ";{(["); end >= 0 {
		comment = comment[:end]
	}
	first, moves := numberAt(comment)
	// A comment may well begin with a move, but has a space before its ;.
	touches := l.text[l.at-1] != ' '
	if first.Text == "" && !touches || first.Text != "" && !l.isDue(first) || !spelling.IsMove(firstWord(moves)) {
		return false
	}
	for words := (Lexer{text: moves, game: l.game, Meter: Meter{Most: MaxPasteEffort}}); words.at < len(moves); {
		if t := words.Next(); t.Kind == Talk || t.Kind == Word && !spelling.IsMove(t.Text) && !isSlip(t.Text) {
			return false
		}
	}
	again, found := numberedMoveAt(nextLines)
	if first.Text == "" {
		// Black's move may stand after the ;, with White's next one on the line below.
		return !found || !l.isDue(again) || !again.ForBlack && l.game.halfMoves == 1
	}
	return !found || again.Value != first.Value || again.ForBlack != first.ForBlack
}
