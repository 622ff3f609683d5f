package notation

import (
	"slices"
	"strconv"
	"sync"

	"github.com/notnil/chess"

	"boardsight/solver"
)

const letteredFiles = 26

// Name returns "d4" where the file is a to z and the rank is positive, and
// "(27,3)" elsewhere.
func Name(s solver.Square) string { return Join([]solver.Square{s}, "") }

// Join names squares in one style: all as pairs if any of them needs it.
func Join(squares []solver.Square, separator string) string {
	asPairs := slices.ContainsFunc(squares, func(s solver.Square) bool { return s.File < 1 || s.File > letteredFiles || s.Rank < 1 })
	text := make([]byte, 0, len(squares)*(len("(12345,12345)")+len(separator)))
	for i, s := range squares {
		if i > 0 {
			text = append(text, separator...)
		}
		if asPairs {
			text = strconv.AppendInt(append(text, '('), int64(s.File), 10)
			text = append(strconv.AppendInt(append(text, ','), int64(s.Rank), 10), ')')
		} else {
			text = strconv.AppendInt(append(text, byte('a'+s.File-1)), int64(s.Rank), 10)
		}
	}
	return string(text)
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
