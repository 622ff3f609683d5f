package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/chess/rules"
	"boardsight/internal/lazy"
	"boardsight/solver"
)

var (
	// plainLetters turns Cyrillic letters into the Latin ones that look the same, and drops what only parts a move.
	plainLetters = strings.NewReplacer(
		"а", "a", "с", "c", "е", "e", "х", "x", "о", "o", "р", "p", "к", "k",
		"А", "A", "С", "C", "Е", "E", "Х", "x", "О", "O", "Р", "P", "К", "K", "В", "B",
		"×", "x", "X", "x", " ", "", "(", "", ")", "",
	)
	figurines = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "P",
		"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "P",
	)
	shortCapture = lazy.Compile(`^([a-h])[x:]?([a-h])(?:=?([QRBN]))?$`)
)

func isFigurine(r rune) bool { return '♔' <= r && r <= '♟' }

func beginsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

func isNullMove(word string) bool { return word == "--" || word == "Z0" }

// isMove reports whether a word is a move in any language.
func isMove(word string) bool {
	const longestMove = 40
	if len(word) < 2 || len(word) > longestMove {
		return false
	}
	word = halves(word)[0]
	if isUsualMove(word) {
		return true
	}
	// Few words have a square in them, and asking each language about the others would be slow.
	if !holdsSquare(word) {
		return mayLackSquare(word) && english.reads(word)
	}
	return mayBeSpelled(word) && (english.reads(word) || isForeignMove(bareMove(word)))
}

// isPlainMove reports whether a word is a move as programs write it in English, with no sign after it.
func isPlainMove(word string) bool {
	_, plain := splitMove(word)
	return plain
}

// A shape is what a quick look at a word shows. It tells how much work [isMove] will have with the word.
type shape uint8

// The shapes.
const (
	unlikeAMove   shape = iota
	usualMove           // it is a move as programs write it
	withSquare          // it holds a square, so each language must be asked
	withoutSquare       // it may be castling, or a capture such as "ed"
)

// shapeOf takes a quick look at a word.
func shapeOf(word string) shape {
	switch square := holdsSquare(word); {
	case square && isUsualMove(word):
		return usualMove
	case square && mayBeSpelled(word):
		return withSquare
	case mayLackSquare(word):
		return withoutSquare
	}
	return unlikeAMove
}

// mayLackSquare reports whether a word could be castling, or a capture such as "ed".
func mayLackSquare(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return strings.ContainsRune("Oo0Оо-()", first) || strings.ContainsRune("abcdefghасе", first) && len(withoutSigns(word)) <= len("схе=Ф")
}

// isForeignMove asks each language but English about a bare move. Most would read it alike, so that is done once.
func isForeignMove(bare string) bool {
	tried := ""
	for _, l := range languages[1:] {
		word, ok := l.withEnglishPromotion(bare)
		if !ok {
			continue
		}
		if none := (rules.Pattern{}); l.readPiece(word) != none || word != tried && readPlain(word) != none {
			return true
		}
		tried = word
	}
	return false
}

// isUsualMove knows a move as programs write it, in any language with Latin letters, without asking each one.
func isUsualMove(word string) bool {
	word = strings.TrimRight(word, "+")
	if _, plain := splitMove(word); plain || word == "" {
		return plain
	}
	m, ok := splitMove(word[1:])
	return ok && m.Role == 0 && m.Promotion == 0 && strings.Contains(foreignPieces(), word[:1])
}

// mayBeSpelled rules out most words that hold a square but are no move, such as a FEN or an ID.
// A move names at most two ranks.
func mayBeSpelled(word string) bool {
	digits := 0
	for _, b := range []byte(word) {
		if '0' <= b && b <= '9' {
			digits++
		}
	}
	return digits <= 2
}

func holdsSquare(word string) bool {
	var last rune
	for _, r := range word {
		if '1' <= r && r <= '8' && unicode.IsLetter(last) {
			return true
		}
		last = r
	}
	return false
}

// isSquareMove leaves out captures such as "de", which are words too.
func isSquareMove(word string) bool {
	return isMove(word) && (holdsSquare(word) || !shortCapture.MatchString(bareMove(word)))
}

func (l *language) reads(word string) bool {
	_, readable := writing{l, noLetters}.patterns(word)
	return readable
}

// bareMove removes all from a move that says nothing about it.
func bareMove(word string) string {
	word = withoutSigns(word)
	for _, ending := range [...]string{"e.p", "ep"} {
		word = withoutSigns(strings.TrimSuffix(word, ending))
	}
	return plainLetters.Replace(word)
}

// readMoveText reads SAN, long algebraic and an engine's "e2e4" with English letters, in any
// case that leaves no doubt. A pawn's capture such as "ed" gives a pattern with no rank.
func readMoveText(word string) (rules.Pattern, bool) {
	m, ok := splitMove(word)
	if !ok {
		word = figurines.Replace(bareMove(word))
		if word != "" && strings.Trim(word, "Oo0-") == "" {
			return castlingOf(len(word) - strings.Count(word, "-"))
		}
		if m, ok = splitMove(word); !ok {
			m, ok = splitMove(usualCase(word))
		}
	}
	if !ok {
		return readShortCapture(word)
	}
	// With no letter it is a pawn's move, unless a whole square says what moves.
	if m.Role == 0 && (m.From.File == 0 || m.From.Rank == 0) {
		switch captures := m.From.File == m.To.File-1 || m.From.File == m.To.File+1; {
		case m.From.File == 0:
			m.From.File = m.To.File
		case !captures && word[0] == 'b':
			return readMoveText("B" + word[1:]) // a pawn's file is only written when it captures
		case !captures:
			return rules.Pattern{}, false
		}
		m.Role = solver.Pawn
	}
	return m, true
}

func readShortCapture(word string) (m rules.Pattern, ok bool) {
	if holdsSquare(word) {
		return m, false
	}
	match := shortCapture.FindStringSubmatch(word)
	if match == nil {
		return m, false
	}
	m.Role, m.From.File, m.To.File = solver.Pawn, int(match[1][0]-'a')+1, int(match[2][0]-'a')+1
	if match[3] != "" {
		m.Promotion = rules.PieceOf(rune(match[3][0])).Role
	}
	return m, m.From.File == m.To.File-1 || m.From.File == m.To.File+1
}

// castlingOf takes the number of O's.
func castlingOf(letters int) (rules.Pattern, bool) {
	m := rules.Pattern{Role: solver.King, Castles: true, Wing: rules.Kingside}
	if letters == 3 {
		m.Wing = rules.Queenside
	}
	return m, letters == 2 || letters == 3
}

// splitMove reads [KQRBNP]?[a-h]?[1-8]?[x:-]?[a-h][1-8]([=/]?[QRBNqrbn])?(e\.?p)? from
// its end. As a regular expression, that would be much of the cost of reading a game.
func splitMove(word string) (m rules.Pattern, ok bool) {
	// take removes the last character if it is one of these, and returns its place among them from 1.
	take := func(these string) int {
		if word == "" {
			return 0
		}
		place := strings.IndexByte(these, word[len(word)-1]) + 1
		if place > 0 {
			word = word[:len(word)-1]
		}
		return place
	}
	if take("p") > 0 {
		take(".")
		if take("e") == 0 {
			return m, false
		}
	}
	if place := take("QRBNqrbn"); place > 0 {
		m.Promotion = solver.Queen + solver.Role((place-1)%4)
		take("=/")
	}
	m.To.Rank, m.To.File = take("12345678"), take("abcdefgh")
	take("x:-")
	m.From.Rank, m.From.File = take("12345678"), take("abcdefgh")
	m.Role = solver.Role(take("KQRBNP"))
	return m, word == "" && m.To.Rank > 0 && m.To.File > 0
}

// usualCase mends "nf3", "NF3" and a phone's "E4". It leaves "Dxe5" alone, since
// in other languages that is a piece.
func usualCase(word string) string {
	if len(word) < 2 {
		return word
	}
	lower := strings.ToLower(word)
	shouted := word[1:] != lower[1:]
	switch {
	case beginsWithDigit(word[1:]) && strings.ContainsAny(lower[:1], "abcdefgh"):
		return lower
	case strings.ContainsAny(lower[:1], "kqrnp"), word[0] == 'B':
		return strings.ToUpper(word[:1]) + lower[1:]
	case shouted, word[0] == 'E':
		return lower
	}
	return word
}

// readForeign reads a word in two ways, since a letter such as d is both a file and a piece.
// A pattern that does not apply is zero.
func (l *language) readForeign(word string) (plain, piece rules.Pattern) {
	word, ok := l.withEnglishPromotion(bareMove(word))
	if !ok {
		return plain, piece
	}
	return readPlain(word), l.readPiece(word)
}

// readPiece reads a move that begins with one of the language's letters. For any other, its pattern is zero.
func (l *language) readPiece(word string) rules.Pattern {
	if letter, rest, found := l.cutPiece(word); found {
		if m, ok := splitMove(letter + figurines.Replace(strings.ToLower(rest))); ok {
			return m
		}
	}
	return rules.Pattern{}
}

// readPlain reads a move that is the same in all languages. For any other, its pattern is zero.
func readPlain(word string) rules.Pattern {
	first, _ := utf8.DecodeRuneInString(word)
	m, ok := readMoveText(word)
	namesNoPiece := m.Role == 0 || m.Role == solver.Pawn && unicode.ToUpper(first) != 'P'
	if ok && (namesNoPiece || m.Castles || isFigurine(first)) {
		return m
	}
	return rules.Pattern{}
}

// withEnglishPromotion fails if the word ends with a piece that the language lacks.
func (l *language) withEnglishPromotion(word string) (string, bool) {
	last, size := utf8.DecodeLastRuneInString(word)
	square := word[:len(word)-size]
	if !unicode.IsLetter(last) || square == "" || !strings.ContainsAny(square[len(square)-1:], "12345678=/") {
		return word, true
	}
	letter, _, found := l.cutPiece(word[len(square):])
	return square + letter, found
}

const (
	squareText = `[a-hасе][1-8]`
	targetText = squareText + `(?:[=/]?[\pL♕-♞])?`
	moveEnd    = `[+#!?]*(?:$|[^\pL\d:-])`
)

var (
	// Spaces may part a move: "e2 - e4", "N x e5", "O - O", "e8 = Q" and "e8 (Q)".
	spacedCastling  = lazy.Compile(`^([0OoО](?: - [0OoО]){1,2}[+#!?]*)(?:$|[^\pL\d-])`)
	spacedCapture   = lazy.Compile(`^((?:[\pL♔-♟]{1,3}[1-8]?)(?: [x×] ?|[x×] )` + targetText + `)` + moveEnd)
	spacedDash      = lazy.Compile(`^([\pL♔-♟]{0,2}` + squareText + `(?: [-:] |- | -)` + targetText + `)` + moveEnd)
	reachesLastRank = lazy.Compile(`^(?:[a-hасе][27]?[ x×:-]*)?[a-hасе][18]$`)
	loosePromotion  = lazy.Compile(`^( ?\([\pL♕-♞]\)| = ?[\pL♕-♞]|= [\pL♕-♞]| [\p{Lu}♕-♞])` + moveEnd)
)

// moveLength is that of the move that a text begins with, which may be more or less than its first word.
func moveLength(word, text string) int {
	length := len(word)
	if mayGoOn(word, text[length:]) {
		for _, spaced := range [...]*lazy.Regexp{spacedCastling, spacedCapture, spacedDash} {
			if match := spaced.FindStringSubmatch(text); match != nil {
				length = max(length, len(match[1]))
				break
			}
		}
	}
	move := strings.TrimSuffix(text[:length], "=")
	if after := text[len(move):]; mayPromote(move, after) {
		if match := loosePromotion.FindStringSubmatch(after); match != nil && reachesLastRank.MatchString(move) {
			return len(move) + len(match[1])
		}
	}
	for _, result := range [...]string{"1-0", "0-1", "1/2-1/2", "½-½"} {
		if move, glued := strings.CutSuffix(word, result); glued && isMove(move) {
			return len(move)
		}
	}
	return length
}

// mayBeSpaced reports whether the text after a word could belong to the same move.
// If not, [moveLength] needs no regular expression.
func mayBeSpaced(word, after string) bool { return mayGoOn(word, after) || mayPromote(word, after) }

// beginsSpacedCastling reports whether a text begins with castling such as "0 - 0".
func beginsSpacedCastling(text string) bool { return spacedCastling.MatchString(text) }

// mayPromote reports whether a word could be a pawn's move to the last rank, with its new piece still to come.
func mayPromote(word, after string) bool {
	word = strings.TrimSuffix(word, "=")
	first, _ := utf8.DecodeRuneInString(word)
	piece, _ := utf8.DecodeRuneInString(strings.TrimPrefix(after, " "))
	return (strings.HasSuffix(word, "1") || strings.HasSuffix(word, "8")) && unicode.IsLower(first) &&
		(piece == '(' || piece == '=' || unicode.IsUpper(piece) || isFigurine(piece))
}

// mayGoOn spares nearly every move the expressions above.
func mayGoOn(word, after string) bool {
	joins := func(r rune, _ int) bool { return r == '-' || r == ':' || r == 'x' || r == '×' }
	return joins(utf8.DecodeLastRuneInString(word)) || strings.HasPrefix(after, " ") && joins(utf8.DecodeRuneInString(after[1:]))
}

// halves returns both sides of a dash with spaces, as in "e2 - e4" or "e4 - e5". Any other word is one whole.
func halves(word string) []string {
	if strings.Contains(word, " ") && spacedDash.MatchString(word) {
		dash := strings.IndexAny(word, "-:")
		return []string{strings.TrimSpace(word[:dash]), strings.TrimSpace(word[dash+1:])}
	}
	return []string{word}
}
