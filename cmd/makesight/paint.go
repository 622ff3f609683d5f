package main

import (
	"math"
	"slices"

	"boardsight/internal/chess/diagram/sight"
	"boardsight/solver"
)

// paint makes one sample.
func (a *art) paint(r dice) sample {
	off := oneOf[float32](r, 0.02, 0.05, 0.09)
	c := &canvas{dice: r, shiftX: r.within(off), shiftY: r.within(off), turn: r.within(off / 2), zoom: 1 + r.within(off)}
	if r.chance(0.1) {
		return a.paintNumber(c)
	}
	printed := r.chance(0.5)
	ground := c.paintGround(printed)
	if !printed {
		a.paintMarks(c, ground)
	}
	answer := 0
	switch roll := r.Float32(); {
	case roll < 0.025:
		answer = sight.Clutter
		a.paintClutter(c)
	case roll < 0.76:
		// Queens and pawns are the hardest to tell apart from others, so they come more often.
		piece := solver.Piece{Color: oneOf(r, solver.White, solver.Black), Role: oneOf(r, append([]solver.Role{solver.Queen, solver.Pawn, solver.Pawn}, roles...)...)}
		answer = slices.Index(sight.Pieces[:], piece)
		c.paintPiece(a.glyphOf(piece, printed, r), piece, printed)
	}
	if r.chance(0.1) {
		c.paintArrow()
	}
	if !printed && r.chance(0.05) {
		a.paintBadge(c)
	}
	return sample{c.develop(), sight.WhichPiece, answer}
}

func (a *art) glyphOf(piece solver.Piece, printed bool, r dice) glyph {
	families := []*family{&a.classic, &a.classic, &a.icons, &a.turned, &a.turned, &a.turned}
	if printed {
		families = append(families, &a.classic, &a.classic)
	}
	chosen := oneOf(r, families...)
	for {
		// A book's black pieces are drawn as such, and are not just white ones filled in.
		if g := oneOf(r, (*chosen)[piece.Role]...); chosen != &a.classic || g.solid == (piece.Color == solver.Black) || r.chance(0.2) {
			return g
		}
	}
}

// paintGround paints an empty square, and the edges of its neighbours. It returns the square's shade.
func (c *canvas) paintGround(printed bool) float32 {
	light, dark := c.between(0.65, 1), c.between(0.25, 0.8)
	if dark = min(dark, light-0.05); c.chance(0.15) {
		light, dark = c.between(0.3, 0.65), c.between(0.08, 0.3)
	}
	darkAt := func(_, _ float32) float32 { return dark }
	if printed {
		light, dark = c.between(0.85, 1), c.between(0.45, 0.85)
		if c.chance(0.65) {
			darkAt = c.hatching(light)
		}
	}
	isDark := c.chance(0.55)
	c.each(func(x, y, _ float32) float32 {
		if isDark == (abs(x) < 0.5 == (abs(y) < 0.5)) {
			return darkAt(x, y)
		}
		return light
	})
	if c.chance(0.3) {
		// This is the board's frame, or whatever lies beyond it.
		across, down, from, width := oneOf[float32](c.dice, -1, 0, 1), oneOf[float32](c.dice, -1, 0, 1), c.between(0.45, 0.52), oneOf[float32](c.dice, 0.02, 0.05, 0.3)
		c.fill(oneOf(c.dice, 0, c.Float32()), 1, func(x, y float32) float32 { return abs(max(x*across, y*down)-from-width/2) - width/2 })
	}
	if c.chance(0.12) {
		width := c.between(0.01, 0.04)
		c.fill(c.Float32(), 1, func(x, y float32) float32 { return abs(max(abs(x), abs(y))-0.5) - width })
	}
	// Wood, stone and coarse printing have grain of several sizes.
	for range oneOf(c.dice, 0, 0, 1, 2, 3) {
		across, down := oneOf(c.dice, 1, 3, 8, 14, 24), oneOf(c.dice, 1, 3, 8, 14, 24)
		c.grain(across, down, c.between(0.01, 0.07+float32(max(across, down))/120))
	}
	if isDark {
		return dark
	}
	return light
}

// hatching returns the shades of a dark square in a book: slanting lines, crossed lines or dots.
func (c *canvas) hatching(paper float32) func(x, y float32) float32 {
	lines, weight, ink, phase := c.between(3.5, 14), c.between(0.06, 0.3), c.between(0, 0.45), c.Float32()
	slant, pattern := oneOf[float32](c.dice, 1, 1, 1, -1)*c.between(0.85, 1.15), c.IntN(8)
	// Lines that were cut by hand or scanned coarsely waver, and swell and fade.
	waver, pace := oneOf[float32](c.dice, 0, 0.1, 0.25), c.between(2, 9)
	return func(x, y float32) float32 {
		distance := fromWhole((x+slant*y)*lines+phase+waver*fromWhole(y*pace)) + waver*(fromWhole((x-0.7*slant*y)*pace)-0.25)
		switch pattern {
		case 0:
			distance = 1.5 * min(distance, fromWhole((x-slant*y)*lines))
		case 1:
			distance = 0.7 * length(distance, fromWhole((x-slant*y)*lines))
		}
		return mix(paper, ink, cover((distance-weight)/lines/math.Sqrt2))
	}
}

// paintMarks adds what sites draw under a piece: coordinates, the glow of a check, and marks for legal moves.
func (a *art) paintMarks(c *canvas, ground float32) {
	for _, characters := range []string{"12345678", "abcdefgh"} {
		if c.chance(0.2) {
			height := c.between(0.1, 0.24)
			inset := 0.5 - height/2 - c.between(0.01, 0.07)
			c.stamp(a.character(characters, c.dice), oneOf(c.dice, -inset, inset), oneOf(c.dice, -inset, inset), height, c.standingOut(ground))
		}
	}
	shade, opacity := c.between(0, 0.6), c.between(0.15, 0.8)
	switch radius := c.between(0.1, 0.19); c.IntN(30) {
	case 0, 1:
		c.fill(shade, opacity, func(x, y float32) float32 { return length(x, y) - radius })
	case 2:
		c.fill(shade, opacity, func(x, y float32) float32 { return abs(length(x, y)-0.45) - radius/4 })
	case 3:
		c.fill(shade, opacity, func(x, y float32) float32 { return 0.56 - length(x, y) })
	case 4:
		c.each(func(x, y, under float32) float32 { return mix(under, 0.3, min(max(1.3-2.2*length(x, y), 0), 1)) })
	}
}

func (a *art) character(choices string, r dice) glyph {
	return oneOf(r, a.characters[oneOf(r, []rune(choices)...)]...)
}

// standingOut returns a shade that can be seen against another.
func (c *canvas) standingOut(ground float32) float32 {
	for {
		if shade := c.Float32(); abs(shade-ground) > 0.15 {
			return shade
		}
	}
}

// paintArrow draws a part of an arrow: its tail, its head, or a stretch that passes by.
func (c *canvas) paintArrow() {
	sin, cos := math.Sincos(float64(c.IntN(16)) * math.Pi / 8)
	width, part, aside, end := c.between(0.04, 0.12), c.IntN(3), oneOf(c.dice, 0, 0, c.within(0.6)), c.between(-0.1, 0.3)
	c.fill(c.between(0.2, 0.8), c.between(0.4, 0.85), func(x, y float32) float32 {
		along, across := x*float32(cos)+y*float32(sin)-end, abs(y*float32(cos)-x*float32(sin)-aside)
		switch part {
		case 0:
			return max(across-width, -along)
		case 1:
			return min(max(across-width, 0.35-along), max(across-0.7*along, along-0.36))
		}
		return across - width
	})
}

// paintBadge draws the round sign with which a site judges a move. It may belong to a neighbour.
func (a *art) paintBadge(c *canvas) {
	atX, atY, radius := oneOf[float32](c.dice, -0.55, 0.4)+c.within(0.08), oneOf[float32](c.dice, 0.55, -0.4)+c.within(0.08), c.between(0.15, 0.23)
	c.fill(c.between(0.35, 0.8), 1, func(x, y float32) float32 { return length(x-atX, y-atY) - radius })
	c.stamp(oneOf(c.dice, a.clutter...), atX, atY, radius, 1)
}

// paintClutter covers the square with writing, an icon or a blur of something else.
func (a *art) paintClutter(c *canvas) {
	switch c.IntN(3) {
	case 0:
		c.stamp(oneOf(c.dice, a.clutter...), c.within(0.15), c.within(0.15), c.between(0.5, 1), oneOf[float32](c.dice, 0, 1))
	case 1:
		paper, height, y := c.Float32(), c.between(0.2, 0.5), c.within(0.25)
		c.fill(paper, 1, func(_, _ float32) float32 { return -1 })
		for x, ink := float32(-0.5), c.standingOut(paper); x < 0.5; x += 0.8 * height {
			c.stamp(a.character("12345678abcdefgh", c.dice), x, y, height, ink)
		}
	default:
		c.grain(2+c.IntN(3), 2+c.IntN(3), c.between(0.7, 1.2))
	}
}

// paintNumber paints a close view of a place where a rank's number may be.
func (a *art) paintNumber(c *canvas) sample {
	ground := c.Float32()
	beyond, edgeX, edgeY := c.Float32(), oneOf(c.dice, 1, c.between(0.35, 0.5)), oneOf(c.dice, 1, c.between(0.35, 0.5))
	side := oneOf[float32](c.dice, -1, 1)
	c.fill(ground, 1, func(_, _ float32) float32 { return -1 })
	c.fill(beyond, 1, func(x, y float32) float32 { return min(edgeX-side*x, edgeY+y) })
	if c.chance(0.5) {
		// This stands for the part of a piece that reaches into view.
		atX, atY := oneOf[float32](c.dice, -1, 1)*c.between(0.6, 1), c.between(0.2, 0.9)
		c.stamp(a.glyphOf(solver.Piece{Role: oneOf(c.dice, roles...)}, false, c.dice), atX, atY, 1.6, oneOf[float32](c.dice, 0, 1))
	}
	number, height := max(c.IntN(11)-2, 0), c.between(0.2, 0.72)
	characters := "abcdefgh"
	if number > 0 {
		characters = string(rune('0' + number))
	}
	if number > 0 || c.chance(0.15) {
		c.stamp(a.character(characters, c.dice), c.within(0.48-height/2.5), c.within(0.48-height/2), height, c.standingOut(ground))
	}
	c.grain(6, 6, c.between(0, 0.04))
	s := sample{c.develop(), sight.WhichNumber, number}
	s.patch.Stretch()
	return s
}
