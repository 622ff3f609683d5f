package solver

import (
	"slices"

	"boardsight/internal/effort"
)

const (
	maxBridgeRadius = 128
	maxBridgePairs  = 16 << 20
	maxBridgeGoals  = 16
	// Comparing this many pairs of squares counts as one step of work.
	pairsPerStep = 16
)

// bridgeEnds floods outward from both ends. That settles short routes and
// walled-in ends at once. Far apart, every route must cross both rims, so the
// open-board distance between their closest squares is a lower bound, and a
// free walk of that length is a proof.
//
// A* alone is poor at this: when obstacles near each end cost a detour, it
// must try every one of the millions of equally good squares between them.
func (t *terrain) bridgeEnds(from, to Square) (found walk, decided bool, err error) {
	tr := newTrail()
	near, far := t.newFlood(tr, forward, from), t.newFlood(tr, backward, to)
	var gaps *gapIndex
	if t.board.openDistance(from, to) > MaxPathMoves {
		gaps = newGapIndex(t.obstacles, from, to)
	}
	for near.radius < maxBridgeRadius && tr.visited <= t.limit {
		for _, f := range []*flood{near, far} {
			f.grow(nil)
			if len(f.rim) == 0 {
				return walk{}, true, nil
			}
			if s, met := f.meeting(); met {
				return wholeWalk(join(near, []Square{s}, far)), true, nil
			}
		}
		if err := t.report(tr); err != nil {
			return walk{}, false, err
		}
		if r := near.radius; r < 4 || r&(r-1) != 0 {
			continue
		}
		starts, goals, moves, err := t.closestPairs(near, far)
		if err != nil {
			return walk{}, false, err
		}
		if middle, err := t.descend(starts, goals, moves, gaps); err != nil {
			return walk{}, false, err
		} else if middle != nil {
			return walk{near.radius + moves + far.radius, join(near, middle, far)}, true, nil
		}
	}
	return walk{}, false, nil
}

// join extends middle, which runs from one flood to the other, to both origins.
func join(near *flood, middle []Square, far *flood) []Square {
	tail := far.pathTo(middle[len(middle)-1])
	slices.Reverse(tail)
	return slices.Concat(near.pathTo(middle[0]), middle[1:], tail[1:])
}

// closestPairs returns the least open-board distance between the two rims,
// with squares of each that attain it. It returns no squares if there are too
// many pairs to compare.
func (t *terrain) closestPairs(near, far *flood) (starts, goals []Square, moves int, err error) {
	closest := func(rim []Square, to Square) Square {
		return slices.MinFunc(rim, func(a, b Square) int {
			return t.board.openDistance(a, to) - t.board.openDistance(b, to)
		})
	}
	start := closest(near.rim, far.origin)
	moves = t.board.openDistance(start, closest(far.rim, start))

	// The triangle inequality discards the squares that face away.
	facing := func(f, other *flood) []Square {
		return slices.DeleteFunc(slices.Clone(f.rim), func(s Square) bool {
			return t.board.openDistance(s, other.origin)-other.radius > moves
		})
	}
	nearSide, farSide := facing(near, far), facing(far, near)
	if len(nearSide)*len(farSide) > maxBridgePairs {
		return nil, nil, 0, nil
	}
	for _, goal := range farSide {
		if err := effort.Spend(t.ctx, len(nearSide)/pairsPerStep); err != nil {
			return nil, nil, 0, err
		}
		switch least := t.board.openDistance(closest(nearSide, goal), goal); {
		case least < moves:
			moves, goals = least, append(goals[:0], goal)
		case least == moves:
			goals = append(goals, goal)
		}
	}
	// Any of them will do for a proof, and each one slows the descent.
	slices.SortStableFunc(goals, func(a, b Square) int {
		return sign(a.gapSquared(near.origin) - b.gapSquared(near.origin))
	})
	slices.SortStableFunc(nearSide, func(a, b Square) int {
		return sign(a.gapSquared(far.origin) - b.gapSquared(far.origin))
	})
	return nearSide, goals[:min(len(goals), maxBridgeGoals)], moves, nil
}
