package lex

import (
	"slices"
	"strings"

	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

// RosterTags are the tags that a game has only once.
var RosterTags = [...]string{"event", "round", "white", "black", "fen", "site", "date", "result"}

var (
	// tagNext is the start of a tag that is written as it should be.
	tagNext = lazy.Compile(`^\[ {0,4}\pL[\pL\d_]{0,40} {0,20}"`)
	// A name may have several words, as in [White Elo "1500"], if quotes show where it ends.
	quotedName = lazy.Compile(`^\[ *([\pL_\x{FFFD}][^"\[\]{}/\r\n]*?|\d\w*)[ :=]*\s*"`)
	bareName   = lazy.Compile(`^\[ *([\pL\x{FFFD}][\pL\d_\x{FFFD}]*)(?:[ :=]+|$)`)
	markupTag  = lazy.Compile(`(?i)^\[(?:/?(?:fen|pgn|code)|#|%[^\]]*)\]`)
	// valueEnd matches the rest of a value that a mail program has broken over two lines.
	valueEnd = lazy.Compile(`^[\r\n]+[^\[\]"\r\n]*" *\]`)
)

// opensTag reports whether a text begins with a well-formed tag. It counts the effort, since a text may have very many
// brackets.
func (l *Lexer) opensTag(text string) bool {
	l.Spend(OddEffort)
	return OpensTag(text)
}

// OpensTag reports whether a text begins with a well-formed tag.
func OpensTag(text string) bool {
	const longestOpening = 80
	text = text[:min(len(text), longestOpening)]
	// Most brackets are settled by their first quote, without the expression.
	opening, _, quoted := strings.Cut(text, `"`)
	return quoted && strings.LastIndexByte(opening, '[') == 0 && (plainTagName(text) != "" || tagNext.MatchString(text))
}

// plainTagName returns the name of a tag that begins exactly as in `[Event "`, or else nothing.
func plainTagName(text string) string {
	const longestName = 40
	end := 1
	for end < min(len(text), longestName) && ('a' <= text[end] && text[end] <= 'z' || 'A' <= text[end] && text[end] <= 'Z') {
		end++
	}
	if !strings.HasPrefix(text[end:], ` "`) {
		return ""
	}
	return text[1:end]
}

// tagHead returns the start of a tag up to its value, and its name. Both are empty if the text is not a tag.
func (l *Lexer) tagHead() (head, name string, quoted bool) {
	text := l.near()
	if name = plainTagName(text); name != "" {
		return text[:len(name)+len(`[ "`)], name, true
	}
	l.Spend(SearchEffort(text))
	if match := quotedName.FindStringSubmatch(text); match != nil {
		return match[0], match[1], true
	}
	if match := bareName.FindStringSubmatch(text); match != nil {
		return match[0], match[1], false
	}
	return "", "", false
}

// scanSquareBracket reads a tag, however loosely it is written. Anything else in
// square brackets is passed over like a variation.
func (l *Lexer) scanSquareBracket() Token {
	text := l.text[l.at:]
	l.Spend(OddEffort)
	if markup := markupTag.FindString(l.near()); markup != "" {
		l.Spend(SkimEffort(markup))
		return l.skip(len(markup))
	}
	head, name, quoted := l.tagHead()
	if head == "" {
		return l.scanBracketedRemark()
	}
	valueLength := bareValueLength
	if quoted {
		valueLength = l.quotedValueLength
	}
	strict := OpensTag(text)
	if !strict {
		// The search for a value's end stops only at a strict tag, so a row of loose ones needs a limit.
		text = l.near()
	}
	length, closed := valueLength(text[len(head):])
	l.Spend(SkimEffort(text[:length]))
	if l.game.hasMoves && !strict && !beginsGame(name, text[len(head)+length:]) {
		return l.scanBracketedRemark()
	}
	t := l.take(Tag, len(head)+length)
	t.Name, t.Value = strings.ToLower(name), strings.Trim(t.Text[len(head):], "\"' \r\n")
	if closed {
		t.Value = strings.Trim(strings.TrimSuffix(t.Value, "]"), `"' `)
	} else if l.search(numberInText, t.Value) {
		t.Kind, t.EndsGame, t.Err = Fault, true, errNotATag(text)
	}
	// A FEN under a name that is not understood would be lost without any warning.
	if t.Name != "fen" && !strict && l.holdsPlacement(t.Text) {
		t.Kind, t.Err = Fault, errNotATag(text)
	}
	return t
}

var tagEscapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// ShownValue returns a tag's value as it should be shown to people. Unlike the field Value, it keeps any quotes at its
// ends, and its escapes are undone. If the tag's own quotes are missing or doubled, it is the same as Value.
func (t *Token) ShownValue() string {
	_, rest, _ := strings.Cut(t.Text, `"`)
	inside, closed := strings.CutSuffix(strings.TrimRight(rest, " ]"), `"`)
	// A spreadsheet doubles each quote, as in [Event ""Open""].
	if doubled := strings.HasPrefix(inside, `"`) && strings.HasSuffix(inside, `"`); doubled || !closed {
		return t.Value
	}
	return strings.TrimSpace(tagEscapes.Replace(inside))
}

// beginsGame tells a loose tag such as [Round 4] from a remark such as [White is better], by what follows it.
func beginsGame(name, after string) bool {
	name = strings.ToLower(name)
	n, numbered := numberedMoveAt(after)
	return (slices.Contains(RosterTags[:], name) || name == "variant") &&
		(numbered && n.Value == 1 && !n.ForBlack || strings.HasPrefix(strings.TrimLeft(after, " \r\n"), "[") || name == "fen")
}

// scanBracketedRemark passes over square brackets that hold no tag. Before a game's moves, a FEN in them is a fault,
// since it would otherwise be lost.
func (l *Lexer) scanBracketedRemark() Token {
	start := l.at
	t := l.scanVariation()
	if aside := l.text[start:l.at]; t.Kind == End && !l.game.hasMoves && l.holdsPlacement(aside) {
		return Token{Kind: Fault, Text: aside, Start: start, Err: errNotATag(aside)}
	}
	return t
}

func (l *Lexer) holdsPlacement(text string) bool {
	return strings.Count(text, "/") >= 7 && l.search(placementInText, text)
}

func errNotATag(text string) error {
	return notation.FaultIn(excerpt(text), msg.PgnNotATag)
}

// quotedValueLength measures a tag's value, up to and including the tag's ]. That is the first ] after a quote, since
// not all programs escape the quotes inside a value. A value that lacks its quote or its bracket ends at whichever it
// has, and never takes in the next tag.
func (l *Lexer) quotedValueLength(text string) (length int, closed bool) {
	depth, bracket, quote := 0, 0, 0
	for ; length < len(text) && !isLineBreak(rune(text[length])) && (text[length] != '[' || !l.opensTag(text[length:])); length++ {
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
