package solver

import (
	"errors"
	"fmt"
	"slices"
)

// MaxSideWithPieces is the longest side of a board that may hold pieces other
// than the one that moves.
const MaxSideWithPieces = 26

// ErrInvalid is wrapped by every error about a question that makes no sense,
// such as a start off the board or on an obstacle.
var ErrInvalid = errors.New("solver: invalid question")

// A Position is everything around the piece that moves.
type Position struct {
	Board Board

	// Obstacles are walls: never entered, never captured, jumped by knights.
	// Repeats and squares off the board make no difference.
	Obstacles []Square

	// Pieces holds the other pieces. The moving one is not among them, so it
	// shields nothing from attack. Kings are never captured.
	Pieces map[Square]Piece

	// Mover is the colour of the piece that moves.
	Mover Color

	// Safe rules out landing on any square that the other side attacks or
	// defends.
	Safe bool

	// NoCaptures rules out taking the other side's pieces.
	NoCaptures bool
}

// Threats maps each square that the mover's opponents attack or defend to the
// squares of the pieces that do so, in order. It is empty on a board too large
// for pieces.
func (p Position) Threats() map[Square][]Square {
	if len(p.Pieces) == 0 || !p.Board.Fits(MaxSideWithPieces) {
		return nil
	}
	walls := newSquareSet(p.Obstacles)
	threats := make(map[Square][]Square)
	for from, piece := range p.Pieces {
		if piece.Color == p.Mover {
			continue
		}
		steps, slides := piece.attackSteps()
		for _, step := range steps {
			for s := from.plus(step, 1); p.Board.Contains(s) && !walls.has(s); s = s.plus(step, 1) {
				threats[s] = append(threats[s], from)
				if _, occupied := p.Pieces[s]; occupied || !slides {
					break
				}
			}
		}
	}
	for _, attackers := range threats {
		slices.SortFunc(attackers, Square.Compare)
	}
	return threats
}

// MayCapture reports whether s holds a piece that the mover is allowed to
// take, whether or not it is defended.
func (p Position) MayCapture(s Square) bool {
	piece, ok := p.Pieces[s]
	return ok && !p.NoCaptures && piece.Color != p.Mover && piece.Role != King
}

// unsafeSquares is Threats where they matter, and empty otherwise.
func (p Position) unsafeSquares() map[Square][]Square {
	if !p.Safe {
		return nil
	}
	return p.Threats()
}

func (p Position) checkRole(role Role) error {
	switch {
	case role < King || role > Pawn:
		return fmt.Errorf("%w: %d is no role", ErrInvalid, role)
	case role == Pawn && p.Board != StandardBoard():
		return fmt.Errorf("%w: a pawn needs the standard board", ErrInvalid)
	}
	return nil
}

// checkStart leaves the obstacles to its callers, who pass over them anyway.
func (p Position) checkStart(from Square) error {
	if len(p.Pieces) > 0 && !p.Board.Fits(MaxSideWithPieces) {
		return fmt.Errorf("%w: pieces need a board with sides up to %d", ErrInvalid, MaxSideWithPieces)
	}
	if !p.Board.Area().Contains(from) {
		return squareError(from, "is off the board")
	}
	if _, occupied := p.Pieces[from]; occupied {
		return squareError(from, "holds another piece")
	}
	return nil
}

func (p Position) checkEnds(from, to Square) error {
	if err := p.checkStart(from); err != nil {
		return err
	}
	if !p.Board.Area().Contains(to) {
		return squareError(to, "is off the board")
	}
	return nil
}

// closedTarget reports why no route may end on to, if none may.
func (p Position) closedTarget(from, to Square, unsafe map[Square][]Square) (why Outcome, closed bool) {
	if _, occupied := p.Pieces[to]; occupied && !p.MayCapture(to) {
		return Occupied, true
	}
	return Attacked, unsafe[to] != nil && to != from
}

func squareError(s Square, fault string) error {
	return fmt.Errorf("%w: (%d,%d) %s", ErrInvalid, s.File, s.Rank, fault)
}
