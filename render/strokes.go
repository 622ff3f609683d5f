package render

import (
	"slices"

	"boardsight/solver"
)

// A Stroke is an arrow that a person has drawn, or a ring if it begins and ends on one square.
type Stroke struct {
	Attack
	Pen Pen
	// Count, if above zero, is written on the arrow.
	Count int
}

// A Pen is the colour of a [Stroke]. What that means is up to whoever drew it.
type Pen uint8

// The pens.
const (
	GreenPen Pen = iota
	RedPen
	YellowPen
	BluePen
)

func (p Pen) ink() ink {
	inks := [...]ink{GreenPen: moveInk, RedPen: dangerInk, YellowPen: amberInk, BluePen: targetInk}
	return inks[int(p)%len(inks)]
}

func (s Stroke) isRing() bool { return s.From == s.To }

func (g *grid) drawRings(c *canvas, strokes []Stroke) {
	for _, s := range strokes {
		if s.isRing() && g.area.Contains(s.To) {
			c.stamp(disc.mask(g.part(98)), g.centre(s.To), translucent(white, 60))
			c.stamp(wideRing.mask(g.cell), g.centre(s.To), s.Pen.ink())
		}
	}
}

// drawCounts writes each count at its arrow's tip. If several arrows end on one square, their counts stand further back.
func (g *grid) drawCounts(c *canvas, strokes []Stroke, pieces map[solver.Square]solver.Piece) {
	for _, s := range strokes {
		if s.Count <= 0 || !g.area.Contains(s.From) || !g.area.Contains(s.To) {
			continue
		}
		at := vecOf(g.centre(s.To))
		back := vecOf(g.centre(s.From)).minus(at).unit()
		_, covered := pieces[s.To]
		if covered || slices.ContainsFunc(strokes, func(other Stroke) bool { return other.To == s.To && other.From != s.From && other.Count > 0 }) {
			at = at.plus(back.times(float64(g.part(50))))
		}
		g.drawBadge(c, s.Count, at.point(), g.part(52), s.Pen.ink())
	}
}
