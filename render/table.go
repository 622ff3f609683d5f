package render

import (
	"image"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Table has a score in each cell, and a colour that makes the low ones stand out.
type Table struct {
	Caption string
	Columns []string
	Rows    []TableRow
}

// A TableRow has a Score for each column.
type TableRow struct {
	// Label loses the characters that the lettering lacks. If that is all of them, Standby is shown.
	Label, Standby string
	Scores         []Score
}

// A Score is so many right of so many. With no Whole, its cell is empty.
type Score struct {
	Part, Whole int
}

// PNG returns the picture, 720 pixels wide. Up to six columns are legible on a phone.
func (t Table) PNG() []byte {
	const top, labelWidth, rowHeight, size = 140, 200, 46, 30
	c := newCanvas(image.Pt(pictureSide, top+len(t.Rows)*rowHeight+border))
	defer c.release()
	c.fill(c.bounds, frameInk)
	c.text(t.Caption, image.Pt(pictureSide/2, 28), shrunk(t.Caption, 34, pictureSide-16), labelInk)
	width := (pictureSide - labelWidth - border) / max(len(t.Columns), 1)
	for i, name := range t.Columns {
		// On two lines in turn, each heading has the width of two columns.
		middle, y := labelWidth+i*width+width/2, 80+i%2*36
		fitted := shrunk(name, size, 2*width-12)
		c.text(name, image.Pt(min(middle, pictureSide-textWidth(name, fitted)/2-4), y), fitted, labelInk)
		c.fill(image.Rect(middle-1, y+18, middle+1, top), labelInk)
	}
	for n, row := range t.Rows {
		y := top + n*rowHeight
		label := cutToFit(row.legibleLabel(), size, labelWidth-2*border)
		c.text(label, image.Pt(border+textWidth(label, size)/2, y+rowHeight/2), size, labelInk)
		for i, score := range row.Scores[:min(len(row.Scores), len(t.Columns))] {
			cell := image.Rect(0, y, width, y+rowHeight).Add(image.Pt(labelWidth+i*width, 0)).Inset(2)
			fill, ink := score.inks()
			c.fill(cell, fill)
			if text := strconv.Itoa(score.Part) + "/" + strconv.Itoa(score.Whole); score.Whole > 0 {
				c.text(text, cell.Min.Add(cell.Size().Div(2)), shrunk(text, size, cell.Dx()-6), ink)
			}
		}
	}
	return encodePNG(c)
}

// inks run from dark to light, so that their order survives colour blindness.
func (s Score) inks() (fill, text ink) {
	switch {
	case s.Whole <= 0:
		return mix(frameInk, labelInk, 20), labelInk
	case 2*s.Part < s.Whole:
		return dangerInk, white
	case 4*s.Part < 3*s.Whole:
		return missInks[0], black
	}
	return rgb(0xcdeec0), black
}

// legibleLabel keeps a letter without its accents, if the lettering has only that.
func (r TableRow) legibleLabel() string {
	label := strings.TrimSpace(strings.Map(func(char rune) rune {
		for _, form := range []rune{char, []rune(norm.NFKD.String(string(char)))[0]} {
			if hasGlyph(form) {
				return form
			}
		}
		return -1
	}, norm.NFC.String(r.Label)))
	if label == "" {
		return r.Standby
	}
	return label
}

func cutToFit(text string, size, width int) string {
	for chars := []rune(text); textWidth(text, size) > width && len(chars) > 1; {
		chars = chars[:len(chars)-1]
		text = string(chars) + "…"
	}
	return text
}
