package diagram

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"boardsight/internal/effort"
)

// innerLines is how many lines part a board's squares, each way.
const innerLines = 7

// A pattern is a stretch of alternating squares. It may be a board, a part of one, or something else.
type pattern struct {
	grid
	// inside holds the corners within the block of eight by eight squares that fits best. outside counts the other corners.
	inside  []corner
	outside int
}

// findBoards returns the whole boards in a picture. If there are none, its error says why.
func (s *shades) findBoards(ctx context.Context) (boards []pattern, err error) {
	const mostTraced, fewestCorners, stepsToTrace = 120, 12, 3000
	seeds, err := s.seeds(ctx)
	var patterns []pattern
	for traced := 0; err == nil && len(seeds) > 0 && traced < mostTraced; traced++ {
		from, corners := seeds[0], s.trace(seeds[0])
		seeds = slices.DeleteFunc(seeds[1:], func(other seed) bool {
			const alike = 1.25
			near := func(c corner) bool { return c.at.distance(other.at) < from.side/3 }
			return other.side < from.side*alike && from.side < other.side*alike && (near(corner{at: from.at}) || len(corners) >= fewestCorners && slices.ContainsFunc(corners, near))
		})
		if len(corners) >= fewestCorners {
			patterns = append(patterns, frame(corners))
		}
		err = effort.Spend(ctx, stepsToTrace)
	}
	if err != nil {
		return nil, err
	}
	if len(patterns) == 0 {
		return nil, NoBoard
	}
	slices.SortStableFunc(patterns, func(a, b pattern) int { return cmp.Compare(len(b.inside), len(a.inside)) })
	for _, p := range patterns {
		overlaps := func(b pattern) bool { return b.at(4, 4).distance(p.at(4, 4)) < 3.5*(b.squareSide()+p.squareSide()) }
		if s.faultIn(p) == nil && !slices.ContainsFunc(boards, overlaps) {
			boards = append(boards, p)
		}
	}
	if len(boards) == 0 {
		return nil, s.faultIn(patterns[0])
	}
	return boards, nil
}

// trace follows the squares outwards from a seed, ring by ring, and fits the grid afresh after each.
func (s *shades) trace(from seed) (corners []corner) {
	const rings = 9
	g := grid{x: [terms]float64{from.at.x, from.side}, y: [terms]float64{from.at.y, 0, from.side}}
	for ring := 1; ring <= rings; ring++ {
		before := len(corners)
		for row := -ring; row <= ring; row++ {
			for column := -ring; column <= ring; column++ {
				index := image.Pt(column, row)
				beside := func(c corner) bool { return c.index.Sub(index).In(image.Rect(-1, -1, 2, 2)) }
				known := func(c corner) bool { return c.index == index }
				if ring == 1 || slices.ContainsFunc(corners[:before], beside) && !slices.ContainsFunc(corners, known) {
					if c, found := s.cornerNear(g, index, from); found {
						corners = append(corners, c)
					}
				}
			}
		}
		if len(corners) == before || len(corners) < terms {
			break
		}
		g = fit(corners)
	}
	return corners
}

// cornerNear looks for a corner where the grid expects one.
func (s *shades) cornerNear(g grid, index image.Point, from seed) (c corner, found bool) {
	sign := math.Copysign(1, from.contrast) * float64(1-2*((index.X+index.Y)&1))
	expected, reach := g.at(float64(index.X), float64(index.Y)), reachFor(from.side)
	// The search narrows down on the sharpest place, so that large squares take no longer than small ones.
	best, sharpest := image.Pt(int(math.Round(expected.x)), int(math.Round(expected.y))), 0.0
	for step := max(reach/3, 1); step > 0; step /= 3 {
		middle := best
		for n := range 25 {
			p := middle.Add(image.Pt(n%5-2, n/5-2).Mul(step))
			if falling, plain := s.cornerAt(p.X, p.Y, reach); sign*plain > 0 && sign*(falling+plain) > sharpest {
				best, sharpest, c.contrast = p, sign*(falling+plain), sign*plain
			}
		}
	}
	c.index, c.at = index, point{float64(best.X), float64(best.Y)}
	return c, c.contrast >= max(faintest, math.Abs(from.contrast)/4)
}

// frame finds the eight by eight squares among some corners.
func frame(corners []corner) (p pattern) {
	const reach = 10
	best := 0.0
	for n := range 4 * reach * reach {
		origin := image.Pt(n%(2*reach)-reach, n/(2*reach)-reach)
		window := image.Rect(1, 1, 1+innerLines, 1+innerLines).Add(origin)
		total := 0.0
		for _, c := range corners {
			if c.index.In(window) {
				total += math.Sqrt(c.contrast)
			}
		}
		if total > best {
			best, p.origin = total, origin
			p.inside = slices.DeleteFunc(slices.Clone(corners), func(c corner) bool { return !c.index.In(window) })
		}
	}
	// A piece or an arrow can drag a corner aside, so the grid is fitted again without the strays.
	rough := fit(p.inside)
	stray := func(c corner) float64 { return c.at.distance(rough.at(float64(c.index.X), float64(c.index.Y))) }
	slices.SortStableFunc(p.inside, func(a, b corner) int { return cmp.Compare(stray(a), stray(b)) })
	fine := fit(p.inside[:len(p.inside)*4/5])
	p.x, p.y, p.outside = fine.x, fine.y, len(corners)-len(p.inside)
	return p
}

// faultIn says why a pattern is not a whole board. It returns nil if it is one.
func (s *shades) faultIn(p pattern) error {
	const fewestCorners, fewestOnALine, mostOutside, mostCutOff = 28, 2, 12, 0.3
	var inColumn, inRow [innerLines]int
	for _, c := range p.inside {
		inColumn[c.index.X-p.origin.X-1]++
		inRow[c.index.Y-p.origin.Y-1]++
	}
	cutOff := slices.ContainsFunc([]point{p.at(4, mostCutOff), p.at(4, 8-mostCutOff), p.at(mostCutOff, 4), p.at(8-mostCutOff, 4)}, func(edge point) bool {
		return edge.x < 0 || edge.y < 0 || edge.x > float64(s.width) || edge.y > float64(s.height)
	})
	switch {
	case !p.isFlat():
		return RealBoard
	case p.outside > mostOutside:
		return LargerBoard
	case cutOff || len(p.inside) < fewestCorners || min(inColumn[0], inColumn[innerLines-1], inRow[0], inRow[innerLines-1]) < fewestOnALine:
		return PartOfABoard
	}
	return nil
}
