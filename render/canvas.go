package render

import (
	"image"
	"math"
	"sync"
)

// A canvas is a paletted image whose palette grows as colours are blended.
// Index 0 is never drawn: it means "not worked out yet" in a blend table and
// "unchanged" in a GIF frame.
type canvas struct {
	pix     []uint8
	bounds  image.Rectangle
	palette []ink
	blends  []blendTable
}

// A blendTable holds what one ink makes of each palette index at each coverage.
type blendTable struct {
	ink    ink
	result [fullCoverage][256]uint8
}

var canvases = sync.Pool{New: func() any { return new(canvas) }}

// newCanvas returns a canvas whose pixels are undefined until filled.
func newCanvas(size image.Point) *canvas {
	c := canvases.Get().(*canvas)
	c.pix = resized(c.pix, size.X*size.Y)
	c.bounds = image.Rectangle{Max: size}
	c.palette = append(c.palette[:0], ink{})
	c.blends = c.blends[:0]
	return c
}

func (c *canvas) release() { canvases.Put(c) }

func resized(buffer []byte, size int) []byte {
	if cap(buffer) < size {
		return make([]byte, size)
	}
	return buffer[:size]
}

func (c *canvas) row(y, from, to int) []uint8 {
	start := y * c.bounds.Max.X
	return c.pix[start+from : start+to]
}

// index finds or adds a colour. The soft pixels of an edge make do with a near
// match, and leave the end of the palette to solid colours.
func (c *canvas) index(want ink, edge bool) uint8 {
	tolerance, room := 0, 256
	if edge {
		tolerance, room = 200, 224
	}
	best, bestGap := 0, math.MaxInt
	for i := 1; i < len(c.palette) && bestGap > 0; i++ {
		have := c.palette[i]
		r, g, b := int(have.R)-int(want.R), int(have.G)-int(want.G), int(have.B)-int(want.B)
		if gap := r*r + g*g + b*b; gap < bestGap {
			best, bestGap = i, gap
		}
	}
	if bestGap > tolerance && len(c.palette) < room {
		best = len(c.palette)
		c.palette = append(c.palette, want)
	}
	return uint8(best)
}

// fill covers r with an opaque ink.
func (c *canvas) fill(r image.Rectangle, i ink) {
	r = r.Intersect(c.bounds)
	if !r.Empty() {
		setAll(c.row(r.Min.Y, r.Min.X, r.Max.X), c.index(i, false))
		c.repeatRow(r)
	}
}

// repeatRow copies the top row of r down the rest of it.
func (c *canvas) repeatRow(r image.Rectangle) {
	top := c.row(r.Min.Y, r.Min.X, r.Max.X)
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.row(y, r.Min.X, r.Max.X), top)
	}
}

func setAll(pixels []uint8, index uint8) {
	for i := range pixels {
		pixels[i] = index
	}
}

func (c *canvas) blendTable(i ink) *blendTable {
	for n := range c.blends {
		if c.blends[n].ink == i {
			return &c.blends[n]
		}
	}
	c.blends = append(c.blends, blendTable{ink: i})
	return &c.blends[len(c.blends)-1]
}

// stamp paints m with its origin at the given point.
func (c *canvas) stamp(m mask, at image.Point, i ink) {
	table := c.blendTable(i)
	for _, r := range m {
		x, y := at.X+int(r.x), at.Y+int(r.y)
		from, to := max(x, 0), min(x+int(r.length), c.bounds.Max.X)
		if y < 0 || y >= c.bounds.Max.Y || from >= to {
			continue
		}
		result, pixels := &table.result[r.coverage-1], c.row(y, from, to)
		for n, under := range pixels {
			if result[under] == 0 {
				blended := mix(c.palette[under], i, int(i.A)*int(r.coverage)/fullCoverage)
				result[under] = c.index(blended, r.coverage < fullCoverage)
			}
			pixels[n] = result[under]
		}
	}
}
