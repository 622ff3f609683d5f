package engine

import (
	"math/bits"

	"boardsight/solver"
)

// This file holds the guesses by which the built-in search spends its nodes on the moves that matter.

const (
	// swing is the most that one quiet move is expected to change a score.
	swing = 100
	// nearTheEnd is the greatest remaining depth at which a position or a move may be dismissed without a search.
	nearTheEnd = 5
)

// goodEnough guesses that the side to move reaches beta: it is far ahead, or would get there even by passing.
func (b *builtin) goodEnough(depth, ply int, beta Score) (score Score, enough bool) {
	n := &b.path[ply]
	board := n.Board()
	// With only pawns left, having to move is often what loses, so passing proves nothing.
	if max(beta, -beta) > mostPawns || board.Side(n.Turn())&^board.Role(solver.Pawn)&^board.Role(solver.King) == 0 {
		return 0, false
	}
	lead := int(b.evaluate(n)) - int(beta)
	switch {
	case depth <= nearTheEnd && lead >= swing*depth:
		return beta + Score(lead/2), true
	case lead < 0 || depth < 2:
		return 0, false
	}
	b.enter(ply+1, n.Pass(), noLanding)
	score = -b.search(depth-3-depth/4-min(lead/(3*swing), 2), ply+1, -beta, -beta+1)
	return min(score, mostPawns), score >= beta
}

// hopeless guesses that the candidate at an index cannot reach alpha. It gives material away, or it is quiet and comes
// after many others, or it is quiet and its side is far behind. Hope is the most that it might score.
func (b *builtin) hopeless(n *node, index int, checks bool, depth int, alpha Score) (hope Score, hopeless bool) {
	if depth > nearTheEnd {
		return 0, false
	}
	c := &n.candidates[index]
	hope = min(b.evaluate(n)+Score(swing*depth), alpha+1)
	quiet := c.gain == 0 && !checks
	return min(hope, alpha), quiet && (hope <= alpha || index > lateAfter(depth)) || n.Trade(c.Move, &worth) < -swing*depth
}

// lateAfter is how many moves are worth a look at a depth, besides the checks and the captures.
func lateAfter(depth int) int { return 4 + 3*depth*depth/2 }

// depthsFor returns the depth that is left after the candidate at an index, and a shorter one for a first look. A
// forcing move costs no depth. The later a move comes in the order, the less likely it is to be best.
func depthsFor(n *node, index int, checks bool, depth int, offLine bool) (full, short int) {
	c := &n.candidates[index]
	if len(n.candidates) == 1 || checks && n.Trade(c.Move, &worth) >= 0 {
		return depth, depth
	}
	full = depth - 1
	if full <= 1 || n.checked || c.gain > 0 && !c.loses {
		return full, full
	}
	// This is in hundredths of a ply.
	less := 28*log2(depth)*log2(index)/100 - 30 - 100*int(c.liking)/mostLiking
	if offLine {
		less += 100
	}
	return full, min(max(full-less/100, 1), full)
}

// log2 is about ten times the logarithm, in whole numbers so that it is the same on every machine.
func log2(n int) int {
	whole := bits.Len(uint(n|1)) - 1
	return 10*whole + 10*max(n, 1)>>whole - 10
}
