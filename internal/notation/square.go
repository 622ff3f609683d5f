package notation

import (
	"strconv"
	"sync"

	"github.com/notnil/chess"

	"boardsight/solver"
)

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
