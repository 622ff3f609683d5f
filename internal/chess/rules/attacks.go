package rules

import "boardsight/solver"

// A line holds the two rays that leave a square in opposite directions. The
// squares of one have higher numbers than that square, and those of the other lower.
type line struct{ higher, lower Set }

// attacksFrom holds what each kind of piece attacks from one square of an empty board.
type attacksFrom struct {
	king, knight       Set
	pawn               [2]Set
	straight, diagonal [2]line
}

var emptyBoard = func() (all [64]attacksFrom) {
	for from := range square(64) {
		// walk takes up to so many steps, and stops at the edge.
		walk := func(files, ranks, steps int) (squares Set) {
			for f, r := from.file()+files, from.rank()+ranks; steps > 0 && min(f, r) >= 1 && max(f, r) <= 8; f, r = f+files, r+ranks {
				squares |= squareOf(solver.Square{File: f, Rank: r}).set()
				steps--
			}
			return squares
		}
		along := func(files, ranks int) line { return line{walk(files, ranks, 7), walk(-files, -ranks, 7)} }
		a := &all[from]
		a.straight = [2]line{along(0, 1), along(1, 0)}
		a.diagonal = [2]line{along(1, 1), along(1, -1)}
		for _, side := range [...]int{-1, 1} {
			a.pawn[solver.White] |= walk(side, 1, 1)
			a.pawn[solver.Black] |= walk(side, -1, 1)
			a.king |= walk(side, 1, 1) | walk(side, 0, 1) | walk(side, -1, 1) | walk(0, side, 1)
			a.knight |= walk(side, 2, 1) | walk(side, -2, 1) | walk(2*side, 1, 1) | walk(2*side, -1, 1)
		}
	}
	return all
}()

// upTo cuts each ray off after its first occupied square.
func (l line) upTo(occupied Set) Set {
	if blockers := l.higher & occupied; blockers != 0 {
		l.higher &= blockers.first().set()<<1 - 1 // that square and all below it
	}
	if blockers := l.lower & occupied; blockers != 0 {
		l.lower &^= blockers.last().set() - 1 // all below that square
	}
	return l.higher | l.lower
}

func slide(lines *[2]line, occupied Set) Set {
	return lines[0].upTo(occupied) | lines[1].upTo(occupied)
}

// attacks returns the squares on which a piece could capture.
func attacks(piece solver.Piece, from square, occupied Set) Set {
	switch a := &emptyBoard[from]; piece.Role {
	case solver.Pawn:
		return a.pawn[piece.Color]
	case solver.Knight:
		return a.knight
	case solver.Bishop:
		return slide(&a.diagonal, occupied)
	case solver.Rook:
		return slide(&a.straight, occupied)
	case solver.Queen:
		return slide(&a.straight, occupied) | slide(&a.diagonal, occupied)
	case solver.King:
		return a.king
	}
	return 0
}

// attackers finds a side's pieces that attack a target, by looking outward from it as each kind of piece would. The
// caller passes the occupied squares, so that a move can be tried without making it.
func (b *Board) attackers(target square, side solver.Color, occupied Set) Set {
	a, own := &emptyBoard[target], b.sides[side]
	found := a.king&b.role(solver.King) | a.knight&b.role(solver.Knight) | a.pawn[side.Other()]&b.role(solver.Pawn)
	if rooks := own & (b.role(solver.Rook) | b.role(solver.Queen)); rooks&span(&a.straight) != 0 {
		found |= rooks & slide(&a.straight, occupied)
	}
	if bishops := own & (b.role(solver.Bishop) | b.role(solver.Queen)); bishops&span(&a.diagonal) != 0 {
		found |= bishops & slide(&a.diagonal, occupied)
	}
	return found & own
}

// span returns every square of two lines. Most lines hold no enemy, and so need no closer look.
func span(lines *[2]line) Set {
	return lines[0].higher | lines[0].lower | lines[1].higher | lines[1].lower
}
