package render

import (
	"image"
	"strconv"
)

// Progress shows a level as a line, above a bar for the score that went with it.
type Progress struct {
	LevelCaption, ScoreCaption string
	// Levels run from 1 to TopLevel.
	TopLevel int
	// Steps are in the order of time. Up to 26 are legible on a phone.
	Steps []ProgressStep
}

// A ProgressStep with a Level of 0 has no point on the line.
type ProgressStep struct {
	Label string
	Level float64
	Score Score
}

const progressText = 30

var levelPlot, scorePlot = image.Rect(64, 78, pictureSide-12, 258), image.Rect(64, 356, pictureSide-12, 556)

// PNG returns the picture, 720 pixels wide.
func (p Progress) PNG() []byte {
	c := newCanvas(image.Pt(pictureSide, scorePlot.Max.Y+56))
	defer c.release()
	c.fill(c.bounds, frameInk)
	c.text(p.LevelCaption, image.Pt(pictureSide/2, 30), shrunk(p.LevelCaption, progressText, pictureSide-16), labelInk)
	c.text(p.ScoreCaption, image.Pt(pictureSide/2, scorePlot.Min.Y-42), shrunk(p.ScoreCaption, progressText, pictureSide-16), labelInk)
	p.drawLevels(c)
	p.drawScores(c)
	p.drawLabels(c)
	return encodePNG(c)
}

func (p Progress) stepWidth() int { return levelPlot.Dx() / max(len(p.Steps), 1) }

func (p Progress) middle(step int) int {
	return levelPlot.Min.X + levelPlot.Dx()*(2*step+1)/(2*len(p.Steps))
}

func drawGridLine(c *canvas, y, value int) {
	c.fill(image.Rect(levelPlot.Min.X, y-1, levelPlot.Max.X, y+1), mix(frameInk, labelInk, 70))
	text := strconv.Itoa(value)
	c.text(text, image.Pt(levelPlot.Min.X/2, y), shrunk(text, progressText, levelPlot.Min.X-8), labelInk)
}

func (p Progress) drawLevels(c *canvas) {
	const dot, mostLevels = 20, 10
	top := min(max(p.TopLevel, 2), mostLevels)
	height := func(level float64) float64 {
		return float64(levelPlot.Max.Y) - float64(levelPlot.Dy())*(min(level, float64(top))-1)/float64(top-1)
	}
	for level := 1; level <= top; level++ {
		drawGridLine(c, int(height(float64(level))), level)
	}
	var points []vec
	for n, step := range p.Steps {
		if step.Level >= 1 {
			points = append(points, vec{float64(p.middle(n)), height(step.Level)})
		}
	}
	for i, point := range points {
		if i > 0 {
			c.stamp(rasterize(1, line(points[i-1], point, 6)), image.Point{}, starInk)
		}
		c.stamp(disc.mask(dot), point.point(), starInk)
	}
}

func (p Progress) drawScores(c *canvas) {
	tallest, half := 1, min(p.stepWidth()/3, 40)
	for _, step := range p.Steps {
		tallest = max(tallest, step.Score.Whole)
	}
	drawGridLine(c, scorePlot.Min.Y, tallest)
	drawGridLine(c, scorePlot.Max.Y, 0)
	for n, step := range p.Steps {
		upTo := func(count int) image.Rectangle {
			return image.Rect(p.middle(n)-half, scorePlot.Max.Y-scorePlot.Dy()*max(count, 0)/tallest, p.middle(n)+half, scorePlot.Max.Y)
		}
		c.fill(upTo(step.Score.Whole), lightSquare)
		c.fill(upTo(min(step.Score.Part, step.Score.Whole)), chartInk)
	}
}

// drawLabels names the last step, and as many before it as have room.
func (p Progress) drawLabels(c *canvas) {
	const room = 135
	for n := len(p.Steps) - 1; n >= 0; n -= 1 + room/max(p.stepWidth(), 1) {
		label, x := p.Steps[n].Label, p.middle(n)
		size := shrunk(label, progressText, room-24)
		c.fill(image.Rect(x-1, scorePlot.Max.Y, x+2, scorePlot.Max.Y+12), labelInk)
		c.text(label, image.Pt(min(x, pictureSide-textWidth(label, size)/2-6), scorePlot.Max.Y+32), size, labelInk)
	}
}
