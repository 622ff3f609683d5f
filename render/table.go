package render

import (
	"image"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Table has a score in each cell, and a colour that makes the low ones stand out.
type Table struct {
	Caption string
	// Aside, if set, heads a narrow column between the labels and the scores.
	Aside   string
	Columns []string
	Rows    []TableRow
}

// A TableRow has a Score for each column.
type TableRow struct {
	// Label loses the characters that the lettering lacks. Standby follows it, if that takes letters or leaves nothing.
	Label, Standby string
	Aside          string
	Scores         []Score
}

// A Score is so many right of so many. With no Whole, its cell is empty.
type Score struct {
	Part, Whole int
}

// PNG returns the picture, 720 pixels wide. Up to six columns are legible on a phone, with any aside.
func (t Table) PNG() []byte {
	const top, labelWidth, rowHeight, size, smallest = 140, 216, 42, 30, 24
	c := newCanvas(image.Pt(pictureSide, top+len(t.Rows)*rowHeight+border))
	defer c.release()
	c.fill(c.bounds, frameInk)
	c.text(t.Caption, image.Pt(pictureSide/2, 28), shrunk(t.Caption, 34, pictureSide-16), labelInk)
	const asideWidth = 72
	left := labelWidth
	if t.Aside != "" {
		left += asideWidth
		c.text(t.Aside, image.Pt(labelWidth+asideWidth/2-6, top-24), shrunk(t.Aside, size, asideWidth), starInk)
	}
	width := (pictureSide - left - border) / max(len(t.Columns), 1)
	for i, name := range t.Columns {
		// On two lines in turn, each heading has the width of two columns.
		middle, y := left+i*width+width/2, 80+i%2*36
		fitted := shrunk(name, size, 2*width-12)
		c.text(name, image.Pt(min(middle, pictureSide-textWidth(name, fitted)/2-border), y), fitted, labelInk)
		c.fill(image.Rect(middle-1, y+18, middle+1, top), labelInk)
	}
	for n, row := range t.Rows {
		y := top + n*rowHeight
		label := cutToFit(row.legibleLabel(), smallest, labelWidth-2*border)
		fitted := shrunk(label, size, labelWidth-2*border)
		c.text(label, image.Pt(border+textWidth(label, fitted)/2, y+rowHeight/2), fitted, labelInk)
		c.text(row.Aside, image.Pt(labelWidth+asideWidth/2-6, y+rowHeight/2), shrunk(row.Aside, size, asideWidth-12), starInk)
		for i, score := range row.Scores[:min(len(row.Scores), len(t.Columns))] {
			cell := image.Rect(0, y, width, y+rowHeight).Add(image.Pt(left+i*width, 0)).Inset(2)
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

// UsesStandby reports whether the picture has to add that to the label.
func (r TableRow) UsesStandby() bool {
	label, lostLetters := r.drawable()
	return label == "" || lostLetters
}

func (r TableRow) legibleLabel() string {
	label, _ := r.drawable()
	if r.UsesStandby() {
		return label + r.Standby
	}
	return label
}

// drawable keeps a letter without its accents, if the lettering has only that.
func (r TableRow) drawable() (label string, lostLetters bool) {
	label = strings.TrimSpace(strings.Map(func(char rune) rune {
		for _, form := range []rune{char, []rune(norm.NFKD.String(string(char)))[0]} {
			if hasGlyph(form) {
				return form
			}
		}
		lostLetters = lostLetters || unicode.IsLetter(char)
		return -1
	}, norm.NFC.String(r.Label)))
	return label, lostLetters
}

// cutToFit keeps both ends of a name, since pupils share first names and last ones.
func cutToFit(text string, size, width int) string {
	chars := []rune(text)
	for kept := len(chars) - 1; textWidth(text, size) > width && kept > 0; kept-- {
		text = string(chars[:(kept+1)/2]) + "…" + string(chars[len(chars)-kept/2:])
	}
	return text
}
