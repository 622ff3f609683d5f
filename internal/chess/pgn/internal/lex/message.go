package lex

import (
	"slices"
	"strings"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
	"boardsight/internal/textfile"
)

// LinkStart is the part of a regular expression that matches the start of a link.
const LinkStart = `(?:https?://|(?:[a-z]+\.)?(?:lichess\.org|chess\.com)\b)`

var (
	// TagInText matches the start of a tag anywhere in a text.
	TagInText       = lazy.Compile(`\[ *\pL[\pL\d_]* +"|(?i)\[ *(?:fen|variant)[ :=]`)
	numberInText    = lazy.Compile(`\b\d{1,4}\.+ ?[\pL♔-♟][\pL\d_-]*[\dO]`)
	linkInText      = lazy.Compile(`(?i)` + LinkStart + `[^\s<>]*`)
	placementInText = lazy.Compile(`(?:[1-9KQRBNPkqrbnp~]{1,10} ?/ ?){7}[1-9KQRBNPkqrbnp]`)
	chessSite       = lazy.Compile(`(?i)lichess\.org/.|chess\.com/.|[?&](?:fen|pgn)=`)
	squareInText    = lazy.Compile(`[a-h][1-8]\b|O-O`)
	firstNumber     = lazy.Compile(`(?m)(?:\b0*1[.:)]\s*|^0*1\s+)[\pL♔-♟][\pL\d_-]*[\dO]`)
	wordInText      = lazy.Compile(`\S+`)
)

const (
	// LongestMessage is the most that Discord lets anybody type. It turns a longer
	// paste into a file, which may hold talk too.
	LongestMessage = 4000
	// LongestTalk is the length past which a text is taken for a file of games, and not for a message.
	LongestTalk = 64 << 10
)

// CutLinks returns the different links to chess in a message, and the rest of it.
func CutLinks(message string) (links []string, talk string) {
	var words strings.Builder
	for {
		at := linkInText.FindStringIndex(message)
		if at == nil {
			return slices.Compact(links), words.String() + message
		}
		// A FEN in a link may have kept its spaces.
		if pieces := placementInText.FindStringIndex(message[at[0]:at[1]]); pieces != nil {
			_, rest := CutFEN(message[at[0]+pieces[0]:])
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

// FindTyped returns the first FEN in a message, or else its first moves. More is set if it has left out something that
// may be chess too.
func FindTyped(message string) (chess string, more bool) {
	if starts := placementInText.FindAllStringIndex(message, -1); len(starts) > 0 {
		chess, more = fenAt(message, starts[0][0])
		return chess, more || len(starts) > 1
	}
	if start, found := firstMove(message); found {
		return UntilTalk(message[start:])
	}
	return "", false
}

// fenAt returns the FEN that begins at a place in a message. It adds the moves that follow the FEN, or else any phrase
// that says whose move it is.
func fenAt(message string, start int) (chess string, more bool) {
	_, rest := CutFEN(message[start:])
	fen := message[start : len(message)-len(rest)]
	rest = strings.TrimSpace(rest)
	if n, _ := numberAt(rest); n.Marked || strings.HasPrefix(rest, "moves ") {
		moves, more := UntilTalk(rest)
		return fen + "\n" + moves, more
	}
	if side := TurnIn(message); side != "" {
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
		if n, isMove := numberedMoveAt(message[at[0]:]); isMove || strings.HasSuffix(n.Text, ".") {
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

// UntilTalk cuts a text's last game off where a sentence begins. More is set if the rest may hold chess too. A word
// with a digit in it is kept, so that a mistyped move is refused and not taken for talk.
func UntilTalk(text string) (game string, more bool) {
	lastTag := 0
	if tags := TagInText.FindAllStringIndex(text, -1); len(tags) > 0 {
		lastTag = tags[len(tags)-1][0]
	}
	for l, numbered := New(text, MaxPasteEffort), false; ; {
		t := l.Next()
		rest := text[t.Start:]
		switch {
		case t.Kind == End:
			return text, false
		case t.Start < lastTag:
		case t.Kind == Talk && beginsMovesAgain(l):
		case t.Kind == Talk && !t.Shape.Numbered && !t.Shape.Column && !isSlip(t.Name), t.Kind == Word && isPlainWord(t.Text):
			return text[:t.Start], numbered || squareInText.MatchString(rest)
		case t.Kind == Fault || t.Kind == Remark && l.at == len(text):
			if numberInText.MatchString(rest) {
				return text, false
			}
			return text[:t.Start], squareInText.MatchString(rest) // such as a smiley's bracket
		}
		numbered = t.Kind == Number
	}
}

// beginsMovesAgain reports whether a game's first move comes next, so that the talk before it was a heading.
func beginsMovesAgain(l Lexer) bool {
	n, found := numberedMoveAt(l.text[l.at:])
	return found && n.Value == 1 && !l.game.hasMoves
}

func isPlainWord(word string) bool {
	return !spelling.IsMove(word) && !spelling.IsNull(word) && !strings.ContainsAny(word, "0123456789") && !textfile.IsGarbled(word)
}
