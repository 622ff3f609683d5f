package main

import (
	"math"

	"boardsight/internal/chess/diagram/sight"
)

// canvasSide is the size at which a patch is painted, before it is halved.
const canvasSide = 2 * sight.Side

// A canvas is a patch being painted. Places on it are measured in squares, from the middle of the square.
type canvas struct {
	dice
	shades [canvasSide * canvasSide]float32
	// The patch is never cut exactly on the square: it is a little off, turned, and too large or small.
	shiftX, shiftY, turn, zoom float32
}

// each gives every pixel the shade that paint returns for its place and its present shade.
func (c *canvas) each(paint func(x, y, shade float32) float32) {
	for i, shade := range c.shades {
		x, y := (float32(i%canvasSide)+0.5)/canvasSide-0.5, (float32(i/canvasSide)+0.5)/canvasSide-0.5
		c.shades[i] = paint(c.zoom*x+c.turn*y+c.shiftX, c.zoom*y-c.turn*x+c.shiftY, shade)
	}
}

// cover says how much of a pixel a shape covers, from the pixel's distance to its edge.
func cover(distance float32) float32 {
	switch share := 0.5 - distance*canvasSide; {
	case share < 0:
		return 0
	case share > 1:
		return 1
	default:
		return share
	}
}

// fill paints the shape whose distances are given.
func (c *canvas) fill(shade, opacity float32, distance func(x, y float32) float32) {
	c.each(func(x, y, under float32) float32 { return mix(under, shade, opacity*cover(distance(x, y))) })
}

// stamp paints a glyph in one shade, with its middle at a place.
func (c *canvas) stamp(g glyph, atX, atY, height, shade float32) {
	scale, bold := float32(g.box.Dy())/height, c.between(-0.01, 0.03)*height
	middle, squeeze := g.box.Min.Add(g.box.Max), c.between(0.9, 1.2)
	c.fill(shade, 1, func(x, y float32) float32 {
		return g.body.at(float32(middle.X)/2+(x-atX)*scale*squeeze, float32(middle.Y)/2+(y-atY)*scale)/scale - bold
	})
}

// grain adds smooth noise, with so many blotches across and down.
func (c *canvas) grain(across, down int, strength float32) {
	knots := make([]float32, (across+1)*(down+1))
	for i := range knots {
		knots[i] = c.within(strength)
	}
	for i := range c.shades {
		x, y := float32(i%canvasSide*across)/canvasSide, float32(i/canvasSide*down)/canvasSide
		k, along := knots[int(y)*(across+1)+int(x):], x-float32(int(x))
		c.shades[i] += mix(mix(k[0], k[1], along), mix(k[across+1], k[across+2], along), y-float32(int(y)))
	}
}

// blur spreads each pixel to its neighbours, once for each round.
func (c *canvas) blur(rounds int) {
	for range rounds {
		for _, step := range []int{1, canvasSide} {
			before := c.shades
			for i, shade := range before {
				left, right := shade, shade
				if place := i / step % canvasSide; place > 0 && place < canvasSide-1 {
					left, right = before[i-step], before[i+step]
				}
				c.shades[i] = (left + shade + right) / 3
			}
		}
	}
}

// develop spoils the painting as screens, printers and cameras do, and halves it.
func (c *canvas) develop() (p sight.Patch) {
	c.blur(oneOf(c.dice, 0, 0, 0, 1, 1, 2, 3, 5, 8))
	if c.chance(0.15) {
		// A scanner makes ink spread or fade, and hardens its edges.
		middle, hardness := c.between(0.4, 0.62), c.between(1.2, 2.5)
		c.each(func(_, _, shade float32) float32 { return min(max(0.5+(shade-middle)*hardness, 0), 1) })
	}
	black, white, noise := c.between(-0.08, 0.12), c.between(0.88, 1.08), oneOf[float32](c.dice, 0, 0, 0.02, 0.04, 0.09)
	if c.chance(0.12) {
		black, white = c.between(0, 0.25), c.between(0.68, 1)
	}
	for i := range p {
		four := c.shades[i/sight.Side*2*canvasSide+i%sight.Side*2:]
		p[i] = min(max(mix(black, white, (four[0]+four[1]+four[canvasSide]+four[canvasSide+1])/4)+c.within(noise), 0), 1)
	}
	return p
}

func abs(x float32) float32       { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
func length(x, y float32) float32 { return float32(math.Sqrt(float64(x*x + y*y))) }

// fromWhole is the distance from x to the nearest whole number.
func fromWhole(x float32) float32 { return abs(x - float32(math.Floor(float64(x)+0.5))) }
