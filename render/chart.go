package render

import (
	"image"
	"strconv"
)

// A Chart is a row of bars, each a part of a whole, such as right answers of all
// that were given.
type Chart struct {
	Caption string
	Bars    []Bar
}

// A Bar is as tall as its Whole, and green up to its Part.
type Bar struct {
	Label       string
	Part, Whole int
}

// PNG returns the picture, 720 pixels wide. Up to six bars are legible on a phone.
func (chart Chart) PNG() []byte {
	const height, top, bottom, size = 480, 110, 420, 36
	c := newCanvas(image.Pt(pictureSide, height))
	defer c.release()
	c.fill(c.bounds, frameInk)
	c.text(chart.Caption, image.Pt(pictureSide/2, 34), shrunk(chart.Caption, size, pictureSide-16), labelInk)
	tallest, labelSize := 1, size
	for _, bar := range chart.Bars {
		tallest, labelSize = max(tallest, bar.Whole), min(labelSize, shrunk(bar.Label, size, pictureSide/len(chart.Bars)-18))
	}
	for i, bar := range chart.Bars {
		width := pictureSide / len(chart.Bars)
		middle := i*width + width/2
		upTo := func(n int) image.Rectangle {
			return image.Rect(middle-width/3, bottom-(bottom-top)*min(max(n, 0), tallest)/tallest, middle+width/3, bottom)
		}
		c.fill(upTo(bar.Whole), lightSquare)
		c.fill(upTo(min(bar.Part, bar.Whole)), chartInk)
		c.fill(image.Rect(middle-width/2, bottom, middle+width/2, bottom+2), labelInk)
		c.text(bar.Label, image.Pt(middle, bottom+30), labelSize, labelInk)
		if bar.Whole > 0 {
			score := strconv.Itoa(bar.Part) + "/" + strconv.Itoa(bar.Whole)
			c.text(score, image.Pt(middle, upTo(bar.Whole).Min.Y-22), shrunk(score, size, width-10), labelInk)
		}
	}
	return encodePNG(c)
}
