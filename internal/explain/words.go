package explain

import (
	"maps"
	"slices"

	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// PiecesOn says "the black queen on d5 and the black pawn on c3".
func PiecesOn(pieces map[solver.Square]solver.Piece, squares ...solver.Square) say.Message {
	return msg.And(nameSomePieces(pieces, squares)...)
}

// AnyPieceOn says "the black queen on d5 or the black pawn on c3".
func AnyPieceOn(pieces map[solver.Square]solver.Piece, squares ...solver.Square) say.Message {
	return msg.Or(nameSomePieces(pieces, squares)...)
}

func nameSomePieces(pieces map[solver.Square]solver.Piece, squares []solver.Square) (names []say.Message) {
	const most = 4
	for _, s := range squares[:min(len(squares), most)] {
		names = append(names, msg.SomePieceOn(pieces[s], s))
	}
	if len(squares) > most {
		names = append(names, msg.SomeMore(len(squares)-most))
	}
	return names
}

// namePiece says "the knight on f3".
func namePiece(pieces map[solver.Square]solver.Piece, s solver.Square) say.Message {
	return msg.CardPieceOn(pieces[s].Role, s)
}

func namePieces(pieces map[solver.Square]solver.Piece, squares []solver.Square) (names []say.Message) {
	for _, s := range squares {
		names = append(names, namePiece(pieces, s))
	}
	return names
}

// listPieces says "knight f3, pawn d4".
func listPieces(pieces map[solver.Square]solver.Piece, squares []solver.Square) say.Message {
	names := make([]say.Message, len(squares))
	for i, s := range squares {
		names[i] = say.Join(" ", msg.Piece(pieces[s].Role), msg.Square(s))
	}
	return say.Join(", ", names...)
}

// squaresOfSide keeps the squares on which a side's pieces stand.
func squaresOfSide(side solver.Color, pieces map[solver.Square]solver.Piece, squares []solver.Square) []solver.Square {
	return slices.DeleteFunc(slices.Clone(squares), func(s solver.Square) bool { return pieces[s].Color != side })
}

// SomeOf names the first few squares of a list, and counts the rest.
func SomeOf(squares []solver.Square, separator string, most int) say.Message {
	if len(squares) <= most {
		return say.Text(coord.Join(squares, separator))
	}
	return msg.And(say.Text(coord.Join(squares[:most], separator)), msg.SomeMore(len(squares)-most))
}

// Arrows returns "a1 → b3 → d4".
func Arrows(route []solver.Square) string { return coord.Join(route, " → ") }

// BoardName says "the 5×5 board" or "the infinite board". It says nothing for the usual board.
func BoardName(b solver.Board) say.Message {
	files, ranks := b.Area().Size()
	switch {
	case b.Infinite():
		return msg.SomeInfiniteBoard()
	case b == solver.StandardBoard():
		return say.Message{}
	}
	return msg.SomeBoard(files, ranks)
}

// Contents lists what stands on a board, enough to picture it blindfold.
func Contents(p solver.Position) (lines []say.Message) {
	if len(p.Obstacles) > 0 {
		lines = append(lines, msg.CardObstacles(SomeOf(p.Obstacles, " ", 80)))
	}
	squares := FromKingDown(p.Pieces)
	for _, side := range []solver.Color{solver.White, solver.Black} {
		if own := squaresOfSide(side, p.Pieces, squares); len(own) > 0 {
			lines = append(lines, say.Clip(msg.CardPiecesOfSide(side, listPieces(p.Pieces, own)), 600))
		}
	}
	return lines
}

// FromKingDown returns the squares of some pieces, with the kings first and the pawns last.
func FromKingDown(pieces map[solver.Square]solver.Piece) []solver.Square {
	squares := SortedSquares(pieces)
	slices.SortStableFunc(squares, func(a, b solver.Square) int { return int(pieces[a].Role) - int(pieces[b].Role) })
	return squares
}

// SortedSquares returns a map's squares by file, then by rank.
func SortedSquares[V any](bySquare map[solver.Square]V) []solver.Square {
	return slices.SortedFunc(maps.Keys(bySquare), solver.Square.Compare)
}
