package main

import "boardsight/solver"

// paintPiece paints a glyph as a piece of either colour, with its proportions and its pen changed at random.
func (c *canvas) paintPiece(g glyph, piece solver.Piece, printed bool) {
	height := c.between(0.66, 0.96)
	if piece.Role == solver.Pawn {
		height = c.between(0.54, 0.88)
	}
	scale := float32(g.box.Dy()) / height
	scaleAcross := max(scale*c.between(0.82, 1.3), float32(g.box.Dx())/0.95) * oneOf[float32](c.dice, 1, 1, 1, 1, -1)
	middle, drop := g.box.Min.Add(g.box.Max), c.between(0, 0.8)*(0.96-height)/2
	taper, bulge, sag := c.within(0.3), c.within(0.7), c.within(0.3)
	pen := c.penFor(piece.Color, printed)
	thinning := min(max(g.lineDepth/scale-pen.line/2, -0.016), 0.6*g.lineDepth/scale)
	c.each(func(x, y, shade float32) float32 {
		y -= drop
		u := float32(middle.X)/2 + x*scaleAcross*(1+taper*y+bulge*(y*y-0.06))
		v := float32(middle.Y)/2 + (y+sag*(y*y-height*height/4))*scale
		body := g.body.at(u, v)/scale - pen.swell
		if body > pen.halo+0.02 {
			return shade
		}
		inside := mix(pen.fill+pen.sheen*x+pen.glint*cover((abs(body+0.07)-0.025)/2)*cover(x*pen.lit/8), pen.detail, pen.detailOpacity*cover(g.lines.at(u, v)/scale+thinning))
		shade = mix(shade, pen.haloShade, pen.haloOpacity*cover(body-pen.halo))
		return mix(mix(shade, pen.rimShade, cover(body)), inside, cover(body+pen.rim))
	})
}

// A pen holds the shades and the widths with which a piece is painted.
type pen struct {
	fill, rimShade, detail, detailOpacity float32
	rim, line, swell                      float32
	// sheen shades the piece from side to side, and glint is a strip of light or shadow on the side that lit gives.
	sheen, glint, lit float32
	// A halo clears a book's hatching around a piece, or is its shadow on a screen.
	halo, haloShade, haloOpacity float32
}

func (c *canvas) penFor(side solver.Color, printed bool) pen {
	p := pen{rim: c.between(0.014, 0.045), line: c.between(0.015, 0.045), swell: c.between(-0.004, 0.015), detailOpacity: oneOf[float32](c.dice, 1, 1, 1, 0.5, 0)}
	ink, paper := oneOf(c.dice, 0, c.between(0, 0.3)), oneOf(c.dice, 1, c.between(0.76, 1))
	p.fill, p.rimShade, p.detail = paper, ink, ink
	if side == solver.Black {
		p.fill, p.detail, p.rim = ink, paper, p.rim+c.between(0.01, 0.03)
	}
	if printed {
		p.detailOpacity = oneOf[float32](c.dice, 1, 1, 1, 0.6)
		switch {
		case side == solver.White && c.chance(0.6):
			// Heavy ink leaves little of a white queen white.
			p.rim, p.line, p.detailOpacity = c.between(0.03, 0.06), c.between(0.03, 0.07), 1
		case side == solver.Black && c.chance(0.12):
			// Old books shade their black pieces grey.
			p.fill, p.rimShade, p.detail, p.rim = c.between(0.25, 0.45), 0, 0, p.rim/2
		case side == solver.Black:
			p.line, p.rim = c.between(0.01, 0.035), c.between(0.04, 0.08)
		}
		if c.chance(0.7) {
			p.halo, p.haloShade, p.haloOpacity = c.between(0.01, 0.06), max(paper, 0.9), 1
		}
		return p
	}
	if side == solver.Black && c.chance(0.5) {
		p.fill, p.rim = c.between(0.08, 0.38), c.between(0.014, 0.045)
		p.rimShade = p.fill * c.between(0, 0.6)
		p.detail = p.rimShade
	}
	if c.chance(0.5) {
		p.sheen, p.glint, p.lit = c.within(0.4), c.within(0.2), oneOf[float32](c.dice, -1, 1)
	}
	if c.chance(0.08) {
		// Metal is half in shadow, whatever its colour.
		p.fill, p.sheen, p.glint = mix(p.fill, 0.5, 0.3), c.within(1.2), c.within(0.5)
	}
	if c.chance(0.15) {
		p.halo, p.haloShade, p.haloOpacity = c.between(0.01, 0.04), oneOf[float32](c.dice, 0, 0, 1), c.between(0.1, 0.5)
	}
	return p
}
