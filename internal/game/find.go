package game

import (
	"regexp"
	"slices"
	"strings"
)

var (
	tagInText       = regexp.MustCompile(`\[ *\w+ +"[^\r\n]*?" *\]`)
	linkInText      = regexp.MustCompile(`(?i)` + linkStart + `[^\s<>]*`)
	placementInText = regexp.MustCompile(`(?:[1-9KQRBNPkqrbnp~]{1,10} ?/ ?){7}[1-9KQRBNPkqrbnp]`)
	chessSite       = regexp.MustCompile(`(?i)lichess\.org/.|chess\.com/.|[?&](?:fen|pgn)=`)
	squareInText    = regexp.MustCompile(`[a-h][1-8]\b|O-O`)
	wordInText      = regexp.MustCompile(`\S+`)
)

const (
	// longestMessage is the most that Discord lets anybody type. It turns a longer
	// paste into a file, which may hold talk too.
	longestMessage = 4000
	longestTalk    = 64 << 10
)

// Find returns the chess in a message, without the talk around it, in a form that
// [Split] reads. It prefers a PGN, then a link, then FENs, then moves. More is set
// if it has left out something that may be chess too.
func Find(message string) (chess string, more bool) {
	if len(message) > longestTalk || len(message) > longestMessage && tagPattern.MatchString(message) {
		return message, false // a file of games, in which a stray word is a fault and no talk
	}
	if at := tagInText.FindStringIndex(message); at != nil {
		return untilTalk(message[at[0]:])
	}
	links := slices.DeleteFunc(linkInText.FindAllString(message, -1), func(link string) bool { return !chessSite.MatchString(link) })
	if len(links) > 0 {
		// A Markdown link may show its own address.
		link, _, _ := strings.Cut(links[0], "](")
		return strings.TrimRight(link, `.,!?)"'`), len(slices.Compact(links)) > 1
	}
	if starts := placementInText.FindAllStringIndex(message, -1); len(starts) > 0 {
		return fenAt(message, starts[0][0]), len(starts) > 1
	}
	if start, found := firstMove(message); found {
		return untilTalk(message[start:])
	}
	return "", false
}

// fenAt keeps numbered moves that follow the FEN, and any word on whose move it is.
func fenAt(message string, start int) string {
	_, rest := cutFEN(message[start:])
	fen := message[start : len(message)-len(rest)]
	rest = strings.TrimSpace(rest)
	if beginsWithMoveNumber(rest) {
		moves, _ := untilTalk(rest)
		return fen + "\n" + moves
	}
	if side := turnIn(message); side != "" {
		fen += "\n" + side + " to move"
	}
	return fen
}

// firstMove finds "1. e4", or else two moves in a row: one alone may be a square
// in a sentence.
func firstMove(message string) (start int, found bool) {
	if at := numberInText.FindStringIndex(message); at != nil {
		return at[0], true
	}
	words := wordInText.FindAllStringIndex(message, -1)
	isMove := func(i int) bool {
		_, ok := readMoveText(strings.TrimSuffix(message[words[i][0]:words[i][1]], ","))
		return ok
	}
	for i := range words {
		if isMove(i) && (len(words) == 1 || i+1 < len(words) && isMove(i+1)) {
			return words[i][0], true
		}
	}
	return 0, false
}

// untilTalk cuts a game where a sentence begins. A word with a digit in it is
// kept, so that a mistyped move is refused and not taken for talk.
func untilTalk(text string) (game string, more bool) {
	for l := (lexer{text: text}); ; {
		before := l.at
		t, err := l.next()
		if t.kind == wordToken {
			if _, isMove := readMoveText(t.text); !isMove && !isNullMove(t.text) && !strings.ContainsAny(t.text, "0123456789") {
				return text[:t.start], squareInText.MatchString(text[t.start:])
			}
		}
		if err != nil && !numberInText.MatchString(text[before:]) {
			return text[:before], false // such as a smiley's bracket
		}
		if err != nil || t.kind == endToken {
			return text, false
		}
	}
}
