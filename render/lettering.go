package render

import (
	"fmt"
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

type glyph struct {
	mask    mask
	advance int
}

type glyphKey struct {
	char rune
	size int
}

var glyphs cache[glyphKey, glyph]

func glyphOf(char rune, size int) glyph {
	return glyphs.get(glyphKey{char, size}, func() glyph {
		var face font.Face
		f, err := typeface()
		if err == nil {
			face, err = opentype.NewFace(f, &opentype.FaceOptions{Size: float64(size), DPI: 72})
		}
		if err != nil {
			panic(fmt.Sprintf("render: the built-in font is unreadable: %v", err))
		}
		bounds, img, origin, advance, _ := face.Glyph(fixed.Point26_6{}, char)
		origin = origin.Sub(bounds.Min)
		return glyph{advance: advance.Round(), mask: newMask(bounds, func(x, y int) int {
			_, _, _, alpha := img.At(x+origin.X, y+origin.Y).RGBA()
			return int(alpha >> 8)
		})}
	})
}

func hasGlyph(char rune) bool {
	f, err := typeface()
	if err != nil {
		return false
	}
	index, err := f.GlyphIndex(nil, char)
	return err == nil && index != 0
}

func textWidth(text string, size int) int {
	width := 0
	for _, char := range text {
		width += glyphOf(char, size).advance
	}
	return width
}

// text writes one line, with its digits centred on the given point.
func (c *canvas) text(text string, centre image.Point, size int, i ink) {
	pen := centre.Add(image.Pt(-textWidth(text, size)/2, (size*37+50)/100))
	for _, char := range text {
		g := glyphOf(char, size)
		c.stamp(g.mask, pen, i)
		pen.X += g.advance
	}
}

// shrunk returns the largest size, up to the one given, at which text fits.
func shrunk(text string, size, width int) int {
	return max(min(size, size*width/max(textWidth(text, size), 1)), 6)
}

const tagTextSize, tagHeight, tagPadding = 26, 38, 9

// tag writes text on a dark plate as near centre as fits inside within. It
// returns the centre of the space that it leaves for an icon of the given width.
func (c *canvas) tag(text string, centre image.Point, within image.Rectangle, icon int) image.Point {
	width := textWidth(text, tagTextSize) + 2*tagPadding + icon
	corner := image.Pt(
		max(within.Min.X, min(centre.X-width/2, within.Max.X-width)),
		max(within.Min.Y, min(centre.Y-tagHeight/2, within.Max.Y-tagHeight)),
	)
	plate := image.Rectangle{corner, corner.Add(image.Pt(width, tagHeight))}
	c.fill(plate, labelInk)
	c.fill(plate.Inset(2), frameInk)
	c.text(text, corner.Add(image.Pt((width-icon)/2, tagHeight/2)), tagTextSize, white)
	return image.Pt(plate.Max.X-icon/2-4, corner.Y+tagHeight/2)
}

func fileLetter(file int) (string, bool) {
	if file < 1 || file > 26 {
		return "", false
	}
	return string(rune('a' + file - 1)), true
}
