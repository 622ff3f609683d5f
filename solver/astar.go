package solver

import "slices"

// searchBothWays runs A* from each end in turn, guided by the open-board
// distance, until either arrives or runs out of squares. Whichever end has the
// easier time decides.
func (t *terrain) searchBothWays(from, to Square) (walk, error) {
	const turn = 256
	tr := newTrail()
	probes := [2]*probe{t.newProbe(tr, forward, from, to), t.newProbe(tr, backward, to, from)}
	for {
		for _, p := range probes {
			for range turn {
				if tr.at(p.goal)[p.side]&settled != 0 {
					path := tr.pathTo(p.goal, p.side, p.origin)
					if p.side == backward {
						slices.Reverse(path)
					}
					return wholeWalk(path), nil
				}
				if !p.step() {
					return walk{}, nil
				}
			}
		}
		if err := t.check(tr); err != nil {
			return walk{}, err
		}
	}
}

// A point is a Square in half the memory.
type point struct{ file, rank int32 }

func pointOf(s Square) point { return point{int32(s.File), int32(s.Rank)} }

func (p point) square() Square { return Square{int(p.file), int(p.rank)} }

// A probe is A* in one direction. A knight changes colour with each move, so a
// move either keeps the estimated total or adds two. Two stacks therefore do
// the work of a priority queue.
type probe struct {
	*terrain
	trail        *trail
	side         side
	origin, goal Square
	now, later   []point
}

func (t *terrain) newProbe(tr *trail, by side, origin, goal Square) *probe {
	tr.set(tr.at(origin), by, settled)
	return &probe{terrain: t, trail: tr, side: by, origin: origin, goal: goal, now: []point{pointOf(origin)}}
}

// step does one unit of work, and reports false if none is left.
func (p *probe) step() bool {
	if len(p.now) == 0 {
		return p.raiseEstimate()
	}
	from := p.now[len(p.now)-1].square()
	p.now = p.now[:len(p.now)-1]
	left := p.board.openDistance(from, p.goal)
	for i, move := range knightMoves {
		s := from.plus(move, 1)
		if !p.free(s) {
			continue
		}
		switch cell := p.trail.at(s); {
		case cell[p.side]&settled != 0:
		case p.board.openDistance(s, p.goal) < left:
			p.trail.set(cell, p.side, settled|mark(i))
			p.now = append(p.now, pointOf(s))
		case cell[p.side] == 0:
			p.trail.set(cell, p.side, queued|mark(i))
			p.later = append(p.later, pointOf(s))
		}
	}
	return true
}

// raiseEstimate accepts a total two moves longer, which settles every square
// that is still waiting.
func (p *probe) raiseEstimate() bool {
	waiting := p.later[:0]
	for _, at := range p.later {
		if m := &p.trail.at(at.square())[p.side]; *m&settled == 0 {
			*m |= settled
			waiting = append(waiting, at)
		}
	}
	p.now, p.later = waiting, p.now
	return len(p.now) > 0
}
