package diagram

import (
	"image"
	"math"
)

// A grid says where a board's lines cross in a picture. It is a quadratic, so that it can follow a tilt or a curved page.
type grid struct {
	x, y [terms]float64
	// origin is the column and row, as they were counted in fitting, of the board's top left corner.
	origin image.Point
}

// terms is the number of terms in a grid's quadratic.
const terms = 6

func termsAt(column, row float64) [terms]float64 {
	return [terms]float64{1, column, row, column * row, column * column, row * row}
}

// at returns a place on the board, measured in squares from its top left corner.
func (g grid) at(column, row float64) (p point) {
	for i, term := range termsAt(column+float64(g.origin.X), row+float64(g.origin.Y)) {
		p.x, p.y = p.x+g.x[i]*term, p.y+g.y[i]*term
	}
	return p
}

func (g grid) squareSide() float64 {
	return (g.at(3.5, 4).distance(g.at(4.5, 4)) + g.at(4, 3.5).distance(g.at(4, 4.5))) / 2
}

// A corner is a place where four squares meet.
type corner struct {
	// index is its column and row, counted from the first corner that was found.
	index    image.Point
	at       point
	contrast float64
}

// fit finds the grid that passes nearest to some corners, by least squares. A penalty on its quadratic
// terms keeps it straight unless the corners clearly lie on a curve.
func fit(corners []corner) (g grid) {
	const stiffness, x, y = 20, terms, terms + 1
	var equations [terms][terms + 2]float64
	for _, c := range corners {
		t := termsAt(float64(c.index.X), float64(c.index.Y))
		for i := range terms {
			for j := range terms {
				equations[i][j] += t[i] * t[j]
			}
			equations[i][x], equations[i][y] = equations[i][x]+t[i]*c.at.x, equations[i][y]+t[i]*c.at.y
		}
	}
	for i, extra := range [terms]float64{1e-9, 1e-9, 1e-9, stiffness, stiffness, stiffness} {
		equations[i][i] += extra
	}
	for i := range terms {
		for other := range terms {
			if factor := equations[other][i] / equations[i][i]; other != i {
				for j := range equations[other] {
					equations[other][j] -= factor * equations[i][j]
				}
			}
		}
	}
	for i, e := range equations {
		g.x[i], g.y[i] = e[x]/e[i], e[y]/e[i]
	}
	return g
}

// isFlat reports whether the board is seen from straight above, or nearly so.
func (g grid) isFlat() bool {
	const mostTaper, mostStretch = 0.2, 0.3
	unlike := func(a, b float64) float64 { return math.Abs(math.Log(a / b)) }
	top, bottom := g.at(1, 1).distance(g.at(7, 1)), g.at(1, 7).distance(g.at(7, 7))
	left, right := g.at(1, 1).distance(g.at(1, 7)), g.at(7, 1).distance(g.at(7, 7))
	return unlike(top, bottom) < mostTaper && unlike(left, right) < mostTaper && unlike(top+bottom, left+right) < mostStretch
}
