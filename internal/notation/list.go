package notation

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/coord"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// maxSquares is the most squares that one list may name.
const maxSquares = 200_000

// ParseList reads squares in no particular order; repeats count once. They may
// be split by spaces, commas, semicolons or "and", and each may have a piece
// letter or figurine before it and marks such as + or !? after it.
func ParseList(text string, board solver.Board) ([]solver.Square, error) {
	squares, err := (&scanner{text: text, board: board}).all()
	// Each square is packed into one integer, since a map is quickest with such keys.
	seen := make(map[int64]struct{}, len(squares))
	return slices.DeleteFunc(squares, func(s solver.Square) bool {
		before := len(seen)
		seen[int64(s.File)<<32+int64(s.Rank)] = struct{}{}
		return len(seen) == before
	}), err
}

// ParseRoute reads squares in order. Beyond what [ParseList] forgives, they may
// be linked by hyphens, arrows or "to", and have move numbers. With an error, it returns the squares before the fault.
func ParseRoute(text string, board solver.Board) ([]solver.Square, error) {
	return (&scanner{text: text, board: board, ordered: true}).all()
}

func (s *scanner) all() (squares []solver.Square, err error) {
	// On a large board, a square takes about this many characters.
	const usualLength = 12
	squares = slices.Grow(squares, min(len(s.text)/usualLength, maxSquares))
	err = s.each(func(t token) error {
		squares = append(squares, t.square)
		return nil
	})
	return squares, err
}

const roleLetters = " KQRBNP"

// ParsePieces reads black pieces such as "Qd5 pc3". Each needs its English
// letter, in either case, or a figurine.
func ParsePieces(text string, board solver.Board) (map[solver.Square]solver.Piece, error) {
	pieces := make(map[solver.Square]solver.Piece)
	err := (&scanner{text: text, board: board}).each(func(t token) error {
		role := solver.Role(max(strings.IndexRune(roleLetters, unicode.ToUpper(t.piece)), 0))
		if isFigurine(t.piece) {
			role = figurineRole(t.piece)
		}
		if role == 0 {
			return FaultIn(t.text, msg.NotationNoPieceLetter)
		}
		if other, taken := pieces[t.square]; taken && other.Role != role {
			return Fault(t.text, msg.NotationSecondPiece(t.text, t.square))
		}
		pieces[t.square] = solver.Piece{Color: solver.Black, Role: role}
		return nil
	})
	return pieces, err
}

// FormatPieces prints what [ParsePieces] reads.
func FormatPieces(pieces map[solver.Square]solver.Piece) string {
	var names []string
	for _, s := range slices.SortedFunc(maps.Keys(pieces), solver.Square.Compare) {
		names = append(names, string(roleLetters[pieces[s].Role])+coord.Name(s))
	}
	return strings.Join(names, ",")
}

// NamedRole returns the piece that text begins by naming, with a capital English
// letter or a figurine as in "Bc1", or 0.
func NamedRole(text string) solver.Role {
	first, size := utf8.DecodeRuneInString(strings.TrimSpace(text))
	rest := strings.TrimSpace(text)[size:]
	switch {
	case isFigurine(first):
		return figurineRole(first)
	case rest == "" || !unicode.IsLetter(rune(rest[0])):
		return 0 // a capital before a number is a file
	}
	return solver.Role(max(strings.IndexRune(roleLetters, first), 0))
}

func figurineRole(figurine rune) solver.Role { return solver.King + solver.Role(figurine-'♔')%6 }
