package spelling

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/chess/rules"
)

// IsNull reports whether a word is a null move, which passes the turn.
func IsNull(word string) bool { return word == "--" || word == "Z0" }

// EndsInNovelty reports whether a word is a move with the N that marks it as new, as "c3N" is. After a pawn's move to
// the last rank, an N is a knight.
func EndsInNovelty(word string) bool {
	move, marked := strings.CutSuffix(word, "N")
	return marked && IsSquareMove(move) && !reachesLastRank.MatchString(strings.TrimRight(move, "=/"))
}

// IsMove reports whether a word is a move in any language.
func IsMove(word string) bool {
	const longestMove = 40
	if len(word) < 2 || len(word) > longestMove {
		return false
	}
	word = Halves(word)[0]
	if isUsualMove(word) {
		return true
	}
	// Few words have a square in them, and asking each language about the others would be slow.
	if !holdsSquare(word) {
		return mayLackSquare(word) && English.Reads(word)
	}
	return mayBeSpelled(word) && (English.Reads(word) || isForeignMove(bareMove(word)))
}

// IsPlain reports whether a word is a move as programs write it in English, with no sign after it.
func IsPlain(word string) bool {
	_, plain := splitMove(word)
	return plain
}

// A Shape is what a quick look at a word shows. It tells how much work [IsMove] will have with the word.
type Shape uint8

// The shapes.
const (
	unlikeAMove   Shape = iota
	UsualMove           // it is a move as programs write it
	WithSquare          // it holds a square, so each language must be asked
	WithoutSquare       // it may be castling, or a capture such as "ed"
)

// ShapeOf takes a quick look at a word.
func ShapeOf(word string) Shape {
	switch square := holdsSquare(word); {
	case square && isUsualMove(word):
		return UsualMove
	case square && mayBeSpelled(word):
		return WithSquare
	case mayLackSquare(word):
		return WithoutSquare
	}
	return unlikeAMove
}

// mayLackSquare reports whether a word could be castling, or a capture such as "ed".
func mayLackSquare(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return strings.ContainsRune("Oo0Оо-()", first) || strings.ContainsRune("abcdefghасе", first) && len(WithoutSigns(word)) <= len("схе=Ф")
}

// isForeignMove reports whether a bare move can be read in any language but English. Most languages would read a move
// without a piece letter alike, so that reading is tried only once.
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

// isUsualMove reports whether a word is a move as programs write it, in any language with Latin letters. It is quick,
// since it does not ask each language.
func isUsualMove(word string) bool {
	word = strings.TrimRight(word, "+")
	if _, plain := splitMove(word); plain || word == "" {
		return plain
	}
	m, ok := splitMove(word[1:])
	return ok && m.Role == 0 && m.Promotion == 0 && strings.Contains(foreignPieces(), word[:1])
}

// mayBeSpelled rules out most words that hold a square but are not moves, such as a FEN or an ID.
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

// IsSquareMove is like [IsMove], but rejects captures such as "de", which are ordinary words too.
func IsSquareMove(word string) bool {
	return IsMove(word) && (holdsSquare(word) || !shortCapture.MatchString(bareMove(word)))
}

// WithoutSigns removes the annotations from the end of a word. Any punctuation or symbol counts as one, except for a
// figurine and the character that stands for an unreadable byte.
func WithoutSigns(word string) string {
	return strings.TrimRightFunc(word, func(r rune) bool {
		inChessFont := '¢' <= r && r <= '§' // these are the figurines of ChessBase's fonts
		return (unicode.IsPunct(r) || unicode.IsSymbol(r)) && !isFigurine(r) && !inChessFont && r != utf8.RuneError
	})
}
