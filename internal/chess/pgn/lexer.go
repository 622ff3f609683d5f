package pgn

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxVariationDepth is how many variations may stand inside each other.
const maxVariationDepth = 50

// A token is a part of a paste that means something.
type token struct {
	kind tokenKind
	// text is as it was written, and start its place in the paste.
	text  string
	start int

	// name and value are a tag's. A turn's value is "white" or "black".
	name, value string
	// number is a move number, and forBlack is set if it has three dots.
	number   int
	forBlack bool
}

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	fenToken
	turnToken // "Black to move"
	numberToken
	movesToken // the word "moves", which an engine puts after a FEN
	resultToken
	wordToken // a move, or something unreadable
)

// A lexer passes over all that is plainly harmless: comments, variations,
// annotations, punctuation and labels such as "FEN:".
type lexer struct {
	text string
	at   int
}

var (
	// A tag ends at the first quote before a bracket, since not all programs
	// escape the quotes inside one.
	tagPattern   = regexp.MustCompile(`^\[ *(\w+)\s*"((?:[^\\\r\n]|\\.?)*?)" *\]`)
	markupTag    = regexp.MustCompile(`(?i)^\[(?:/?(?:fen|pgn|code)|#|%[^\]]*)\]`)
	turnPhrase   = regexp.MustCompile(`(?i)^(white|black)(?:'s (?:move|turn)| moves| (?:is )?to (?:move|play)(?: and (?:win|draw))?)\b`)
	endingPhrase = regexp.MustCompile(`(?i)^(?:white|black) (?:resigns|resigned|wins|won)\b`)
	spacedResult = regexp.MustCompile(`^(?:1 - 0|0 - 1|1/2 - 1/2|½ - ½)`)
	// A promotion may be written as "a8(Q)" or "a8 = Q".
	loosePromotion = regexp.MustCompile(`^(?:\([QRBN]\)| = ?[QRBN]\b| =[QRBN])[+#!?]*`)
	squareNext     = regexp.MustCompile(`^ +x? ?[a-h][1-8]`)
	linkNext       = regexp.MustCompile(`(?i)^<?` + linkStart)
	numberInText   = regexp.MustCompile(`\b\d{1,4}\.+ ?[A-Za-z♔-♟][\w-]*[\dO]`)
	// EPD has operations after the position, such as: bm Qd1+; id "one";
	epdText = regexp.MustCompile(`^\s*(?:;|(?:[A-Za-z]{2}\w*|[cvD]\d) .*;|(?:bm|am|id) )`)
)

// annotations may follow a move, or stand by themselves.
const annotations = "+#!?=-/±∓⩲⩱∞□⨀↑→⇆∆†‡≠.:"

var harmlessWords = map[string]bool{
	"fen": true, "pgn": true, "epd": true, "position": true, "startpos": true, "game": true, "e.p": true, "ep": true,
	"check": true, "mate": true, "checkmate": true, "stalemate": true, "draw": true, "resigns": true,
}

func (l *lexer) next() (token, error) {
	for l.at < len(l.text) {
		t, err := l.scan()
		if err != nil || t.kind != endToken {
			return t, err
		}
	}
	return token{start: l.at}, nil
}

// scan reads one thing. If that is something to pass over, it returns the zero token.
func (l *lexer) scan() (token, error) {
	rest := l.text[l.at:]
	switch r, size := utf8.DecodeRuneInString(rest); {
	case unicode.IsSpace(r) || strings.ContainsRune(",\"'_\ufeff\x1a", r):
		l.at += size
	case r == '{':
		return token{}, l.skipComment()
	case r == '(':
		return token{}, l.skipVariation()
	case r == ';':
		return token{}, l.skipLineComment()
	case r == '%' && (l.at == 0 || l.text[l.at-1] == '\n'):
		l.at += len(restOfLine(rest))
	case r == '$' && len(leadingDigits(rest[1:])) > 0:
		l.at += 1 + len(leadingDigits(rest[1:]))
	case r == '[':
		return l.scanTag()
	case r == ')' || r == '}':
		return token{}, fault(excerpt(rest), "closes a bracket that was never opened.")
	default:
		return l.scanWord()
	}
	return token{}, nil
}

func (l *lexer) take(kind tokenKind, length int) token {
	t := token{kind: kind, text: l.text[l.at : l.at+length], start: l.at}
	l.at += length
	return t
}

func (l *lexer) skipComment() error {
	end := strings.IndexByte(l.text[l.at:], '}')
	if end < 0 {
		return fault(excerpt(l.text[l.at:]), "opens a comment that is never closed with }.")
	}
	l.at += end + 1
	return nil
}

// skipLineComment refuses one that may have swallowed moves: Discord puts a paste
// on one line, so that nothing ends the comment.
func (l *lexer) skipLineComment() error {
	comment := restOfLine(l.text[l.at:])
	l.at += len(comment)
	if l.at < len(l.text) {
		return nil
	}
	firstWord, _, _ := strings.Cut(strings.TrimLeft(comment, "; "), " ")
	_, isMove := readMoveText(firstWord)
	if _, holdsMoves := firstMove(comment[:min(len(comment), longestMessage)]); isMove || holdsMoves {
		return fault(comment, "is a comment to the end of the line, but seems to hold moves. Remove the ; or put the comment in { }.")
	}
	return nil
}

func (l *lexer) skipVariation() error {
	opening := l.text[l.at:]
	for depth := 0; l.at < len(l.text); {
		switch l.text[l.at] {
		case '{':
			if err := l.skipComment(); err != nil {
				return err
			}
			continue
		case ';':
			l.at += len(restOfLine(l.text[l.at:]))
			continue
		case '(':
			depth++
		case ')':
			depth--
		}
		l.at++
		if depth == 0 {
			return nil
		}
		if depth > maxVariationDepth {
			return fault(excerpt(opening), "is past the limit of %d variations inside each other.", maxVariationDepth)
		}
	}
	return fault(excerpt(opening), "opens a variation that is never closed with ).")
}

func (l *lexer) scanTag() (token, error) {
	rest := l.text[l.at:]
	const longestMarkup = 200
	if markup := markupTag.FindString(rest[:min(len(rest), longestMarkup)]); markup != "" {
		l.at += len(markup)
		return token{}, nil
	}
	match := tagPattern.FindStringSubmatch(rest)
	if match == nil {
		return token{}, fault(excerpt(rest), `is not a PGN tag, which looks like [Event "Club night"].`)
	}
	t := l.take(tagToken, len(match[0]))
	t.name, t.value = strings.ToLower(match[1]), match[2]
	return t, nil
}

func (l *lexer) scanWord() (token, error) {
	// A long word may be cut into many tokens. Without a limit, each would scan the rest of it again.
	const longestWord = 100
	rest := l.text[l.at:]
	word := rest[:min(len(rest), longestWord)]
	if digits := leadingDigits(word); isMoveNumber(digits, word[len(digits):]) {
		return l.scanNumber(digits), nil
	}
	if label := word[:min(len(word), len("fen:"))]; strings.EqualFold(label, "fen:") || strings.EqualFold(label, "pgn:") {
		l.at += len(label)
		return token{}, nil
	}
	if end := strings.IndexFunc(word, endsWord); end >= 0 {
		word = word[:max(end, 1)]
	}
	after := rest[len(word):]
	switch bare := strings.ToLower(strings.TrimRight(word, annotations)); {
	case strings.HasPrefix(after, " - ") && spacedResult.MatchString(rest):
		return l.take(resultToken, len(spacedResult.FindString(rest))), nil
	case isResult(strings.TrimRight(word, ".!")):
		return l.take(resultToken, len(word)), nil
	// N marks a novelty, unless it is a knight that a space has parted from its square.
	case bare == "" && !isNullMove(word), harmlessWords[bare], bare == "n" && !squareNext.MatchString(after):
		l.at += len(word)
		return token{}, nil
	case bare == "moves":
		return l.take(movesToken, len(word)), nil
	case strings.Contains(word, "/") && linkNext.MatchString(word):
		// The link is not repeated, since a player's own has a secret in it.
		return token{}, fault("", "holds a link and more besides. Give just the link, or just the position or moves.")
	case beginsFEN(word, rest):
		return l.scanFEN(), nil
	case strings.HasPrefix(bare, "white") || strings.HasPrefix(bare, "black"):
		return l.scanPhrase(word), nil
	case strings.HasSuffix(word, "1") || strings.HasSuffix(word, "8"):
		return l.take(wordToken, len(word)+len(loosePromotion.FindString(after))), nil
	}
	return l.take(wordToken, len(word)), nil
}

func isMoveNumber(digits, after string) bool {
	next, _ := utf8.DecodeRuneInString(after)
	isScore := strings.HasPrefix(after, " - 0")
	beginsRanks := strings.HasPrefix(after, " /")
	return digits != "" && digits[0] != '0' && len(digits) <= 6 && (after == "" || next == '.' || endsWord(next)) && !isScore && !beginsRanks
}

func endsWord(r rune) bool {
	switch r {
	case ',', ';', '{', '}', '(', ')', '[', '$', '"':
		return true
	}
	return unicode.IsSpace(r)
}

func isResult(word string) bool {
	switch word {
	case "*", "1-0", "0-1", "1/2-1/2", "½-½", "1/2", "½", "0.5-0.5", "1:0", "0:1":
		return true
	}
	return false
}

func isNullMove(word string) bool { return word == "--" || word == "Z0" }

// beginsFEN allows for a space after the first rank.
func beginsFEN(word, rest string) bool {
	const longestPlacement = 100
	if strings.Count(strings.TrimRight(word, annotations), "/") >= 2 {
		return true
	}
	after := rest[len(word):min(len(word)+longestPlacement, len(rest))]
	spaced := strings.HasSuffix(word, "/") || strings.HasPrefix(after, " /")
	return spaced && strings.Count(after, "/") >= 6 && placementPart.FindString(word) == word
}

func (l *lexer) scanFEN() token {
	_, rest := cutFEN(l.text[l.at:])
	t := l.take(fenToken, max(len(l.text)-l.at-len(rest), 1))
	// An EPD's operations change nothing, but a remark among them may say whose move it is.
	const longestOperation = 200
	opening := restOfLine(rest[:min(len(rest), longestOperation)])
	if epdText.MatchString(opening) && !beginsWithMoveNumber(strings.TrimLeft(opening, " ;")) && !strings.HasPrefix(opening, " moves ") {
		line := restOfLine(rest)
		l.at += len(line)
		t.value = turnIn(line)
	}
	return t
}

func beginsWithMoveNumber(text string) bool {
	digits := leadingDigits(text)
	return digits != "" && strings.HasPrefix(text[len(digits):], ".")
}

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

var (
	sideWord       = regexp.MustCompile(`(?i)\b(?:white|black)`)
	sideInBrackets = regexp.MustCompile(`(?i)[({] *(white|black) *[)}]`)
)

// scanNumber reads "14.", "14...", "14. ..." and "14)".
func (l *lexer) scanNumber(digits string) token {
	after := l.text[l.at+len(digits):]
	marks := after[:len(after)-len(strings.TrimLeft(after, ". "))]
	if strings.HasPrefix(after, ")") {
		marks = ")"
	}
	t := l.take(numberToken, len(digits)+len(marks))
	t.number, _ = strconv.Atoi(digits)
	t.forBlack = strings.Count(marks, ".") > 1
	return t
}

func (l *lexer) scanPhrase(word string) token {
	rest := l.text[l.at:]
	if ending := endingPhrase.FindString(rest); ending != "" {
		l.at += len(ending)
		return token{}
	}
	match := turnPhrase.FindStringSubmatch(rest)
	if match == nil {
		return l.take(wordToken, len(word))
	}
	t := l.take(turnToken, len(match[0]))
	t.value = strings.ToLower(match[1])
	return t
}

func restOfLine(text string) string {
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

func excerpt(text string) string {
	const length = 40
	return strings.ToValidUTF8(restOfLine(text[:min(len(text), length)]), "")
}

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
}
