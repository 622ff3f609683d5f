package pgn

import (
	"strings"
	"unicode/utf8"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
)

// A token is a part of a paste that means something.
type token struct {
	kind tokenKind
	// text is as it was written, and start its place in the paste.
	text  string
	start int
	// breaks counts the line breaks just before it.
	breaks int

	// name and value are a tag's. Talk has its first odd word as its name.
	// The value of a turn, or of talk that holds one, is "white" or "black".
	name, value string
	number      moveNumber
	shape       talkShape
	// err is a fault's. If the fault took the rest of its game with it, endsGame is set.
	err      error
	endsGame bool
}

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	fenToken
	turnToken     // "Black to move"
	languageToken // "Dutch letters"
	numberToken
	timeToken  // a time or an engine's score
	movesToken // the word "moves", which an engine puts after a FEN
	resultToken
	wordToken      // a move, or something unreadable
	talkToken      // a heading, a closing line or a column beside a FEN
	separatorToken // a ; between moves
	remarkToken    // a ; comment that holds moves
	faultToken
)

// A lexer passes over all that is plainly harmless: comments, variations,
// annotations, punctuation and labels such as "FEN:".
type lexer struct {
	text string
	at   int
	// breaks counts the line breaks since the last thing that was read.
	breaks int
	game   lexedGame
	// These keep a stretch of text from being looked through again for each word in it.
	notTalkUntil, separatorsUntil int
	// reread counts the bytes that were searched in vain for a closing bracket.
	reread int
	// peeking is set in a copy that only looks ahead, and so has no need of a FEN's fields.
	peeking bool
	// Once the meter has run out, the lexer acts as if the text had ended.
	meter
}

func newLexer(text string, most effort) lexer { return lexer{text: text, meter: meter{most: most}} }

// lexedGame is what the lexer knows of the game that it is in.
type lexedGame struct {
	hasTags, hasFEN, hasMoves, hasTimes bool
	// last is the kind of the latest token.
	last tokenKind
	// number is that of the latest numbered move, and nextNumber still waits for its move.
	number, nextNumber int
	// halfMoves counts those of the move with that number.
	halfMoves int
}

func (g *lexedGame) note(t *token) {
	switch {
	case t.kind == resultToken || t.endsGame, g.hasMoves && (t.kind == tagToken || t.kind == fenToken):
		*g = lexedGame{}
	case t.kind == numberToken && t.number.value != noNumber:
		g.nextNumber = t.number.value
		if t.number.marked && !t.number.forBlack {
			g.halfMoves = 0
		}
	case t.kind == wordToken:
		g.hasMoves, g.number, g.halfMoves = true, g.nextNumber, g.halfMoves+1
	}
	g.hasTags = g.hasTags || t.kind == tagToken
	g.hasFEN = g.hasFEN || t.givesFEN()
	g.hasTimes = g.hasTimes || t.kind == timeToken
	g.last = t.kind
}

func (t *token) givesFEN() bool { return t.kind == fenToken || t.kind == tagToken && t.name == "fen" }

func (t *token) beginsLine() bool { return t.breaks > 0 || t.start == 0 }

func (l *lexer) next() token {
	if l.game.last == fenToken {
		if t, found := l.scanColumns(); found {
			l.game.note(&t)
			return t
		}
	}
	for l.at < len(l.text) && !l.ranOut() {
		r, size := utf8.DecodeRuneInString(l.text[l.at:])
		if isBlank(r) {
			if isLineBreak(r) {
				l.breaks++
			}
			l.at += size
			continue
		}
		t := l.scan(r)
		t.breaks, l.breaks = l.breaks, 0
		if t.kind != endToken {
			l.game.note(&t)
			return t
		}
	}
	return token{start: l.at}
}

// scan reads one thing. If that is something to pass over, it returns the zero token.
func (l *lexer) scan(first rune) token {
	l.spend(plainEffort)
	rest := l.text[l.at:]
	switch {
	case first == '{':
		return l.scanComment()
	case first == '(':
		return l.scanVariation()
	case first == ';':
		return l.scanSemicolon()
	case first == '[':
		return l.scanSquareBracket()
	case first == ')' || first == '}':
		return l.takeFault(1, notation.Fault(excerpt(rest), "closes a bracket that was never opened."))
	case first == '%' && (l.at == 0 || l.text[l.at-1] == '\n'):
		return l.skip(len(restOfLine(rest)))
	}
	if t, found := l.scanTalk(); found {
		return t
	}
	return l.scanWord()
}

func (l *lexer) take(kind tokenKind, length int) token {
	t := token{kind: kind, text: l.text[l.at : l.at+length], start: l.at}
	l.at += length
	return t
}

func (l *lexer) takeFault(length int, err error) token {
	l.spend(patternEffort)
	t := l.take(faultToken, length)
	t.err = err
	return t
}

func (l *lexer) skip(length int) token {
	l.at += length
	return token{}
}

var (
	turnPhrase   = lazy.Compile(`(?i)^(white|black)(?:'s (?:move|turn)| moves| (?:is )?to (?:move|play)(?: and (?:win|draw))?)\b`)
	endingPhrase = lazy.Compile(`(?i)^(?:white|black) (?:resigns|resigned|wins|won)\b`)
	squareNext   = lazy.Compile(`^\s+x? ?[a-h][1-8]`)
	linkNext     = lazy.Compile(`(?i)^<?` + linkStart)
)

var harmlessWords = map[string]bool{
	"fen": true, "pgn": true, "epd": true, "position": true, "startpos": true, "game": true, "e.p": true, "ep": true,
	"check": true, "mate": true, "checkmate": true, "stalemate": true, "draw": true, "resigns": true, "tn": true, "rr": true,
}

// errLinkAndMore does not repeat the link, since a player's own has a secret in it.
var errLinkAndMore = notation.Fault("", "holds a link and more besides. Give just the link, or just the position or moves.")

// scanWord reads what stands outside all brackets.
func (l *lexer) scanWord() token {
	if t, found := l.scanFigures(); found {
		return t
	}
	rest := l.near()
	word := firstWord(rest)
	after := rest[len(word):]
	if spelling.IsPlain(word) {
		return l.takeMove(word)
	}
	l.spend(wordEffort(word))
	if label := word[:min(len(word), len("fen:"))]; strings.EqualFold(label, "fen:") || strings.EqualFold(label, "pgn:") {
		return l.skip(len(label))
	}
	switch bare := strings.ToLower(spelling.WithoutSigns(word)); {
	case word == "$" && leadingDigits(after) != "":
		return l.skip(len(word) + len(leadingDigits(after)))
	case bare == "" && !spelling.IsNull(word), harmlessWords[bare]:
		return l.skip(len(word))
	case bare == "n" && l.marksNovelty(after):
		return l.skip(len(word))
	case bare == "moves":
		return l.take(movesToken, len(word))
	case isLink(word):
		l.spend(patternEffort)
		return l.takeFault(len(firstField(l.text[l.at:])), errLinkAndMore)
	case beginsFEN(word, rest):
		return l.scanFEN(word)
	case strings.HasPrefix(bare, "white") || strings.HasPrefix(bare, "black"):
		return l.scanPhrase(word)
	case spelling.LanguageNamed(bare) != nil && strings.EqualFold(spelling.WithoutSigns(firstWord(strings.TrimPrefix(after, " "))), "letters"):
		t := l.take(languageToken, len(word)+len(" letters"))
		t.value = bare
		return t
	}
	return l.takeMove(word)
}

// takeMove takes a word, with any others that belong to the same move.
func (l *lexer) takeMove(word string) token {
	text := l.near()
	if spelling.MayBeSpaced(word, text[len(word):]) {
		l.spend(patternEffort)
	}
	return l.take(wordToken, spelling.MoveLength(word, text))
}

// beginsMove pays for asking each language about a text's first word, unless that is plainly the rest of a FEN.
func (l *lexer) beginsMove(text string) bool {
	word := firstWord(text)
	if strings.Count(word, "/") >= 5 {
		return false
	}
	l.spend(moveEffort(word))
	return spelling.IsMove(word)
}

func isLink(word string) bool {
	return strings.Contains(word, "/") && strings.ContainsAny(word, ":.") && linkNext.MatchString(word)
}

// marksNovelty tells the N after a new move from a knight that a space has parted from its square.
func (l *lexer) marksNovelty(after string) bool {
	followsMove := l.at > 0 && !isLineBreak(rune(l.text[l.at-1])) && l.game.last != numberToken
	l.spend(oddEffort)
	gap := squareNext.FindString(after)
	return gap == "" || followsMove && strings.ContainsAny(gap, "\r\n")
}

// near is the text that comes next. A long word may be cut into many tokens, and
// without a limit each would look through the rest of it again.
func (l *lexer) near() string {
	const length = 200
	return l.text[l.at:min(len(l.text), l.at+length)]
}

func (l *lexer) scanFEN(word string) token {
	if label, _, found := strings.Cut(word, ":"); found && !strings.Contains(label, "/") {
		return l.take(wordToken, len(label)+1)
	}
	if l.peeking {
		return l.take(fenToken, len(word))
	}
	l.spend(patternEffort)
	_, rest := cutFEN(l.text[l.at:])
	return l.take(fenToken, max(len(l.text)-l.at-len(rest), 1))
}

func (l *lexer) scanPhrase(word string) token {
	l.spend(patternEffort)
	if ending := endingPhrase.FindString(l.near()); ending != "" {
		return l.skip(len(ending))
	}
	match := turnPhrase.FindStringSubmatch(l.near())
	if match == nil {
		return l.take(wordToken, len(word))
	}
	t := l.take(turnToken, len(match[0]))
	t.value = strings.ToLower(match[1])
	return t
}
