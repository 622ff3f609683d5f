// Package network scores a chess position with a small neural network, without looking ahead.
//
// Each side has a view of the board, in which every piece is one input. So is each passed pawn, and each of some facts
// that are plain to a player, such as a loose piece or a safe check. A view's inputs are summed into [Units] units,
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
	// Inputs counts a view's inputs: 64 for each set in its own description, and in the other side's.
	Inputs = 2 * sets * 64
	// Units counts a view's units.
	Units = 64
	// Stages is how many parts of a game have output weights of their own.
	Stages = 4

	roles = 6
)

// Stage runs from 0 on an almost empty board to the last stage on a full one.
func Stage(b *rules.Board) int { return min(max(b.Occupied().Len()-1, 0)*Stages/32, Stages-1) }

// AppendInputs adds the inputs of each side's view to its list. The side to move comes first.
func AppendInputs(lists [2][]uint16, b *rules.Board, toMove solver.Color) [2][]uint16 {
	descriptions := describe(b)
	for v, side := range [2]solver.Color{toMove, toMove.Other()} {
		turn := turnFor(b, side)
		for owner := range descriptions {
			for set, members := range &descriptions[owner] {
				for first, flip := inputsOf(set, owner == int(side), turn); members != 0; members &= members - 1 {
					lists[v] = append(lists[v], uint16(first+(firstOf(members)^flip)))
				}
			}
		}
	}
	return lists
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

// inputsOf returns the first input of one set of a description, and how to flip the numbers of the set's members.
func inputsOf(set int, own bool, turn int) (first, flip int) {
	if first = 64 * set; !own {
		first += 64 * sets
	}
	if set == factSet {
		return first, 0
	}
	return first, turn
}

func firstOf(members rules.Set) int { return bits.TrailingZeros64(uint64(members)) }
