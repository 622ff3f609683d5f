package worksheet

import (
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
)

const typeface, bold = "sans", "B"

func (d document) addFonts() {
	d.AddUTF8FontFromBytes(typeface, "", liberationsansregular.TTF)
	d.AddUTF8FontFromBytes(typeface, bold, liberationsansbold.TTF)
}

var boldFont = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(liberationsansbold.TTF) })

// Printable reports whether a character would come out as it was typed. The font
// has Hebrew, but nothing here sets it from right to left.
func Printable(char rune) bool {
	font, err := boldFont()
	if err != nil {
		return false
	}
	glyph, err := font.GlyphIndex(nil, char)
	return err == nil && glyph != 0 && !unicode.Is(unicode.Hebrew, char)
}

type box struct{ x, y, width, height float64 }

// fitted wraps text in a box, at the largest size up to the given one at which it all fits.
func (d document) fitted(text string, b box, style string, points float64) {
	const smallest, spacing = 5, 1.18
	var lines []string
	var lineHeight float64
	for ; points >= smallest; points -= 0.5 {
		d.SetFont(typeface, style, points)
		lines, lineHeight = d.SplitText(text, b.width), spacing*d.PointConvert(points)
		if float64(len(lines))*lineHeight <= b.height {
			break
		}
	}
	for i, line := range lines {
		d.Text(b.x, b.y+(float64(i)+0.82)*lineHeight, strings.TrimSpace(line))
	}
}
