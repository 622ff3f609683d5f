package render

import (
	"math"
	"slices"

	"boardsight/solver"
)

// drawArrows draws the attacks and the first moves of the route, where a move is
// red if the piece could not make it or if it ends the route on a mistake.
func (g *grid) drawArrows(c *canvas, d Diagram, moves int) {
	g.drawAttacks(c, d, d.Attacks, moveInk)
	g.drawAttacks(c, d, d.Threats, dangerInk)
	walker, ok := d.walker()
	if !ok {
		walker.Role = solver.Knight // a route with no piece on its start has always been a knight's
	}
	for n := 1; n <= moves; n++ {
		from, to, i := d.Route[n-1], d.Route[n], moveInk
		if !walker.CanMove(from, to) || n == len(d.Route)-1 && slices.Contains(d.Marks, Mark{to, Wrong}) {
			i = dangerInk
		} else if g.area.Contains(from) && g.area.Contains(to) && (len(d.Pieces) > 2 || mayCrossEarlier(d.Route, n)) {
			// An outline keeps it apart from the arrows and pieces under it.
			g.drawArrow(c, arrowHalo, from, to, white)
		}
		g.drawArrow(c, arrow, from, to, i)
	}
}

func (g *grid) drawAttacks(c *canvas, d Diagram, attacks []Attack, i ink) {
	for _, a := range attacks {
		if len(d.Pieces) > 3 {
			g.drawArrow(c, arrowHalo, a.From, a.To, white)
		}
		g.drawArrow(c, arrow, a.From, a.To, i)
	}
}

// joins reports whether an arrow starts or ends on s, or is about the piece there.
func (d Diagram) joins(s solver.Square) bool {
	touches := func(a Attack) bool { return a.From == s || a.To == s }
	return slices.Contains(d.Route, s) || slices.ContainsFunc(d.Attacks, touches) || slices.ContainsFunc(d.Threats, touches) ||
		slices.Contains(d.Marks, Mark{s, Warning})
}

// mayCrossEarlier reports whether move n of route passes close to one of the
// moves before the last.
func mayCrossEarlier(route []solver.Square, n int) bool {
	middle := func(n int) vec { return lerp(placeOf(route[n-1]), placeOf(route[n]), 0.5) }
	length := func(n int) float64 { return placeOf(route[n]).minus(placeOf(route[n-1])).length() }
	for earlier := 1; earlier < n-1; earlier++ {
		if middle(n).minus(middle(earlier)).length() < (length(n)+length(earlier))/3 {
			return true
		}
	}
	return false
}

func (g *grid) drawArrow(c *canvas, s shape, from, to solver.Square, i ink) {
	if from != to && g.area.Contains(from) && g.area.Contains(to) {
		c.stamp(s.toward(g.cell, g.heading(from, to)), g.centre(from), i)
	}
}

// drawMoveNumbers numbers the square that each arrow lands on: in the middle
// where that is free, otherwise in the next corner.
func (g *grid) drawMoveNumbers(c *canvas, d Diagram, p pose, pieces map[solver.Square]solver.Piece) {
	targets, stars := d.marked(Target), d.marked(Star)
	visits := make(map[solver.Square]int)
	for n := 1; n <= p.arrows; n++ {
		s := d.Route[n]
		if !g.area.Contains(s) {
			continue
		}
		i := moveInk
		if targets[s] {
			i = targetInk
		}
		slot := visits[s]
		visits[s]++
		if _, occupied := pieces[s]; occupied || stars[s] {
			slot++
		}
		if slot == 0 {
			g.drawBadge(c, n, g.centre(s), g.part(50), i)
		} else {
			// The tick or cross of a verdict has the second corner.
			g.drawBadge(c, n, g.corner(s, 5-slot%4), g.part(40), i)
		}
	}
}

func (g *grid) drawPieceInFlight(c *canvas, d Diagram, p pose) {
	whole, part := math.Modf(p.at)
	if walker, ok := d.walker(); ok && part > 0 {
		from, to := g.centre(d.Route[int(whole)]), g.centre(d.Route[int(whole)+1])
		c.piece(walker, lerp(vecOf(from), vecOf(to), part).point(), g.cell)
	}
}
