package terms

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// directions run clockwise from straight up the board.
var directions = [...]solver.Direction{
	{Ranks: 1}, {Files: 1, Ranks: 1}, {Files: 1}, {Files: 1, Ranks: -1},
	{Ranks: -1}, {Files: -1, Ranks: -1}, {Files: -1}, {Files: -1, Ranks: 1},
}

// twoInLine returns the two nearest pieces in a direction from a square. It finds them only if the farther piece would
// attack that square once the nearer had gone.
func twoInLine(b rules.Board, from solver.Square, d solver.Direction) (near, far solver.Square, found bool) {
	occupied, onBoard := b.Occupied(), solver.StandardBoard().Area()
	for far = from; ; {
		far = solver.Square{File: far.File + d.Files, Rank: far.Rank + d.Ranks}
		switch {
		case !onBoard.Contains(far):
			return near, far, false
		case !occupied.Has(far):
		case near == solver.Square{}:
			near = far
		default:
			piece := b.At(far)
			return near, far, piece.Role != solver.Pawn && piece.CanMove(far, from)
		}
	}
}

// A Pin is a piece that alone stands between its king and an enemy on that line. In a pin to a queen, which only this
// package sees, King is the queen's square.
type Pin struct {
	Piece, King, By solver.Square
}

// Pins returns the pins of both sides, in the order of the pinned pieces' squares.
func Pins(p rules.Position) (pins []Pin) {
	b := p.Board()
	for king := range b.Role(solver.King).Squares {
		pins = append(pins, pinsTo(b, king)...)
	}
	slices.SortFunc(pins, func(a, b Pin) int { return a.Piece.Compare(b.Piece) })
	return pins
}

func pinsTo(b rules.Board, king solver.Square) (pins []Pin) {
	own := b.Side(b.At(king).Color)
	for _, d := range directions {
		if shield, by, found := twoInLine(b, king, d); found && own.Has(shield) && !own.Has(by) {
			pins = append(pins, Pin{shield, king, by})
		}
	}
	return pins
}

// ShieldsQueen reports whether one of a side's pieces alone stands between its
// queen and an enemy on that line. Some coaches call that a pin too.
func ShieldsQueen(p rules.Position, side solver.Color) bool {
	b := p.Board()
	for queen := range (b.Role(solver.Queen) & b.Side(side)).Squares {
		if len(pinsTo(b, queen)) > 0 {
			return true
		}
	}
	return false
}

// A Battery is a piece that would attack a square if the attacker in front of it moved away.
type Battery struct {
	Front, Back solver.Square
}

// Batteries returns the batteries of both sides that bear on a square.
func Batteries(p rules.Position, on solver.Square) (batteries []Battery) {
	b := p.Board()
	for _, d := range directions {
		if front, back, found := twoInLine(b, on, d); found && b.At(front).Role != solver.King && b.Attacks(front).Has(on) {
			batteries = append(batteries, Battery{front, back})
		}
	}
	return batteries
}
