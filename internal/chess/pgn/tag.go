package pgn

import (
	"slices"
	"strings"

	"boardsight/internal/lazy"
)

// tagOpening is the start of a tag that is written as it should be.
const tagOpening = `\[ {0,4}\pL[\pL\d_]{0,40} {0,20}"`

// rosterTags are those that a game has only once.
var rosterTags = [...]string{"event", "round", "white", "black", "fen", "site", "date", "result"}

var (
	tagNext = lazy.Compile(`^` + tagOpening)
	// A name may have several words, as in [White Elo "1500"], if quotes show where it ends.
	quotedName = lazy.Compile(`^\[ *([\pL_\x{FFFD}][^"\[\]{}/\r\n]*?|\d\w*)[ :=]*\s*"`)
	bareName   = lazy.Compile(`^\[ *([\pL\x{FFFD}][\pL\d_\x{FFFD}]*)(?:[ :=]+|$)`)
	markupTag  = lazy.Compile(`(?i)^\[(?:/?(?:fen|pgn|code)|#|%[^\]]*)\]`)
	// The rest of a value that a mail program has broken over two lines.
	valueEnd = lazy.Compile(`^[\r\n]+[^\[\]"\r\n]*" *\]`)
)

func opensTag(text string) bool {
	const longestOpening = 80
	return tagNext.MatchString(text[:min(len(text), longestOpening)])
}

// scanSquareBracket reads a tag, however loosely it is written. Anything else in
// square brackets is passed over like a variation.
func (l *lexer) scanSquareBracket() token {
	text := l.text[l.at:]
	if markup := markupTag.FindString(l.near()); markup != "" {
		return l.skip(len(markup))
	}
	match, valueLength := quotedName.FindStringSubmatch(l.near()), quotedValueLength
	if match == nil {
		match, valueLength = bareName.FindStringSubmatch(l.near()), bareValueLength
	}
	if match == nil {
		return l.scanAside()
	}
	strict := opensTag(text)
	if !strict {
		// The search for a value's end stops only at a strict tag, so a row of loose ones needs a limit.
		text = l.near()
	}
	length, closed := valueLength(text[len(match[0]):])
	if l.game.hasMoves && !strict && !beginsGame(match[1], text[len(match[0])+length:]) {
		return l.scanAside()
	}
	t := l.take(tagToken, len(match[0])+length)
	t.name, t.value = strings.ToLower(match[1]), strings.Trim(t.text[len(match[0]):], "\"' \r\n")
	if closed {
		t.value = strings.Trim(strings.TrimSuffix(t.value, "]"), `"' `)
	} else if numberInText.MatchString(t.value) {
		t.kind, t.endsGame, t.err = faultToken, true, errNotATag(text)
	}
	// A FEN under a name that is not understood would be lost without a word.
	if t.name != "fen" && !strict && placementInText.MatchString(t.text) {
		t.kind, t.err = faultToken, errNotATag(text)
	}
	return t
}

// beginsGame tells a loose tag such as [Round 4] from a remark such as [White is better], by what follows it.
func beginsGame(name, after string) bool {
	name = strings.ToLower(name)
	n, numbered := numberedMoveAt(after)
	return (slices.Contains(rosterTags[:], name) || name == "variant") &&
		(numbered && n.value == 1 && !n.forBlack || strings.HasPrefix(strings.TrimLeft(after, " \r\n"), "[") || name == "fen")
}

func (l *lexer) scanAside() token {
	start := l.at
	t := l.scanVariation()
	if aside := l.text[start:l.at]; t.kind == endToken && !l.game.hasMoves && placementInText.MatchString(aside) {
		return token{kind: faultToken, text: aside, start: start, err: errNotATag(aside)}
	}
	return t
}

func errNotATag(text string) error {
	return fault(excerpt(text), `is not a PGN tag, which looks like [Event "Club night"].`)
}

// quotedValueLength counts up to and with the tag's ]. That is the first one after a quote,
// since not all programs escape the quotes inside a value. A value that lacks its quote
// or its bracket ends at whichever it has, and never takes in the next tag.
func quotedValueLength(text string) (length int, closed bool) {
	depth, bracket, quote := 0, 0, 0
	for ; length < len(text) && !isLineBreak(rune(text[length])) && (text[length] != '[' || !opensTag(text[length:])); length++ {
		switch text[length] {
		case '\\':
			if strings.HasPrefix(text[length+1:], `"`) || strings.HasPrefix(text[length+1:], `\`) {
				length++
			}
		case '"':
			if after := strings.TrimLeft(text[length+1:], " "); strings.HasPrefix(after, "]") {
				return len(text) - len(after) + 1, true
			}
			if quote == 0 {
				quote = length + 1
			}
		case '[':
			depth++
		case ']':
			if depth--; depth < 0 && bracket == 0 {
				bracket = length + 1
			}
		}
	}
	const longestLine = 200
	switch end := valueEnd.FindString(text[length:min(len(text), length+longestLine)]); {
	case bracket > 0:
		return bracket, true
	case quote > 0:
		return quote, false
	default:
		return length + len(end), end != ""
	}
}

func bareValueLength(text string) (length int, closed bool) {
	end := strings.IndexAny(text, "[]\r\n")
	switch {
	case end < 0:
		return len(text), false
	case text[end] == ']':
		return end + 1, true
	}
	return end, false
}
