package game

import (
	"slices"

	"boardsight/solver"
)

// A board is where the pieces stand, by file and then by rank.
type board [8][8]solver.Piece

var (
	lineSteps   = []solver.Direction{{Files: 0, Ranks: 1}, {Files: 1, Ranks: 1}, {Files: 1, Ranks: 0}, {Files: 1, Ranks: -1}, {Files: 0, Ranks: -1}, {Files: -1, Ranks: -1}, {Files: -1, Ranks: 0}, {Files: -1, Ranks: 1}}
	knightJumps = []solver.Direction{{Files: 1, Ranks: 2}, {Files: 2, Ranks: 1}, {Files: 2, Ranks: -1}, {Files: 1, Ranks: -2}, {Files: -1, Ranks: -2}, {Files: -2, Ranks: -1}, {Files: -2, Ranks: 1}, {Files: -1, Ranks: 2}}
)

func boardOf(pieces map[solver.Square]solver.Piece) (b board) {
	for s, p := range pieces {
		b.put(s, p)
	}
	return b
}

func onBoard(s solver.Square) bool { return solver.StandardBoard().Contains(s) }

func step(s solver.Square, d solver.Direction) solver.Square {
	return solver.Square{File: s.File + d.Files, Rank: s.Rank + d.Ranks}
}

func (b *board) at(s solver.Square) solver.Piece     { return b[s.File-1][s.Rank-1] }
func (b *board) put(s solver.Square, p solver.Piece) { b[s.File-1][s.Rank-1] = p }

// moved returns the board after a move that is neither castling nor en passant.
func (b *board) moved(from, to solver.Square) *board {
	after := *b
	after.put(from, solver.Piece{})
	after.put(to, b.at(from))
	return &after
}

// pieces yields the occupied squares, in the order of [solver.Square.Compare].
func (b *board) pieces(yield func(solver.Square, solver.Piece) bool) {
	for file := range b {
		for rank, p := range b[file] {
			if p.Role != 0 && !yield(solver.Square{File: file + 1, Rank: rank + 1}, p) {
				return
			}
		}
	}
}

func (b *board) kings(side solver.Color) (squares []solver.Square) {
	for s, p := range b.pieces {
		if p == (solver.Piece{Color: side, Role: solver.King}) {
			squares = append(squares, s)
		}
	}
	return squares
}

// firstPiece returns the nearest occupied square in a direction.
func (b *board) firstPiece(from solver.Square, d solver.Direction) (solver.Square, bool) {
	for s := step(from, d); onBoard(s); s = step(s, d) {
		if b.at(s).Role != 0 {
			return s, true
		}
	}
	return solver.Square{}, false
}

// attackers returns the squares, in order, of one side's pieces that could
// capture on target, whoever is to move and even if they are pinned.
func (b *board) attackers(target solver.Square, side solver.Color) (squares []solver.Square) {
	for _, d := range lineSteps {
		s, found := b.firstPiece(target, d)
		if !found {
			continue
		}
		if p := b.at(s); p.Color == side && p.CanMove(s, target) && (p.Role != solver.Pawn || d.Files != 0) {
			squares = append(squares, s)
		}
	}
	for _, d := range knightJumps {
		if s := step(target, d); onBoard(s) && b.at(s) == (solver.Piece{Color: side, Role: solver.Knight}) {
			squares = append(squares, s)
		}
	}
	slices.SortFunc(squares, solver.Square.Compare)
	return squares
}

// checkers returns the pieces that attack one side's king.
func (b *board) checkers(side solver.Color) []solver.Square {
	kings := b.kings(side)
	if len(kings) == 0 {
		return nil
	}
	return b.attackers(kings[0], side.Other())
}
