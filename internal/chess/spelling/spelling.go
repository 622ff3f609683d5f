package spelling

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/chess/rules"
	"boardsight/internal/lazy"
	"boardsight/solver"
)

var (
	// plainLetters turns Cyrillic letters into the Latin ones that look the same. It also drops spaces and brackets.
	plainLetters = strings.NewReplacer(
		"а", "a", "с", "c", "е", "e", "х", "x", "о", "o", "р", "p", "к", "k",
		"А", "A", "С", "C", "Е", "E", "Х", "x", "О", "O", "Р", "P", "К", "K", "В", "B", "Т", "T", "т", "t",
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

// Reads reports whether a word is written like a move in the language. The move need not be legal.
func (l *Language) Reads(word string) bool {
	_, readable := Style{l, noLetters}.patterns(word)
	return readable
}

// bareMove removes the signs and any "e.p." from a move, and makes its letters plain.
func bareMove(word string) string {
	word = WithoutSigns(word)
	for _, ending := range [...]string{"e.p", "ep"} {
		word = WithoutSigns(strings.TrimSuffix(word, ending))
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
	// A move with no piece letter is a pawn's, unless it names the whole square that it starts from.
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

// castlingOf returns the castling that is written with so many O's. It reports false unless there are two or three.
func castlingOf(letters int) (rules.Pattern, bool) {
	m := rules.Pattern{Role: solver.King, Castles: true, Wing: rules.Kingside}
	if letters == 3 {
		m.Wing = rules.Queenside
	}
	return m, letters == 2 || letters == 3
}

// splitMove reads a word of the form [KQRBNP]?[a-h]?[1-8]?[x:-]?[a-h][1-8]([=/]?[QRBNqrbn])?(e\.?p)?, from its end. It
// is written by hand, since a regular expression would be much of the cost of reading a game.
func splitMove(word string) (m rules.Pattern, ok bool) {
	// take removes the word's last character if it is one of these. It returns that character's place among them,
	// counting from 1, or else 0.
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
func (l *Language) readForeign(word string) (plain, piece rules.Pattern) {
	word, ok := l.withEnglishPromotion(bareMove(word))
	if !ok {
		return plain, piece
	}
	return readPlain(word), l.readPiece(word)
}

// readPiece reads a move that begins with one of the language's letters. For any other, its pattern is zero.
func (l *Language) readPiece(word string) rules.Pattern {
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

// withEnglishPromotion writes a promotion's piece with its English letter. It reports false if the language has no
// such letter. A word that is not a promotion is returned as it is.
func (l *Language) withEnglishPromotion(word string) (string, bool) {
	last, size := utf8.DecodeLastRuneInString(word)
	square := word[:len(word)-size]
	if !unicode.IsLetter(last) || square == "" || !strings.ContainsAny(square[len(square)-1:], "12345678=/") {
		return word, true
	}
	letter, _, found := l.cutPiece(word[len(square):])
	return square + letter, found
}
