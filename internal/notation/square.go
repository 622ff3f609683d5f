package notation

import (
	"strconv"
	"strings"
	"sync"

	"github.com/notnil/chess"

	"boardsight/solver"
)

const letteredFiles = 26

// Name returns "d4" where the file is a to z and the rank is positive, and
// "(27,3)" elsewhere.
func Name(s solver.Square) string {
	if lettered(s) {
		return string(rune('a'+s.File-1)) + strconv.Itoa(s.Rank)
	}
	return pairName(s)
}

func lettered(s solver.Square) bool { return 1 <= s.File && s.File <= letteredFiles && s.Rank >= 1 }

func pairName(s solver.Square) string {
	return "(" + strconv.Itoa(s.File) + "," + strconv.Itoa(s.Rank) + ")"
}

// Join names squares in one style: all as pairs if any of them needs it.
func Join(squares []solver.Square, separator string) string {
	name := Name
	for _, s := range squares {
		if !lettered(s) {
			name = pairName
		}
	}
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = name(s)
	}
	return strings.Join(names, separator)
}

// standardSquares is notnil/chess's reading of a1 to h8. Its decoder formats
// an error on every call, so each name is decoded once.
var standardSquares = sync.OnceValue(func() map[string]solver.Square {
	squares := make(map[string]solver.Square, 64)
	for s := chess.A1; s <= chess.H8; s++ {
		if move, err := (chess.UCINotation{}).Decode(nil, s.String()+s.String()); err == nil {
			squares[s.String()] = fromChessSquare(move.S1())
		}
	}
	return squares
})

func letteredSquare(file rune, rank string) solver.Square {
	if s, ok := standardSquares()[string(file)+rank]; ok {
		return s
	}
	return solver.Square{File: int(file-'a') + 1, Rank: number(rank)}
}

// number reads digits with an optional sign. Too many digits give the nearest
// int, which is off every board.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func fromChessSquare(s chess.Square) solver.Square {
	return solver.Square{File: int(s.File()) + 1, Rank: int(s.Rank()) + 1}
}
