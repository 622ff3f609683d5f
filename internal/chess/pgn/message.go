package pgn

import (
	"slices"
	"strings"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

const linkStart = `(?:https?://|(?:[a-z]+\.)?(?:lichess\.org|chess\.com)\b)`

var (
	tagInText       = lazy.Compile(`\[ *\pL[\pL\d_]* +"|(?i)\[ *(?:fen|variant)[ :=]`)
	numberInText    = lazy.Compile(`\b\d{1,4}\.+ ?[\pL♔-♟][\pL\d_-]*[\dO]`)
	linkInText      = lazy.Compile(`(?i)` + linkStart + `[^\s<>]*`)
	placementInText = lazy.Compile(`(?:[1-9KQRBNPkqrbnp~]{1,10} ?/ ?){7}[1-9KQRBNPkqrbnp]`)
	chessSite       = lazy.Compile(`(?i)lichess\.org/.|chess\.com/.|[?&](?:fen|pgn)=`)
	squareInText    = lazy.Compile(`[a-h][1-8]\b|O-O`)
	firstNumber     = lazy.Compile(`(?m)(?:\b0*1[.:)]\s*|^0*1\s+)[\pL♔-♟][\pL\d_-]*[\dO]`)
	wordInText      = lazy.Compile(`\S+`)
)

const (
	// longestMessage is the most that Discord lets anybody type. It turns a longer
	// paste into a file, which may hold talk too.
	longestMessage = 4000
	longestTalk    = 64 << 10
)

// cutLinks returns the different links to chess in a message, and the rest of it.
func cutLinks(message string) (links []string, talk string) {
	var words strings.Builder
	for {
		at := linkInText.FindStringIndex(message)
		if at == nil {
			return slices.Compact(links), words.String() + message
		}
		// A FEN in a link may have kept its spaces.
		if pieces := placementInText.FindStringIndex(message[at[0]:at[1]]); pieces != nil {
			_, rest := cutFEN(message[at[0]+pieces[0]:])
			at[1] = max(at[1], len(message)-len(rest))
		}
		// A Markdown link may show its own address.
		if link, _, _ := strings.Cut(message[at[0]:at[1]], "]("); chessSite.MatchString(link) {
			links = append(links, strings.TrimRight(link, `.,!?)"'`))
		}
		words.WriteString(message[:at[0]])
		message = message[at[1]:]
	}
}

func findTyped(message string) (chess string, more bool) {
	if starts := placementInText.FindAllStringIndex(message, -1); len(starts) > 0 {
		chess, more = fenAt(message, starts[0][0])
		return chess, more || len(starts) > 1
	}
	if start, found := firstMove(message); found {
		return untilTalk(message[start:])
	}
	return "", false
}

// fenAt keeps the moves that follow the FEN, or else any word on whose move it is.
func fenAt(message string, start int) (chess string, more bool) {
	_, rest := cutFEN(message[start:])
	fen := message[start : len(message)-len(rest)]
	rest = strings.TrimSpace(rest)
	if n, _ := numberAt(rest); n.marked || strings.HasPrefix(rest, "moves ") {
		moves, more := untilTalk(rest)
		return fen + "\n" + moves, more
	}
	if side := turnIn(message); side != "" {
		fen += "\n" + side + " to move"
	}
	_, more = firstMove(rest)
	return fen, more
}

// firstMove finds "1. e4". Failing that, it finds another numbered move or two
// moves in a row: one alone may be a square in a sentence.
func firstMove(message string) (start int, found bool) {
	for _, at := range firstNumber.FindAllStringIndex(message, -1) {
		// After "1." even a mistyped move begins the game, so that it is refused.
		if n, isMove := numberedMoveAt(message[at[0]:]); isMove || strings.HasSuffix(n.text, ".") {
			return at[0], true
		}
	}
	if at := numberInText.FindStringIndex(message); at != nil {
		message, start, found = message[:at[0]], at[0], true
	}
	words := wordInText.FindAllStringIndex(message, -1)
	isMove := func(i int) bool {
		return spelling.IsSquareMove(strings.TrimSuffix(message[words[i][0]:words[i][1]], ","))
	}
	for i := range words {
		if isMove(i) && (len(words) == 1 || i+1 < len(words) && isMove(i+1)) {
			return words[i][0], true
		}
	}
	return start, found
}

// untilTalk cuts the last game where a sentence begins. A word with a digit in it is
// kept, so that a mistyped move is refused and not taken for talk.
func untilTalk(text string) (game string, more bool) {
	lastTag := 0
	if tags := tagInText.FindAllStringIndex(text, -1); len(tags) > 0 {
		lastTag = tags[len(tags)-1][0]
	}
	for l, numbered := newLexer(text, maxPasteEffort), false; ; {
		t := l.next()
		rest := text[t.start:]
		switch {
		case t.kind == endToken:
			return text, false
		case t.start < lastTag:
		case t.kind == talkToken && beginsMovesAgain(l):
		case t.kind == talkToken && !t.shape.numbered && !t.shape.column && !isSlip(t.name), t.kind == wordToken && isPlainWord(t.text):
			return text[:t.start], numbered || squareInText.MatchString(rest)
		case t.kind == faultToken || t.kind == remarkToken && l.at == len(text):
			if numberInText.MatchString(rest) {
				return text, false
			}
			return text[:t.start], squareInText.MatchString(rest) // such as a smiley's bracket
		}
		numbered = t.kind == numberToken
	}
}

// beginsMovesAgain reports whether a game's first move comes next, so that the talk before it was a heading.
func beginsMovesAgain(l lexer) bool {
	n, found := numberedMoveAt(l.text[l.at:])
	return found && n.value == 1 && !l.game.hasMoves
}

func isPlainWord(word string) bool {
	return !spelling.IsMove(word) && !spelling.IsNull(word) && !strings.ContainsAny(word, "0123456789") && isText(word)
}
