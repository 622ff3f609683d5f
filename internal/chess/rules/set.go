package rules

import (
	"math/bits"

	"boardsight/solver"
)

// A square counts from 0 up each file in turn: a1, a2, and so on to h8. That is
// the order of [solver.Square.Compare], and of the squares' names.
type square uint8

func squareOf(s solver.Square) square { return square((s.File-1)*8 + s.Rank - 1) }

func (s square) file() int { return int(s/8) + 1 }
func (s square) rank() int { return int(s%8) + 1 }

func (s square) public() solver.Square { return solver.Square{File: s.file(), Rank: s.rank()} }

func (s square) set() Set { return 1 << (s % 64) }

func (s square) String() string { return string([]byte{'a' + byte(s/8), '1' + byte(s%8)}) }

// A Set is some of the 64 squares, with a bit for each. Combine sets with &, | and &^.
type Set uint64

// Has reports whether the set holds a square, which must be on the board.
func (set Set) Has(s solver.Square) bool { return set.has(squareOf(s)) }

// Len counts the squares.
func (set Set) Len() int { return bits.OnesCount64(uint64(set)) }

// Squares yields the squares by file, and then by rank.
func (set Set) Squares(yield func(solver.Square) bool) {
	for set != 0 && yield(set.first().public()) {
		set = set.withoutFirst()
	}
}

func (set Set) has(s square) bool { return set&s.set() != 0 }

func (set Set) first() square { return square(bits.TrailingZeros64(uint64(set))) }
func (set Set) last() square  { return square(bits.Len64(uint64(set)) - 1) }

func (set Set) withoutFirst() Set { return set & (set - 1) }
