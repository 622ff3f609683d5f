package network

import (
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A set has a byte for each file, and in that byte a bit for each rank.
const (
	firstRank rules.Set = 0x01_01_01_01_01_01_01_01
	lastRank            = firstRank << 7
)

// beside returns the squares one file to the left and to the right of some squares.
func beside(s rules.Set) rules.Set { return s<<8 | s>>8 }

// ahead returns the squares one rank nearer to where a side's pawns promote.
func ahead(s rules.Set, side solver.Color) rules.Set {
	if side == solver.White {
		return s &^ lastRank << 1
	}
	return s &^ firstRank >> 1
}

// onAndAhead returns some squares, with all those in front of them.
func onAndAhead(s rules.Set, side solver.Color) rules.Set {
	if side == solver.White {
		s |= s << 1 &^ firstRank
		s |= s << 2 &^ (firstRank * 0x03)
		return s | s<<4&^(firstRank*0x0f)
	}
	s |= s >> 1 &^ lastRank
	s |= s >> 2 &^ (firstRank * 0xc0)
	return s | s>>4&^(firstRank*0xf0)
}
