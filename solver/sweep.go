package solver

import (
	"slices"
	"sort"

	"boardsight/internal/effort"
)

const (
	// A sweep tries routes up to this much longer than on the open board.
	maxDetour = 32
	// A skip is of at least this many pairs of moves, which is more than any detour.
	minSkip = 2 * maxDetour
	// Two moves change a coordinate by at most this.
	pairReach = 4
)

// A front holds, in order, every square on which a route of the length being tried
// could stand after so many moves.
type front struct {
	squares []Square
	moves   int
}

// A sweep follows all the routes of one length at once. That suits a long journey
// along a knight's line or a narrow board, where they are so few that one obstacle
// can block them all. Away from obstacles each front is the one before last, moved
// along, so it skips to the next obstacle however far that is.
type sweep struct {
	*terrain
	gaps   *gapIndex
	goal   Square
	length int
	fronts []front
}

// sweepAlong tries each length in turn. It is undecided if the fronts grow too wide.
func (t *terrain) sweepAlong(from, to Square) (found walk, decided bool, err error) {
	s := sweep{terrain: t, gaps: newGapIndex(t.obstacles, from, to), goal: to}
	least, budget := t.board.openDistance(from, to), t.limit/8
	// Each move changes the knight's colour, so lengths go up in twos.
	for s.length = least; s.length <= least+maxDetour; s.length += 2 {
		s.fronts = []front{{squares: []Square{from}}}
		for last := s.fronts[0]; len(last.squares) > 0; last = s.fronts[len(s.fronts)-1] {
			if last.moves == s.length {
				return walk{s.length, s.traceBack()}, true, nil
			}
			budget -= len(last.squares)
			if err := effort.Spend(t.ctx, len(last.squares)); err != nil || budget < 0 {
				return walk{}, false, err
			}
			next, skipped := s.skip()
			if !skipped {
				next = s.step(last)
			}
			s.fronts = append(s.fronts, next)
		}
	}
	return walk{}, false, nil
}

// inTime reports whether the goal could still be reached, if nothing were in the way.
func (s *sweep) inTime(at Square, moves int) bool {
	left, connected := s.board.KnightDistance(at, s.goal)
	return connected && moves+left <= s.length
}

func (s *sweep) step(last front) front {
	next := front{moves: last.moves + 1}
	for _, move := range knightMoves {
		for _, from := range last.squares {
			if to := from.plus(move, 1); s.inTime(to, next.moves) && s.free(to) {
				next.squares = append(next.squares, to)
			}
		}
	}
	slices.SortFunc(next.squares, Square.Compare)
	next.squares = slices.Clone(slices.Compact(next.squares))
	return next
}

// skip moves the last front on by as many pairs of moves as it would repeat for.
func (s *sweep) skip() (next front, ok bool) {
	if len(s.fronts) < 3 {
		return next, false
	}
	recent := s.fronts[len(s.fronts)-3:]
	first, last := recent[0], recent[2]
	by := Direction{last.squares[0].File - first.squares[0].File, last.squares[0].Rank - first.squares[0].Rank}
	repeats := func(a, b Square) bool { return a.plus(by, 1) == b && s.board.openDistance(a, b) == 2 }
	if last.moves != first.moves+2 || !slices.EqualFunc(first.squares, last.squares, repeats) || !s.repeatsFor(recent, by, minSkip) {
		return next, false
	}
	times := sort.Search((s.length-last.moves)/2, func(n int) bool { return !s.repeatsFor(recent, by, n+1) })
	next.moves = last.moves + 2*times
	for _, at := range last.squares {
		next.squares = append(next.squares, at.plus(by, times))
	}
	return next, true
}

// repeatsFor reports whether a pair of moves would go the same way so many times
// more: with no obstacle near, no edge coming or going, and every square still in
// time. A square that is too late now can never catch up.
func (s *sweep) repeatsFor(recent []front, by Direction, times int) bool {
	swept := Area{recent[0].squares[0], recent[0].squares[0]}
	for _, f := range recent {
		for _, at := range f.squares {
			if !s.inTime(at.plus(by, times), f.moves+2*times) {
				return false
			}
			swept = swept.Including(at).Including(at.plus(by, times))
		}
	}
	margin := Direction{pairReach * abs(sign(by.Files)), pairReach * abs(sign(by.Ranks))}
	return s.board.Contains(swept.Min.plus(margin, -1)) && s.board.Contains(swept.Max.plus(margin, 1)) && s.gaps.clear(swept, pairReach)
}

// traceBack returns the squares of one route, without those that were skipped.
func (s *sweep) traceBack() []Square {
	path := []Square{s.goal}
	for n := len(s.fronts) - 1; n > 0; n-- {
		at, here, before := path[len(path)-1], s.fronts[n], s.fronts[n-1]
		i := slices.Index(here.squares, at)
		if here.moves == before.moves+1 {
			i = slices.IndexFunc(before.squares, at.KnightMoveFrom)
		}
		path = append(path, before.squares[i])
	}
	slices.Reverse(path)
	return path
}
