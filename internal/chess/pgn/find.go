package pgn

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
	firstNumber     = regexp.MustCompile(`\b1\. ?[A-Za-z♔-♟][\w-]*[\dO]`)
	mentionOrEmoji  = regexp.MustCompile(`<(?:[@#]|a?:)[^<>\s]*>`)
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
		return message, false // a file of games: a stray word in it is refused, not skipped as talk
	}
	message = mentionOrEmoji.ReplaceAllString(message, " ")
	if at := tagInText.FindStringIndex(message); at != nil {
		return untilTalk(message[at[0]:])
	}
	links, talk := cutLinks(message)
	chess, more = findTyped(talk)
	// Chess.com's games cannot be fetched, so moves beside such a link are the better find.
	if len(links) == 0 || chess != "" && isBareLink(links[0]) && strings.Contains(strings.ToLower(links[0]), "chess.com/") {
		return chess, more
	}
	return links[0], len(links) > 1 || chess != ""
}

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

// isBareLink reports whether a link only points to a game, and holds no moves or position itself.
func isBareLink(link string) bool {
	paste, err := splitLink(link)
	return err == nil && paste.Link != ""
}

// linkAmongTalk finds a link to a game among words that hold no other chess, as
// when a site's Share button adds a sentence.
func linkAmongTalk(text string) (string, bool) {
	if len(text) > longestMessage || tagInText.MatchString(text) {
		return "", false
	}
	links, talk := cutLinks(text)
	if len(links) != 1 || !isBareLink(links[0]) {
		return "", false
	}
	other, _ := findTyped(talk)
	return links[0], other == ""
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
	if beginsWithMoveNumber(rest) || strings.HasPrefix(rest, "moves ") {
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
	if at := firstNumber.FindStringIndex(message); at != nil {
		return at[0], true
	}
	if at := numberInText.FindStringIndex(message); at != nil {
		message, start, found = message[:at[0]], at[0], true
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
	return start, found
}

// untilTalk cuts a game where a sentence begins. A word with a digit in it is
// kept, so that a mistyped move is refused and not taken for talk.
func untilTalk(text string) (game string, more bool) {
	for l, numbered := (lexer{text: text}), false; ; {
		before := l.at
		t, err := l.next()
		if t.kind == wordToken {
			if _, isMove := readMoveText(t.text); !isMove && !isNullMove(t.text) && !strings.ContainsAny(t.text, "0123456789") {
				return text[:t.start], numbered || squareInText.MatchString(text[t.start:])
			}
		}
		if err != nil && !numberInText.MatchString(text[before:]) {
			return text[:before], squareInText.MatchString(text[before:]) // such as a smiley's bracket
		}
		if err != nil || t.kind == endToken {
			return text, false
		}
		numbered = t.kind == numberToken
	}
}
