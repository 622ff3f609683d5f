package game

import (
	"sync/atomic"

	"github.com/notnil/chess"

	"boardsight/internal/notation"
	"boardsight/solver"
)

// quietMove finds the one move that a text means, if it takes nothing, gives no
// check and is neither castling nor a promotion. Most moves of a game are such,
// and listing every legal move for each would be most of the cost of reading it.
func (p Position) quietMove(t moveText) (Move, bool) {
	if t.castle != 0 || t.promotion != 0 || p.board.at(t.to).Role != 0 {
		return Move{}, false
	}
	var movers []solver.Square
	for _, from := range p.board.comers(t.to, p.turn) {
		if t.fits(from, p.board.at(from)) && len(p.board.moved(from, t.to).checkers(p.turn)) == 0 {
			movers = append(movers, from)
		}
	}
	if len(movers) != 1 || len(p.board.moved(movers[0], t.to).checkers(p.turn.Other())) > 0 {
		return Move{}, false
	}
	return p.untaggedMove(movers[0], t.to)
}

// untagged keeps each quiet move, by its two squares, since notnil is slow to make one.
var untagged [64][64]atomic.Pointer[chess.Move]

func (p Position) untaggedMove(from, to solver.Square) (Move, bool) {
	kept := &untagged[toChessSquare(from)][toChessSquare(to)]
	if kept.Load() == nil {
		m, err := chess.UCINotation{}.Decode(p.rules, notation.Name(from)+notation.Name(to))
		if err != nil {
			return Move{}, false
		}
		kept.Store(m)
	}
	return moveOf(kept.Load()), true
}

// comers returns the pieces that could step to an empty square, checks aside. It
// leaves out a pawn that would promote.
func (b *board) comers(to solver.Square, side solver.Color) (squares []solver.Square) {
	for _, from := range b.attackers(to, side) {
		if b.at(from).Role != solver.Pawn {
			squares = append(squares, from)
		}
	}
	backward := solver.Direction{Ranks: -1}
	if side == solver.Black {
		backward.Ranks = 1
	}
	from, found := b.firstPiece(to, backward)
	if pawn := (solver.Piece{Color: side, Role: solver.Pawn}); found && b.at(from) == pawn && pawn.CanMove(from, to) && to.Rank != 1 && to.Rank != 8 {
		squares = append(squares, from)
	}
	return squares
}
