package pgn

import (
	"slices"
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

func isNullMove(word string) bool { return word == "--" || word == "Z0" }

// isMove reports whether a word is a move in any language.
func isMove(word string) bool {
	const longestMove = 40
	if len(word) < 2 || len(word) > longestMove {
		return false
	}
	word = halves(word)[0]
	if _, plain := splitMove(word); plain {
		return true
	}
	// Few words have a square in them, and asking each language about the others would be slow.
	if !holdsSquare(word) {
		return (strings.ContainsAny(word, "Oo0Оо") || len(withoutSigns(word)) <= len("схе=Ф")) && english.reads(word)
	}
	return slices.ContainsFunc(languages, func(l *language) bool { return l.reads(word) })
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
func isSquareMove(word string) bool { return isMove(word) && !shortCapture.MatchString(bareMove(word)) }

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
	case leadingDigits(word[1:]) != "" && strings.ContainsAny(lower[:1], "abcdefgh"):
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
	if letter, rest, found := l.cutPiece(word); found {
		if m, ok := splitMove(letter + figurines.Replace(strings.ToLower(rest))); ok {
			piece = m
		}
	}
	first, _ := utf8.DecodeRuneInString(word)
	m, ok := readMoveText(word)
	namesNoPiece := m.Role == 0 || m.Role == solver.Pawn && unicode.ToUpper(first) != 'P'
	if ok && (namesNoPiece || m.Castles || isFigurine(first)) {
		plain = m
	}
	return plain, piece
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
	gluedResult     = lazy.Compile(`(?:1-0|0-1|1/2-1/2|½-½)$`)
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
	if strings.HasSuffix(move, "1") || strings.HasSuffix(move, "8") {
		after := text[len(move):]
		if match := loosePromotion.FindStringSubmatch(after); match != nil && reachesLastRank.MatchString(move) {
			return len(move) + len(match[1])
		}
	}
	if strings.Contains(word, "-") {
		if at := gluedResult.FindStringIndex(word); at != nil && isMove(word[:at[0]]) {
			return at[0]
		}
	}
	return length
}

// mayGoOn spares nearly every move the expressions above.
func mayGoOn(word, after string) bool {
	for _, sign := range [...]string{"-", ":", "x", "×"} {
		if strings.HasSuffix(word, sign) || strings.HasPrefix(after, " ") && strings.HasPrefix(after[1:], sign) {
			return true
		}
	}
	return false
}

// halves returns both sides of a dash with spaces, as in "e2 - e4" or "e4 - e5". Any other word is one whole.
func halves(word string) []string {
	if strings.Contains(word, " ") && spacedDash.MatchString(word) {
		dash := strings.IndexAny(word, "-:")
		return []string{strings.TrimSpace(word[:dash]), strings.TrimSpace(word[dash+1:])}
	}
	return []string{word}
}
