package spelling

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/lazy"
)

const (
	squareText = `[a-hасе][1-8]`
	targetText = squareText + `(?:[=/]?[\pL♕-♞])?`
	moveEnd    = `[+#!?]*(?:$|[^\pL\d:-])`
)

var (
	// Spaces may part a move: "e2 - e4", "N x e5", "O - O", "♘ f3", "e8 = Q" and "e8 (Q)".
	spacedFigurine  = lazy.Compile(`^([♔-♟] [a-h]?[1-8]?[x:-]?` + targetText + `)` + moveEnd)
	spacedCastling  = lazy.Compile(`^([0OoО](?: - [0OoО]){1,2}[+#!?]*)(?:$|[^\pL\d-])`)
	spacedCapture   = lazy.Compile(`^((?:[\pL♔-♟]{1,3}[1-8]?)(?: [x×] ?|[x×] )` + targetText + `)` + moveEnd)
	spacedDash      = lazy.Compile(`^([\pL♔-♟]{0,2}` + squareText + `(?: [-:] |- | -)` + targetText + `)` + moveEnd)
	reachesLastRank = lazy.Compile(`^(?:[a-hасе][27]?[ x×:-]*)?[a-hасе][18]$`)
	loosePromotion  = lazy.Compile(`^( ?\([\pL♕-♞]\)| = ?[\pL♕-♞]|= [\pL♕-♞]| [\p{Lu}♕-♞])` + moveEnd)
)

// MoveLength returns the length of the move that a text begins with. That may be longer than the text's first word, as
// in "e2 - e4", or shorter, as in "Qh4#0-1".
func MoveLength(word, text string) int {
	length := len(word)
	if mayGoOn(word, text[length:]) {
		for _, spaced := range [...]*lazy.Regexp{spacedCastling, spacedCapture, spacedDash, spacedFigurine} {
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
		if move, glued := strings.CutSuffix(word, result); glued && IsMove(move) {
			return len(move)
		}
	}
	return length
}

// MayBeSpaced reports whether the text after a word could belong to the same move.
// If not, [MoveLength] needs no regular expression.
func MayBeSpaced(word, after string) bool { return mayGoOn(word, after) || mayPromote(word, after) }

// BeginsSpacedCastling reports whether a text begins with castling such as "0 - 0".
func BeginsSpacedCastling(text string) bool { return spacedCastling.MatchString(text) }

// mayPromote reports whether a word could be a pawn's move to the last rank, with its new piece still to come.
func mayPromote(word, after string) bool {
	word = strings.TrimSuffix(word, "=")
	first, _ := utf8.DecodeRuneInString(word)
	piece, _ := utf8.DecodeRuneInString(strings.TrimPrefix(after, " "))
	return (strings.HasSuffix(word, "1") || strings.HasSuffix(word, "8")) && unicode.IsLower(first) &&
		(piece == '(' || piece == '=' || unicode.IsUpper(piece) || isFigurine(piece))
}

// mayGoOn reports whether a dash, a capture sign or a figurine joins a word to the next. Nearly every move fails this
// quick test, and so needs none of the regular expressions above.
func mayGoOn(word, after string) bool {
	joins := func(r rune) bool { return r == '-' || r == ':' || r == 'x' || r == '×' }
	last, size := utf8.DecodeLastRuneInString(word)
	next, _ := utf8.DecodeRuneInString(strings.TrimPrefix(after, " "))
	return joins(last) || strings.HasPrefix(after, " ") && (joins(next) || size == len(word) && isFigurine(last))
}

// Halves returns both sides of a dash with spaces, as in "e2 - e4" or "e4 - e5". Any other word is one whole.
func Halves(word string) []string {
	if strings.Contains(word, " ") && spacedDash.MatchString(word) {
		dash := strings.IndexAny(word, "-:")
		return []string{strings.TrimSpace(word[:dash]), strings.TrimSpace(word[dash+1:])}
	}
	return []string{word}
}
