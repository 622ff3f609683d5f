package solver

import (
	"context"
	"slices"

	"boardsight/internal/effort"
)

// A terrain is a position reduced to where a knight may land, with the limits
// of one search.
type terrain struct {
	ctx       context.Context
	limit     int
	board     Board
	obstacles []Square
	walls     squareSet
	// barred holds the pieces and the unsafe squares.
	barred squareSet
	// descended counts the squares of all the descents so far.
	descended int
}

// newTerrain bars every piece and unsafe square but the given ends.
func newTerrain(ctx context.Context, k KnightSearch, unsafe map[Square][]Square, ends ...Square) *terrain {
	var barred []Square
	for s := range k.Position.Pieces {
		barred = append(barred, s)
	}
	for s := range unsafe {
		barred = append(barred, s)
	}
	barred = slices.DeleteFunc(barred, func(s Square) bool { return slices.Contains(ends, s) })
	limit := k.Limit
	if limit <= 0 {
		limit = DefaultSearchLimit
	}
	return &terrain{
		ctx: ctx, limit: limit, board: k.Position.Board, obstacles: k.Position.Obstacles,
		walls: newSquareSet(k.Position.Obstacles), barred: newSquareSet(barred),
	}
}

func (t *terrain) free(s Square) bool {
	return t.board.Contains(s) && !t.walls.has(s) && !t.barred.has(s)
}

// check reports why a search that has left this trail must stop. A long thin
// trail fills little of each tile, so its memory has a limit too.
func (t *terrain) check(tr *trail) error {
	if tr.visited > t.limit || len(tr.tiles) > 16+t.limit/24 {
		return ErrSearchLimit
	}
	return t.report(tr)
}

// report is the checkpoint of a search. It spends one step for each square that a trail has visited since it was last
// reported.
func (t *terrain) report(tr *trail) error {
	gained := tr.visited - tr.reported
	tr.reported = tr.visited
	return effort.Spend(t.ctx, gained)
}

// A flood is a breadth-first search: rim holds the squares that are exactly
// radius moves from origin.
type flood struct {
	*terrain
	trail  *trail
	side   side
	origin Square
	rim    []Square
	radius int
}

func (t *terrain) newFlood(tr *trail, by side, origin Square) *flood {
	tr.set(tr.at(origin), by, settled)
	return &flood{terrain: t, trail: tr, side: by, origin: origin, rim: []Square{origin}}
}

// grow advances the rim by one move, onto the squares that keep accepts, or
// onto all if it is nil.
func (f *flood) grow(keep func(Square) bool) {
	next := make([]Square, 0, len(f.rim)+32)
	for _, from := range f.rim {
		for i, move := range knightMoves {
			s := from.plus(move, 1)
			if !f.free(s) {
				continue
			}
			if cell := f.trail.at(s); cell[f.side] == 0 && (keep == nil || keep(s)) {
				f.trail.set(cell, f.side, settled|mark(i))
				next = append(next, s)
			}
		}
	}
	f.rim = next
	f.radius++
}

// meeting returns a square of the rim that the other side has reached.
func (f *flood) meeting() (Square, bool) {
	for _, s := range f.rim {
		if f.trail.at(s)[1-f.side] != 0 {
			return s, true
		}
	}
	return Square{}, false
}

func (f *flood) pathTo(s Square) []Square { return f.trail.pathTo(s, f.side, f.origin) }

// movesToward returns the eight squares a knight's move from s, those nearest
// to goal as the crow flies first. Routes that try them in this order look
// natural, and keep away from the fringe where one obstacle is a dead end.
func movesToward(s, goal Square) [8]Square {
	var squares [8]Square
	for i, move := range knightMoves {
		next := s.plus(move, 1)
		for ; i > 0 && squares[i-1].gapSquared(goal) > next.gapSquared(goal); i-- {
			squares[i] = squares[i-1]
		}
		squares[i] = next
	}
	return squares
}
