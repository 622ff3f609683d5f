package solver

import (
	"slices"

	"boardsight/internal/effort"
)

// A foothold is a square on the way down, left moves from goal.
type foothold struct {
	square, goal Square
	left         int
	// tried counts the options used so far: a leap, then the eight moves.
	tried int
}

// descend looks depth first for a free walk of exactly the given length from a
// start to a goal, where no open-board walk is shorter. It is a quick attempt:
// nil proves nothing.
func (t *terrain) descend(starts, goals []Square, moves int, gaps *gapIndex) ([]Square, error) {
	const squaresPerReport = 256
	budget, reported, stepsEach := t.descended+min(4096+3*moves, t.limit), t.descended, 1
	if gaps != nil {
		// Leaps are costly, so the descents of one search share its limit.
		budget, stepsEach = min(t.descended+4096+64*len(t.obstacles), t.limit), leapSteps
	}
	seen := newTrail()

	// hold prefers the goal already aimed at, which is nearly always right.
	hold := func(s, aim Square, left int) (foothold, bool) {
		if !t.free(s) || seen.at(s)[forward] != 0 {
			return foothold{}, false
		}
		if t.board.openDistance(s, aim) != left {
			i := slices.IndexFunc(goals, func(goal Square) bool { return t.board.openDistance(s, goal) == left })
			if i < 0 {
				return foothold{}, false
			}
			aim = goals[i]
		}
		seen.set(seen.at(s), forward, settled)
		t.descended++
		return foothold{square: s, goal: aim, left: left}, true
	}
	onward := func(f *foothold) (foothold, bool) {
		if f.tried == 0 {
			f.tried++
			if s, ok := gaps.leap(t.board, f.square, f.goal); ok {
				if next, ok := hold(s, f.goal, t.board.openDistance(s, f.goal)); ok {
					return next, true
				}
			}
		}
		for options := movesToward(f.square, f.goal); f.tried <= len(options); {
			f.tried++
			if next, ok := hold(options[f.tried-2], f.goal, f.left-1); ok {
				return next, true
			}
		}
		return foothold{}, false
	}

	var stack []foothold
	for _, start := range starts {
		var passed []Square
		if first, ok := hold(start, goals[0], moves); ok {
			stack = append(stack, first)
		}
		for len(stack) > 0 {
			top := &stack[len(stack)-1]
			if top.left == 0 {
				return append(passed, squaresOf(stack)...), nil
			}
			if t.descended > budget {
				return nil, nil
			}
			if squares := t.descended - reported; squares >= squaresPerReport {
				if err := effort.Spend(t.ctx, squares*stepsEach); err != nil {
					return nil, err
				}
				reported = t.descended
			}
			// So long a route is only sketched, and is never worth backing far along.
			if len(stack) > 2*MaxPathMoves {
				for i := 0; i < MaxPathMoves; i += MaxPathMoves / 100 {
					passed = append(passed, stack[i].square)
				}
				stack = slices.Delete(stack, 0, MaxPathMoves)
				seen = newTrail()
				continue
			}
			if next, ok := onward(top); ok {
				stack = append(stack, next)
			} else {
				stack = stack[:len(stack)-1]
			}
		}
	}
	return nil, nil
}

func squaresOf(stack []foothold) []Square {
	squares := make([]Square, len(stack))
	for i, f := range stack {
		squares[i] = f.square
	}
	return squares
}

const (
	// A shortest open-board route never backs up this far along its main axis.
	leapMargin = 8
	minLeap    = 64
	// Looking for a leap counts as this many steps of work.
	leapSteps = 6
)

// A gapIndex finds the stretches without obstacles along a journey's main
// axis, which a descent can cross in one leap however long they are.
type gapIndex struct {
	axis Direction
	// blocked holds how far along the axis each obstacle lies, in order.
	blocked []int
}

func newGapIndex(obstacles []Square, from, to Square) *gapIndex {
	g := &gapIndex{axis: Direction{Files: sign(to.File - from.File)}, blocked: make([]int, len(obstacles))}
	if abs(to.Rank-from.Rank) > abs(to.File-from.File) {
		g.axis = Direction{Ranks: sign(to.Rank - from.Rank)}
	}
	for i, s := range obstacles {
		g.blocked[i] = g.along(s)
	}
	slices.Sort(g.blocked)
	return g
}

func (g *gapIndex) along(s Square) int { return s.File*g.axis.Files + s.Rank*g.axis.Ranks }

// clear reports whether no obstacle lies level with an area, or within a margin of that.
func (g *gapIndex) clear(a Area, margin int) bool {
	low, high := min(g.along(a.Min), g.along(a.Max)), max(g.along(a.Min), g.along(a.Max))
	i, _ := slices.BinarySearch(g.blocked, low-margin)
	return i == len(g.blocked) || g.blocked[i] > high+margin
}

// leap returns a distant square on a shortest open-board route to goal, such
// that no obstacle can lie on the way to it. A nil index never leaps.
func (g *gapIndex) leap(b Board, from, goal Square) (Square, bool) {
	if g == nil {
		return Square{}, false
	}
	here, end := g.along(from), g.along(goal)
	files, ranks, span := goal.File-from.File, goal.Rank-from.Rank, end-here
	if i, _ := slices.BinarySearch(g.blocked, here-leapMargin); i < len(g.blocked) {
		end = min(end, g.blocked[i])
	}
	length := end - here - 2*leapMargin
	if length < minLeap || 2*max(abs(files), abs(ranks)) > 3*span {
		return Square{}, false
	}
	onLine := Square{from.File + files*length/span, from.Rank + ranks*length/span}
	whole := b.openDistance(from, goal)
	// Landing on the line itself could use up every sideways move, and leave one route
	// for the next obstacle to block.
	const aside = 32
	for _, off := range []int{aside, -aside, 0} {
		aim := onLine.plus(Direction{g.axis.Ranks, g.axis.Files}, off)
		for s := range b.Window(Area{aim, aim}, leapMargin).Squares {
			if moves, ok := b.KnightDistance(from, s); ok && moves+b.openDistance(s, goal) == whole {
				return s, true
			}
		}
	}
	return Square{}, false
}
