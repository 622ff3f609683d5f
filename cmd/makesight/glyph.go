package main

import (
	"image"
	"math"
	"slices"
)

// fieldSide is the size at which art is drawn and measured.
const fieldSide = 128

// A mask says which pixels of some art are in a shape.
type mask [fieldSide * fieldSide]bool

// A field holds each pixel's distance from the edge of a shape, which is negative inside. With one,
// the shape can be painted at any size and with any thickness.
type field [fieldSide * fieldSide]float32

// A glyph is one drawing, taken apart so that it can be painted as a piece of either colour.
type glyph struct {
	// body is the silhouette, and lines are the details within it.
	body, lines *field
	// lineDepth is half the thickness of its usual lines.
	lineDepth float32
	box       image.Rectangle
	// solid is set if it was drawn as a black piece is.
	solid bool
}

// inkOf finds the dark pixels of a drawing on a transparent ground.
func inkOf(img *image.RGBA) (ink *mask) {
	ink = new(mask)
	for i := range ink {
		ink[i] = int(img.Pix[4*i+3])-int(img.Pix[4*i+1]) > 127
	}
	return ink
}

// newGlyph takes apart a drawing that is either solid, with its details left blank, or an outline.
func newGlyph(img *image.RGBA, solid bool) glyph {
	const smallGap = 2.5
	ink := inkOf(img)
	// The ink is swollen, filled and shrunk again, so that a small gap does not let the outside in.
	body := distances(distances(ink).within(smallGap).filled()).within(-smallGap)
	lines, g := *ink, glyph{solid: solid}
	for i := range body {
		if body[i] = body[i] || ink[i]; body[i] {
			g.box = g.box.Union(image.Rect(i%fieldSide, i/fieldSide, i%fieldSide+1, i/fieldSide+1))
			lines[i] = ink[i] != solid
		}
	}
	g.body, g.lines = distances(body), distances(&lines)
	if depths := slices.DeleteFunc(slices.Clone(g.lines[:]), func(d float32) bool { return d > 0 }); len(depths) > 0 {
		slices.Sort(depths)
		g.lineDepth = -depths[len(depths)/10]
	}
	return g
}

// filled returns the shape with its holes filled.
func (m *mask) filled() *mask {
	var out mask
	for i := range out {
		out[i] = true
	}
	for todo := []int{0, len(m) - 1}; len(todo) > 0; {
		i := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; i >= 0 && i < len(m) && out[i] && !m[i] {
			out[i], todo = false, append(todo, i-1, i+1, i-fieldSide, i+fieldSide)
		}
	}
	return &out
}

func (f *field) within(distance float32) *mask {
	var m mask
	for i, d := range f {
		m[i] = d <= distance
	}
	return &m
}

// distances sweeps the picture down and then up, and each pixel takes its distance from the neighbours already swept.
func distances(m *mask) *field {
	var f field
	for i := range f {
		f[i] = fieldSide
	}
	for _, way := range []int{1, -1} {
		for n := range f {
			i := n
			if way < 0 {
				i = len(f) - 1 - n
			}
			for _, step := range []image.Point{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
				p := image.Pt(i%fieldSide, i/fieldSide).Add(step.Mul(way))
				if !p.In(image.Rect(0, 0, fieldSide, fieldSide)) {
					continue
				}
				length, neighbour := float32(math.Sqrt(float64(step.X*step.X+step.Y*step.Y))), p.Y*fieldSide+p.X
				if m[neighbour] != m[i] {
					f[i] = min(f[i], length-0.5)
				}
				f[i] = min(f[i], f[neighbour]+length)
			}
		}
	}
	for i, inside := range m {
		if inside {
			f[i] = -f[i]
		}
	}
	return &f
}

// at reads the field between its pixels. Off the field, everything is far away.
func (f *field) at(x, y float32) float32 {
	if x, y = x-0.5, y-0.5; x < 0 || y < 0 || x >= fieldSide-1 || y >= fieldSide-1 {
		return fieldSide
	}
	column, row := int(x), int(y)
	i, across := row*fieldSide+column, x-float32(column)
	return mix(mix(f[i], f[i+1], across), mix(f[i+fieldSide], f[i+fieldSide+1], across), y-float32(row))
}

func mix(from, to, share float32) float32 { return from + (to-from)*share }
