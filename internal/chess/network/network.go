// Package network scores a chess position with a small neural network, without looking ahead.
//
// Each side has a view of the board, in which every piece is one input. A view's inputs are summed into [Units] units,
// which are clipped and squared. The score weighs the units of both views, and adds a plain worth for each input.
//
// All the arithmetic is in integers, so a position has the same score on every machine. The weights come from
// cmd/makenet.
package network

import (
	"math/bits"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

const (
	// Inputs counts a view's inputs: its own and the other side's six roles, on each square.
	Inputs = 2 * roles * 64
	// Units counts a view's units.
	Units = 64
	// Stages is how many parts of a game have output weights of their own.
	Stages = 4

	roles = 6
)

// Stage runs from 0 on an almost empty board to the last stage on a full one.
func Stage(b *rules.Board) int { return min(max(b.Occupied().Len()-1, 0)*Stages/32, Stages-1) }

// AppendInputs adds the inputs of one side's view.
func AppendInputs(inputs []uint16, b *rules.Board, side solver.Color) []uint16 {
	turn := turnFor(b, side)
	for kind, squares := range kindsFor(b, side) {
		for ; squares != 0; squares &= squares - 1 {
			inputs = append(inputs, uint16(input(kind, squares, turn)))
		}
	}
	return inputs
}

// kinds holds the squares of a side's own six roles, and then those of the other side's.
type kinds [2 * roles]rules.Set

func kindsFor(b *rules.Board, side solver.Color) (k kinds) {
	own, other := b.Side(side), b.Side(side.Other())
	for i := range roles {
		squares := b.Role(solver.King + solver.Role(i))
		k[i], k[roles+i] = squares&own, squares&other
	}
	return k
}

// These flip a square's number, which has its file in the upper three bits and its rank in the lower three.
const flipRanks, flipFiles = 0o07, 0o70

// turnFor says how to flip the board so that a side plays up it, with its king on the left half. So whatever the
// network learns for one colour or wing, it knows for the other.
func turnFor(b *rules.Board, side solver.Color) (turn int) {
	if side == solver.Black {
		turn = flipRanks
	}
	if (b.Side(side)&b.Role(solver.King))>>32 != 0 {
		turn |= flipFiles
	}
	return turn
}

// input is that of the first of some squares.
func input(kind int, squares rules.Set, turn int) int {
	return 64*kind + (bits.TrailingZeros64(uint64(squares)) ^ turn)
}
