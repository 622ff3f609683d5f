package lex

import (
	"strings"
	"unicode/utf8"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

// A Token is a part of a paste that means something.
type Token struct {
	Kind Kind
	// Text is the token as it was written, and Start is its offset in the paste.
	Text  string
	Start int
	// Breaks counts the line breaks just before it.
	Breaks int

	// Name and Value are a tag's name and value. For talk, Name is its first odd word. For a turn, or talk that holds
	// one, Value is "white" or "black". For a language, Value is its name.
	Name, Value string
	Number      MoveNumber
	Shape       TalkShape
	// Err is set for a fault. EndsGame is set if the fault took the rest of its game with it.
	Err      error
	EndsGame bool
}

// A Kind says what a token is.
type Kind uint8

// The kinds of token.
const (
	End Kind = iota // the text has ended
	Tag
	BareFEN
	Turn     // "Black to move"
	Language // "Dutch letters"
	Number
	Time  // a time or an engine's score
	Moves // the word "moves", which an engine puts after a FEN
	GameResult
	Word      // a move, or something unreadable
	Talk      // a heading, a closing line or a column beside a FEN
	Separator // a ; between moves
	Remark    // a ; comment that holds moves
	Fault
)

// A Lexer cuts a text into tokens. It passes over all that is plainly harmless: comments, variations, annotations,
// punctuation and labels such as "FEN:".
type Lexer struct {
	text string
	at   int
	// breaks counts the line breaks since the last thing that was read.
	breaks int
	game   lexedGame
	// The text before notTalkUntil is known not to be talk, and each ; before separatorsUntil is known to stand
	// between moves. They keep a line from being searched again for each word in it.
	notTalkUntil, separatorsUntil int
	// reread counts the bytes that were searched in vain for a closing bracket.
	reread int
	// peeking is set in a copy that only looks ahead, and so has no need of a FEN's fields.
	peeking bool
	// Once the meter has run out, the lexer acts as if the text had ended.
	Meter
}

// New returns a lexer that stops once its effort passes the limit most.
func New(text string, most Effort) Lexer { return Lexer{text: text, Meter: Meter{Most: most}} }

// lexedGame is what the lexer knows of the game that it is in.
type lexedGame struct {
	hasTags, hasFEN, hasMoves, hasTimes bool
	// last is the kind of the latest token.
	last Kind
	// number is the number of the latest numbered move. nextNumber has been read, but its move has not.
	number, nextNumber int
	// halfMoves counts the half-moves since White's last move number.
	halfMoves int
}

func (g *lexedGame) note(t *Token) {
	switch {
	case t.Kind == GameResult || t.EndsGame, g.hasMoves && (t.Kind == Tag || t.Kind == BareFEN):
		*g = lexedGame{}
	case t.Kind == Number && t.Number.Value != NoNumber:
		g.nextNumber = t.Number.Value
		if t.Number.Marked && !t.Number.ForBlack {
			g.halfMoves = 0
		}
	case t.Kind == Word:
		g.hasMoves, g.number, g.halfMoves = true, g.nextNumber, g.halfMoves+1
	}
	g.hasTags = g.hasTags || t.Kind == Tag
	g.hasFEN = g.hasFEN || t.GivesFEN()
	g.hasTimes = g.hasTimes || t.Kind == Time
	g.last = t.Kind
}

// GivesFEN reports whether the token is a FEN, either bare or in a tag.
func (t *Token) GivesFEN() bool { return t.Kind == BareFEN || t.Kind == Tag && t.Name == "fen" }

// BeginsLine reports whether the token is the first thing on its line.
func (t *Token) BeginsLine() bool { return t.Breaks > 0 || t.Start == 0 }

// Next returns the next token. At the end of the text, it returns one of the kind [End].
func (l *Lexer) Next() Token {
	if l.game.last == BareFEN {
		if t, found := l.scanColumns(); found {
			l.game.note(&t)
			return t
		}
	}
	for l.at < len(l.text) && !l.RanOut() {
		r, size := utf8.DecodeRuneInString(l.text[l.at:])
		if isBlank(r) {
			if isLineBreak(r) {
				l.breaks++
			}
			l.at += size
			continue
		}
		t := l.scan(r)
		t.Breaks, l.breaks = l.breaks, 0
		if t.Kind != End {
			l.game.note(&t)
			return t
		}
	}
	return Token{Start: l.at}
}

// scan reads one thing. If that is something to pass over, it returns the zero token.
func (l *Lexer) scan(first rune) Token {
	l.Spend(plainEffort)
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
		return l.takeFault(1, notation.FaultIn(excerpt(rest), msg.PgnStrayBracket))
	case first == '%' && (l.at == 0 || l.text[l.at-1] == '\n'):
		return l.skip(len(restOfLine(rest)))
	}
	if t, found := l.scanTalk(); found {
		return t
	}
	return l.scanWord()
}

func (l *Lexer) take(kind Kind, length int) Token {
	t := Token{Kind: kind, Text: l.text[l.at : l.at+length], Start: l.at}
	l.at += length
	return t
}

func (l *Lexer) takeFault(length int, err error) Token {
	l.Spend(patternEffort)
	t := l.take(Fault, length)
	t.Err = err
	return t
}

func (l *Lexer) skip(length int) Token {
	l.at += length
	return Token{}
}

var (
	turnPhrase   = lazy.Compile(`(?i)^(white|black)(?:'s (?:move|turn)| moves| (?:is )?to (?:move|play)(?: and (?:win|draw))?)\b`)
	endingPhrase = lazy.Compile(`(?i)^(?:white|black) (?:resigns|resigned|wins|won)\b`)
	squareNext   = lazy.Compile(`^\s+x? ?[a-h][1-8]`)
	linkNext     = lazy.Compile(`(?i)^<?` + LinkStart)
)

// diagramSign is what some programs write after a move, where a book would print the board.
const diagramSign = "D"

var harmlessWords = map[string]bool{
	"solution": true, "answer": true,
	"fen": true, "pgn": true, "epd": true, "position": true, "startpos": true, "game": true, "e.p": true, "ep": true,
	"check": true, "mate": true, "checkmate": true, "stalemate": true, "draw": true, "resigns": true, "tn": true, "rr": true,
}

// ErrLinkAndMore is the fault of a link that stands among other chess. It does not quote the link, since a player's
// link to their own game has a secret in it.
var ErrLinkAndMore = notation.Fault("", msg.PgnLinkAndMore())

// scanWord reads what stands outside all brackets.
func (l *Lexer) scanWord() Token {
	if t, found := l.scanFigures(); found {
		return t
	}
	rest := l.near()
	word := firstWord(rest)
	after := rest[len(word):]
	if spelling.IsPlain(word) {
		return l.takeMove(word)
	}
	l.Spend(wordEffort(word))
	if label := word[:min(len(word), len("fen:"))]; strings.EqualFold(label, "fen:") || strings.EqualFold(label, "pgn:") {
		return l.skip(len(label))
	}
	switch bare := strings.ToLower(spelling.WithoutSigns(word)); {
	case word == "$" && leadingDigits(after) != "":
		return l.skip(len(word) + len(leadingDigits(after)))
	case bare == "" && !spelling.IsNull(word), harmlessWords[bare]:
		return l.skip(len(word))
	case bare == "n" && l.marksNovelty(after), word == diagramSign && l.game.last == Word:
		return l.skip(len(word))
	case bare == "moves":
		return l.take(Moves, len(word))
	case isLink(word):
		l.Spend(patternEffort)
		return l.takeFault(len(firstField(l.text[l.at:])), ErrLinkAndMore)
	case beginsFEN(word, rest):
		return l.scanFEN(word)
	case strings.HasPrefix(bare, "white") || strings.HasPrefix(bare, "black"):
		return l.scanPhrase(word)
	case spelling.LanguageNamed(bare) != nil && strings.EqualFold(spelling.WithoutSigns(firstWord(strings.TrimPrefix(after, " "))), "letters"):
		t := l.take(Language, len(word)+len(" letters"))
		t.Value = bare
		return t
	}
	return l.takeMove(word)
}

// takeMove takes a word, with any others that belong to the same move.
func (l *Lexer) takeMove(word string) Token {
	if strings.HasSuffix(word, "N") {
		if l.Spend(patternEffort + moveEffort(word)); spelling.EndsInNovelty(word) {
			t := l.take(Word, len(word)-1)
			l.at++
			return t
		}
	}
	text := l.near()
	if spelling.MayBeSpaced(word, text[len(word):]) {
		l.Spend(patternEffort)
	}
	return l.take(Word, spelling.MoveLength(word, text))
}

// beginsMove reports whether a text's first word is a move in any language, and counts the effort of finding out.
// A word that is plainly the rest of a FEN is ruled out at no cost.
func (l *Lexer) beginsMove(text string) bool {
	word := firstWord(text)
	if strings.Count(word, "/") >= 5 {
		return false
	}
	l.Spend(moveEffort(word))
	return spelling.IsMove(word)
}

func isLink(word string) bool {
	return strings.Contains(word, "/") && strings.ContainsAny(word, ":.") && linkNext.MatchString(word)
}

// marksNovelty reports whether a lone N marks the move before it as new. Otherwise the N is a knight that a space has
// parted from its square.
func (l *Lexer) marksNovelty(after string) bool {
	followsMove := l.at > 0 && !isLineBreak(rune(l.text[l.at-1])) && l.game.last != Number
	l.Spend(OddEffort)
	gap := squareNext.FindString(after)
	return gap == "" || followsMove && strings.ContainsAny(gap, "\r\n")
}

// near returns the next 200 bytes. A long word may be cut into many tokens, and without this limit each of them would
// search the rest of the word again.
func (l *Lexer) near() string {
	const length = 200
	return l.text[l.at:min(len(l.text), l.at+length)]
}

func (l *Lexer) scanFEN(word string) Token {
	if label, _, found := strings.Cut(word, ":"); found && !strings.Contains(label, "/") {
		return l.take(Word, len(label)+1)
	}
	if l.peeking {
		return l.take(BareFEN, len(word))
	}
	l.Spend(patternEffort)
	_, rest := CutFEN(l.text[l.at:])
	return l.take(BareFEN, max(len(l.text)-l.at-len(rest), 1))
}

func (l *Lexer) scanPhrase(word string) Token {
	l.Spend(patternEffort)
	if ending := endingPhrase.FindString(l.near()); ending != "" {
		return l.skip(len(ending))
	}
	match := turnPhrase.FindStringSubmatch(l.near())
	if match == nil {
		return l.take(Word, len(word))
	}
	t := l.take(Turn, len(match[0]))
	t.Value = strings.ToLower(match[1])
	return t
}
