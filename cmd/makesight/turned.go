package main

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/solver"
)

// turnedPiece makes up a piece in the usual style, as SVG on a square of side 100. No two are alike,
// so the network must learn what makes a bishop a bishop, and not one drawing of it.
func turnedPiece(role solver.Role, r dice) string {
	l := lathe{dice: r, waist: r.between(15, 25)}
	map[solver.Role]func(){
		solver.King: l.king, solver.Queen: l.queen, solver.Rook: l.rook, solver.Bishop: l.bishop, solver.Knight: l.knight, solver.Pawn: l.pawn,
	}[role]()
	return `<g fill="white" stroke="black" stroke-width="2.6" stroke-linejoin="round">` + l.svg.String() + "</g>"
}

// A lathe draws the parts of a piece, from the back to the front. Its x is measured from the middle.
type lathe struct {
	dice
	svg strings.Builder
	// waist is half the width at which a piece meets its base.
	waist float32
}

// A knot is a point on an outline. The outline passes through a corner, and only bends towards any other.
type knot struct {
	x, y   float32
	corner bool
}

func corner(x, y float32) knot { return knot{x, y, true} }
func bend(x, y float32) knot   { return knot{x, y, false} }

func (l *lathe) outline(knots ...knot) {
	path := fmt.Sprintf("M%.1f %.1f", 50+knots[0].x, knots[0].y)
	for i := 1; i < len(knots); i++ {
		k, to := knots[i], knots[(i+1)%len(knots)]
		if k.corner {
			to = k
		} else if !to.corner {
			to.x, to.y = (k.x+to.x)/2, (k.y+to.y)/2
		}
		path += fmt.Sprintf("Q%.1f %.1f %.1f %.1f", 50+k.x, k.y, 50+to.x, to.y)
	}
	l.svg.WriteString(`<path d="` + path + `Z"/>`)
}

// turn draws an outline from its right half.
func (l *lathe) turn(half ...knot) {
	whole := slices.Clone(half)
	for _, k := range slices.Backward(half) {
		whole = append(whole, knot{-k.x, k.y, k.corner})
	}
	l.outline(whole...)
}

func (l *lathe) ball(x, y, radius float32) {
	fmt.Fprintf(&l.svg, `<circle cx="%.1f" cy="%.1f" r="%.1f"/>`, 50+x, y, radius)
}

func (l *lathe) band(top, bottom, reach float32) {
	l.turn(corner(reach-l.between(0, 6), top), bend(reach, top), corner(reach, bottom))
}

func (l *lathe) cross(top, bottom, reach, thickness float32) {
	arm := top + reach - thickness
	l.turn(corner(thickness, top), corner(thickness, arm), corner(reach, arm), corner(reach, arm+2*thickness), corner(thickness, arm+2*thickness), corner(thickness, bottom))
}

func (l *lathe) base() {
	reach := l.waist + l.between(0, 13)
	if l.chance(0.4) {
		l.band(l.between(70, 76), 84, l.waist+l.between(0, 3))
	}
	l.band(l.between(78, 84), 93, reach)
}

func (l *lathe) pawn() {
	neck, radius, foot := l.between(4, 10), l.between(7, 17), l.between(20, 36)
	switch l.IntN(4) {
	case 0, 1:
		l.turn(corner(neck, 38), bend(neck, l.between(52, 72)), bend(foot, l.between(62, 82)), corner(foot, 93))
	case 2:
		// This one is a bell on a stalk.
		l.turn(corner(neck, 38), corner(neck, l.between(54, 64)), bend(foot, l.between(62, 74)), corner(foot, 93))
	default:
		l.waist = l.between(10, 22)
		l.turn(corner(neck, 38), bend(neck+l.between(0, 5), 68), corner(l.waist, 84))
		l.base()
	}
	switch top, reach := l.between(38, 44), l.between(13, 28); l.IntN(6) {
	case 0:
		l.ball(0, 46, l.between(12, 19))
		radius = l.between(7, 12)
	case 1, 2:
		l.band(top, top+l.between(5, 12), reach)
	case 3, 4:
		l.turn(corner(neck, top-l.between(0, 5)), corner(reach, top+l.between(3, 10)), corner(neck, top+l.between(8, 14)))
	}
	l.ball(0, 41-radius-l.between(0, 3), radius)
}

func (l *lathe) rook() {
	top, neck, eaves := l.between(20, 30), l.waist-l.between(0, 6), l.between(27, 38)
	l.turn(corner(neck, eaves), corner(l.waist, 84))
	teeth, depth := oneOf(l.dice, 3, 3, 3, 4), l.between(6, 13)
	gap := l.between(4, 9)
	tooth := (2*top - gap*float32(teeth-1)) / float32(teeth)
	knots := []knot{corner(-neck, eaves+l.between(0, 7)), corner(-top, eaves-2)}
	for n := range teeth {
		left := -top + float32(n)*(tooth+gap)
		if knots = append(knots, corner(left, 12), corner(left+tooth, 12)); n < teeth-1 {
			knots = append(knots, corner(left+tooth, 12+depth), corner(left+tooth+gap, 12+depth))
		}
	}
	l.outline(append(knots, corner(top, eaves-2), corner(neck, knots[0].y))...)
	l.base()
}

func (l *lathe) bishop() {
	belly, chin, ribbon := l.between(20, 34), l.between(56, 82), l.chance(0.45)
	if ribbon {
		chin = l.between(58, 68)
		reach := l.between(30, 42)
		l.turn(corner(4, 70), bend(8, 84), bend(reach-8, l.between(76, 84)), corner(reach, 86), corner(reach-4, 93), bend(reach-12, 88), bend(8, 95), corner(0, 85))
		l.band(chin-3, 77, l.between(13, 18))
	} else {
		l.turn(corner(9, chin-5), corner(l.waist-4, 84))
	}
	l.turn(corner(0, 15), bend(belly, l.between(34, 52)), bend(belly*l.between(0.7, 0.9), chin-6), corner(l.between(10, 16), chin))
	l.ball(0, 13, l.between(4, 8))
	if l.chance(0.45) {
		l.cross(32, 52, l.between(6, 10), 1)
	} else {
		side, width := oneOf[float32](l.dice, 1, 1, -1), l.between(1, 5)
		l.outline(corner(side*5, 22), corner(side*(5+width), 22+width), corner(side*(width-3), 50), corner(side*-3, 50))
	}
	if !ribbon {
		l.base()
	}
}

func (l *lathe) queen() {
	points, reach, dip, hem := oneOf(l.dice, 4, 4, 5, 5, 5), l.between(28, 42), l.between(42, 60), l.between(70, 82)
	droop, radius, tall := l.between(4, 20), l.between(3, 8), l.chance(0.15)
	if tall {
		l.turn(corner(8, 40), bend(8, 70), corner(l.waist, 84))
		reach, dip, hem, droop, radius = l.between(18, 26), 27, 46, droop/2, radius/2
	}
	foot := min(l.waist, reach/1.6)
	knots := []knot{corner(-foot, hem)}
	for n := range points {
		across := 2*float32(n)/float32(points-1) - 1
		if knots = append(knots, corner(reach*across, 13+droop*across*across)); n < points-1 {
			knots = append(knots, corner(0.75*reach*(across+1/float32(points-1)), dip))
		}
	}
	l.band(hem-4, min(hem+14, 84), foot)
	l.outline(append(knots, corner(foot, hem))...)
	for n := 1; n < len(knots); n += 2 {
		l.ball(knots[n].x, knots[n].y, radius)
	}
	if l.chance(0.5) {
		l.band(hem, 90, foot+2)
		l.band(hem+(90-hem)/2, 91, foot+4)
	} else {
		l.base()
	}
}

func (l *lathe) king() {
	l.cross(4, 40, l.between(7, 13), l.between(1.5, 5))
	if l.chance(0.2) {
		l.turn(corner(8, 45), bend(8, 70), corner(l.waist, 84))
		l.turn(corner(0, 24), corner(l.between(16, 24), 29), corner(11, 48))
		l.band(47, 54, 17)
		l.base()
		return
	}
	reach, shoulder, hem := l.between(38, 50), l.between(20, 34), l.between(70, 82)
	dome := func() { l.turn(corner(0, 22), bend(l.between(10, 17), 24), corner(3, 60)) }
	behind := l.chance(0.6)
	if behind {
		dome()
	}
	l.band(hem-4, 86, l.waist)
	l.turn(corner(0, l.between(36, 54)), bend(reach*0.4, shoulder), bend(reach, shoulder+l.between(2, 10)), bend(reach*0.9, 58), corner(l.waist, hem))
	if l.chance(0.6) {
		size := l.between(0.45, 0.7)
		for _, side := range []float32{1, -1} {
			l.outline(corner(side*6, 65), bend(side*6, 42), bend(side*reach*size, 38), bend(side*reach*size, 56), corner(side*13, 65))
		}
	}
	if !behind && l.chance(0.5) {
		dome()
	}
	l.base()
}

func (l *lathe) knight() {
	knots := []knot{
		corner(-22, 86), bend(-22, 70), bend(0, 60), corner(0, 44), bend(-12, 52), corner(-24, 62), bend(-36, 62), corner(-38, 50),
		bend(-26, 34), corner(-20, 22), corner(-18, 8), corner(-6, 17), bend(24, 16), bend(36, 50), corner(30, 86),
	}
	lift := l.between(-4, 9)
	for i := 1; i < len(knots)-1; i++ {
		knots[i].x += l.within(3.5)
		knots[i].y += l.within(3.5) + lift*min(knots[i].x, 0)/38
	}
	l.outline(knots...)
	l.ball(-15, 32, 1.5)
	if l.chance(0.6) {
		l.waist = 25
		l.base()
	}
}
