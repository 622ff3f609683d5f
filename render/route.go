package render

import (
	"math"
	"slices"

	"boardsight/solver"
)

// A pointer is an arrow that is to be drawn.
type pointer struct {
	Attack
	ink ink
	// outlined is set if it needs an outline to keep it apart from the arrows and pieces under it.
	outlined bool
}

// arrows returns the attacks, the strokes and the first moves of the route. A move is red if the piece could not make
// it, or if it ends the route on a mistake. The short arrows are those between neighbouring squares.
func (d Diagram) arrows(moves int, within solver.Area) (long, short []pointer) {
	add := func(a Attack, i ink, outlined bool) {
		if isShort(a.From, a.To) {
			short = append(short, pointer{a, i, true})
		} else {
			long = append(long, pointer{a, i, outlined})
		}
	}
	for _, a := range d.Attacks {
		add(a, moveInk, len(d.Pieces) > 3)
	}
	for _, a := range d.Threats {
		add(a, dangerInk, len(d.Pieces) > 3)
	}
	for _, s := range d.Strokes {
		if !s.isRing() {
			add(s.Attack, s.Pen.ink(), true)
		}
	}
	walker, ok := d.walker()
	if !ok {
		walker.Role = solver.Knight // a route with no piece on its start has always been a knight's
	}
	for n := 1; n <= moves; n++ {
		move := Attack{d.Route[n-1], d.Route[n]}
		if !within.Contains(move.From) || !within.Contains(move.To) {
			continue
		}
		if !walker.CanMove(move.From, move.To) || n == len(d.Route)-1 && slices.Contains(d.Marks, Mark{move.To, Wrong}) {
			add(move, dangerInk, false)
		} else {
			add(move, moveInk, len(d.Pieces) > 2 || mayCrossEarlier(d.Route, n))
		}
	}
	return long, short
}

func isShort(from, to solver.Square) bool { return solver.Piece{Role: solver.King}.CanMove(from, to) }

func (g *grid) drawArrows(c *canvas, arrows []pointer, body, outline shape) {
	for _, a := range arrows {
		if a.outlined {
			g.drawArrow(c, outline, a.From, a.To, white)
		}
		g.drawArrow(c, body, a.From, a.To, a.ink)
	}
}

// joins reports whether an arrow starts or ends on s, or is about the piece there.
func (d Diagram) joins(s solver.Square) bool {
	touches := func(a Attack) bool { return a.From == s || a.To == s }
	return slices.Contains(d.Route, s) || slices.ContainsFunc(d.Attacks, touches) || slices.ContainsFunc(d.Threats, touches) ||
		slices.ContainsFunc(d.Strokes, func(drawn Stroke) bool { return touches(drawn.Attack) }) || slices.Contains(d.Marks, Mark{s, Warning})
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
		switch {
		case slot == 0 && isShort(d.Route[n-1], s):
			g.drawBadge(c, n, g.centre(s), g.part(42), i) // smaller, to leave room for the arrow
		case slot == 0:
			g.drawBadge(c, n, g.centre(s), g.part(50), i)
		default:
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
