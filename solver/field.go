package solver

import (
	"context"
	"slices"

	"boardsight/internal/effort"
)

// A cell is what a square is to a piece that moves along lines.
type cell uint8

const (
	blocked  cell = iota // an obstacle, the edge, or a piece that cannot be taken
	vacant               // it may stop here, or go on
	passOnly             // it may only slide over
	lastStop             // it may capture here, which ends the route
)

const (
	unreached = -1
	// noSquare is the index of a corner of the border.
	noSquare = 0
)

// A field is a whole board in one array, inside a border of blocked cells.
type field struct {
	width int
	cells []cell
	// steps are the piece's directions, as differences of index.
	steps  []int
	slides bool
	// moves is each square's distance from where the search began.
	moves []int32
}

// newField makes the given ends vacant, whatever attacks them or stands there.
// If there is no target among them, any capture may end a route.
func (s Search) newField(unsafe map[Square][]Square, ends ...Square) (*field, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	p := s.Position
	f := &field{width: p.Board.files + 2}
	f.cells = make([]cell, f.width*(p.Board.ranks+2))
	f.moves = slices.Repeat([]int32{unreached}, len(f.cells))
	directions, slides := Piece{Role: s.Role}.attackSteps()
	for _, d := range directions {
		f.steps = append(f.steps, d.Ranks*f.width+d.Files)
	}
	f.slides = slides

	for square := range p.Board.Area().Squares {
		f.cells[f.index(square)] = vacant
	}
	for square := range unsafe {
		f.cells[f.index(square)] = passOnly
	}
	for square := range p.Pieces {
		switch {
		case !p.Board.Contains(square):
		case p.MayCapture(square) && unsafe[square] == nil && len(ends) == 1:
			f.cells[f.index(square)] = lastStop
		default:
			f.cells[f.index(square)] = blocked
		}
	}
	for _, end := range ends {
		if slices.Contains(p.Obstacles, end) {
			return nil, squareError(end, "is an obstacle")
		}
		f.cells[f.index(end)] = vacant
	}
	for _, square := range p.Obstacles {
		if p.Board.Contains(square) {
			f.cells[f.index(square)] = blocked
		}
	}
	return f, nil
}

func (f *field) index(s Square) int  { return s.Rank*f.width + s.File }
func (f *field) square(i int) Square { return Square{i % f.width, i / f.width} }

// spread is a breadth-first search from origin, until it has dealt with all the
// squares that are nearer than goal.
//
// A slide ends at a square that is no further from the origin than the one it
// left, since that square covers the rest of the line itself. So each square is
// crossed only a few times, and the time is linear in the board.
func (f *field) spread(ctx context.Context, origin, goal int) error {
	const stepsPerReport = 4096
	f.moves[origin] = 0
	queue := append(make([]int32, 0, len(f.cells)), int32(origin))
	for next := 0; next < len(queue); next++ {
		from := int(queue[next])
		moves := f.moves[from]
		if moves == f.moves[goal] {
			break
		}
		if next%stepsPerReport == 0 {
			if err := effort.Spend(ctx, min(len(f.cells), stepsPerReport)); err != nil {
				return err
			}
		}
		for _, step := range f.steps {
			for i := from + step; f.cells[i] != blocked && (f.moves[i] == unreached || f.moves[i] > moves); i += step {
				if f.moves[i] == unreached && f.cells[i] != passOnly {
					f.moves[i] = moves + 1
					if f.cells[i] == vacant {
						queue = append(queue, int32(i))
					}
				}
				if !f.slides || f.cells[i] == lastStop {
					break
				}
			}
		}
	}
	return nil
}

// along calls visit for each square that one move from a square could cross, in
// the direction of step.
func (f *field) along(from, step int, visit func(i int)) {
	for i := from + step; f.cells[i] != blocked; i += step {
		visit(i)
		if !f.slides {
			return
		}
	}
}

// path follows falling distances to the target. Of the squares that it could
// go to next, it takes the first that choose accepts, trying those nearest the
// target as the crow flies first: such routes look natural.
func (f *field) path(from int, target Square, choose func(next int) bool) []Square {
	path := []Square{f.square(from)}
	var options []int
	for f.moves[from] > 0 {
		options = options[:0]
		for _, step := range f.steps {
			f.along(from, step, func(i int) {
				if f.moves[i] == f.moves[from]-1 {
					options = append(options, i)
				}
			})
		}
		slices.SortStableFunc(options, func(a, b int) int { return f.square(a).gapSquared(target) - f.square(b).gapSquared(target) })
		from = options[slices.IndexFunc(options, choose)]
		path = append(path, f.square(from))
	}
	return path
}
