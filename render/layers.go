package render

import (
	"image"
	"maps"
	"slices"
	"strconv"

	"boardsight/solver"
)

// draw paints the layers of a diagram from the board up.
func (g *grid) draw(c *canvas, d Diagram, p pose) {
	pieces := d.standing(p)
	g.drawBoard(c, d.language)
	if !d.Unlabelled {
		g.drawCoordinates(c)
	}
	g.drawHeat(c, d.Distances, distanceInks, pieces)
	g.drawHeat(c, d.Misses, missInks, pieces)
	g.drawMarks(c, d.Marks, LastMove, WhiteControls, BlackControls, Contested, RuledOut, Start, Selected, Capture, Target, Star, Warning, Reachable)
	g.drawRings(c, d.Strokes)
	g.drawObstacles(c, d.Obstacles)
	g.drawRays(c, d)
	// Arrows pass over the pieces that they jump, and under those that they join. A short arrow would be hidden by
	// those, so it is drawn on top.
	long, short := d.arrows(p.arrows, g.area)
	g.drawPieces(c, pieces, func(s solver.Square) bool { return !d.joins(s) })
	g.drawArrows(c, long, arrow, arrowHalo)
	g.drawPieces(c, pieces, d.joins)
	g.drawArrows(c, short, shortArrow, shortArrowHalo)
	g.drawRayEnds(c, d.Rays, d.language)
	g.drawMoveNumbers(c, d, p, pieces)
	g.drawCoveredDistances(c, d, pieces)
	g.drawCounts(c, d.Strokes, pieces)
	g.drawMarks(c, d.Marks, Right, Wrong)
	g.drawPieceInFlight(c, d, p)
	for _, s := range inOrder(d.Notes) {
		if g.area.Contains(s) {
			c.tag(d.Notes[s], g.centre(s).Sub(image.Pt(0, max(g.cell/2, tagHeight))), c.bounds, 0)
		}
	}
}

// inOrder fixes the order of drawing, and with it the palette and the bytes.
func inOrder[V any](bySquare map[solver.Square]V) []solver.Square {
	return slices.SortedFunc(maps.Keys(bySquare), solver.Square.Compare)
}

func (g *grid) drawPieces(c *canvas, pieces map[solver.Square]solver.Piece, chosen func(solver.Square) bool) {
	for _, s := range inOrder(pieces) {
		if g.area.Contains(s) && chosen(s) {
			c.piece(pieces[s], g.centre(s), g.cell)
		}
	}
}

func (g *grid) drawHeat(c *canvas, values map[solver.Square]int, scale []ink, pieces map[solver.Square]solver.Piece) {
	if len(values) == 0 {
		return
	}
	most := slices.Max(slices.Collect(maps.Values(values)))
	size := shrunk(strconv.Itoa(most), g.part(56), g.part(84))
	for s := range g.area.Squares {
		value := values[s]
		if value <= 0 {
			continue
		}
		fill, text := heatInk(scale, value, most)
		// A rim of the square's own colour keeps the board recognisable.
		c.fill(g.bounds(s).Inset(g.part(6)), fill)
		if _, occupied := pieces[s]; occupied {
			// A black piece would vanish on the dark end of the scale.
			c.fill(g.bounds(s).Inset(g.part(13)), lightSquare)
		} else {
			c.text(strconv.Itoa(value), g.centre(s), size, text)
		}
	}
}

// drawCoveredDistances gives a badge to each number that a piece or a target hides.
func (g *grid) drawCoveredDistances(c *canvas, d Diagram, pieces map[solver.Square]solver.Piece) {
	targets := d.marked(Target)
	for _, s := range inOrder(d.Distances) {
		switch _, occupied := pieces[s]; {
		case d.Distances[s] <= 0 || !g.area.Contains(s):
		case occupied:
			g.drawBadge(c, d.Distances[s], g.corner(s, 0), g.part(44), frameInk)
		case targets[s]:
			g.drawBadge(c, d.Distances[s], g.centre(s), g.part(62), targetInk)
		}
	}
}

func (g *grid) drawMarks(c *canvas, marks []Mark, kinds ...MarkKind) {
	for _, kind := range kinds {
		for _, m := range marks {
			if m.Kind == kind && g.area.Contains(m.Square) {
				g.drawMark(c, m)
			}
		}
	}
}

func (g *grid) drawMark(c *canvas, m Mark) {
	at := g.centre(m.Square)
	verdict := func(sign shape, i ink) {
		c.stamp(squareFrame.mask(g.cell), at, i)
		corner, size := g.corner(m.Square, 1), max(g.part(46), 16)
		c.stamp(disc.mask(size+4), corner, white)
		c.stamp(disc.mask(size), corner, i)
		c.stamp(sign.mask(size), corner, white)
	}
	// A rim of the square's own colour keeps the board recognisable.
	control := func(i ink) { c.fill(g.bounds(m.Square).Inset(g.part(4)), i) }
	switch m.Kind {
	case Start:
		c.stamp(wholeSquare.mask(g.cell), at, startInk)
		c.stamp(squareFrame.mask(g.cell), at, moveInk)
	case Selected:
		c.stamp(wholeSquare.mask(g.cell), at, translucent(selectedInk, 22))
		c.stamp(thickFrame.mask(g.cell), at, selectedInk)
	case Reachable:
		g.drawDot(c, m.Square)
	case Target:
		c.stamp(disc.mask(g.part(80)), at, translucent(white, 55))
		c.stamp(ring.mask(g.cell), at, targetInk)
		c.stamp(disc.mask(g.part(26)), at, targetInk)
	case Capture:
		c.stamp(corners.mask(g.cell), at, moveInk)
	case RuledOut:
		c.stamp(wholeSquare.mask(g.cell), at, translucent(dangerInk, 24))
		c.stamp(hatching.mask(g.cell), at, translucent(dangerInk, 50))
	case Star:
		c.stamp(star.mask(g.part(98)), at, frameInk)
		c.stamp(star.mask(g.part(82)), at, starInk)
	case LastMove:
		c.stamp(wholeSquare.mask(g.cell), at, translucent(starInk, 45))
	case Warning:
		c.stamp(disc.mask(g.part(90)), at, translucent(dangerInk, 30))
		c.stamp(wideRing.mask(g.cell), at, dangerInk)
	case WhiteControls:
		control(whiteControlInk)
		c.stamp(lowCorner.mask(g.cell), at, white)
	case BlackControls:
		control(blackControlInk)
		c.stamp(highCorner.mask(g.cell), at, black)
	case Contested:
		control(contestedInk)
		c.stamp(lowCorner.mask(g.cell), at, white)
		c.stamp(highCorner.mask(g.cell), at, black)
	case Right:
		verdict(tick, moveInk)
	case Wrong:
		verdict(cross, dangerInk)
	}
}

func (g *grid) drawDot(c *canvas, s solver.Square) {
	c.stamp(disc.mask(max(g.part(32), 12)), g.centre(s), moveInk)
}

func (g *grid) drawObstacles(c *canvas, obstacles []solver.Square) {
	for _, s := range obstacles {
		if g.area.Contains(s) {
			c.obstacle(g.centre(s), g.cell)
		}
	}
}

func (c *canvas) obstacle(centre image.Point, size int) {
	c.stamp(wall.mask(size), centre, mortarInk)
	c.stamp(bricks.mask(size), centre, brickInk)
}

// corner returns a point inside the nth corner of s, clockwise from top right.
func (g *grid) corner(s solver.Square, n int) image.Point {
	offsets := [4]image.Point{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}
	return g.centre(s).Add(offsets[n%4].Mul(g.part(27)))
}

func (g *grid) drawBadge(c *canvas, number int, at image.Point, size int, i ink) {
	size = max(size, 20)
	label := strconv.Itoa(number)
	c.stamp(disc.mask(size+max(size/10, 2)), at, white)
	c.stamp(disc.mask(size), at, i)
	c.text(label, at, shrunk(label, size*72/100, size*84/100), white)
}
