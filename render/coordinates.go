package render

import (
	"image"
	"strconv"

	"boardsight/solver"
)

func widestOf(first, last, size int) int {
	return max(textWidth(strconv.Itoa(first), size), textWidth(strconv.Itoa(last), size))
}

func (g *grid) drawCoordinates(c *canvas) {
	size := min(labelSize, g.cell)
	if g.partial {
		size = min(windowLabelSize, g.cell)
	}
	g.drawRanks(c, size)
	g.drawFiles(c, size)
}

func (g *grid) drawRanks(c *canvas, size int) {
	if !g.partial {
		size = shrunk(strconv.Itoa(g.area.Max.Rank), size, margin-8)
	}
	for rank := g.area.Min.Rank; rank <= g.area.Max.Rank; rank++ {
		label := strconv.Itoa(rank)
		x := g.squares.Min.X - margin/2
		if g.partial {
			x = g.squares.Min.X - fringe - 6 - textWidth(label, size)/2
		}
		c.text(label, image.Pt(x, g.centre(solver.Square{Rank: rank}).Y), size, labelInk)
	}
}

func (g *grid) drawFiles(c *canvas, size int) {
	// The tail of a g needs more room below than anything does above.
	lettersY := g.squares.Max.Y + size/2 + 1
	if g.partial {
		lettersY += fringe + 2
	}
	numbersY := lettersY + 2
	if g.lettered {
		numbersY += windowLabelSize + 2
	}
	widest := widestOf(g.area.Min.File, g.area.Max.File, size)
	every := int(roundStep(float64(widest+8) / float64(g.cell)))
	files, _ := g.area.Size()
	for file := g.area.Min.File; file <= g.area.Max.File; file++ {
		x := g.centre(solver.Square{File: file}).X
		if letter, ok := fileLetter(file); ok && g.lettered {
			c.text(letter, image.Pt(x, lettersY), size, labelInk)
		}
		if !g.numbered || file%every != 0 && (files >= every || file != g.area.Min.File) {
			continue
		}
		if every > 1 && !g.lettered {
			c.fill(image.Rect(x-1, g.squares.Max.Y, x+1, g.squares.Max.Y+fringe+3), labelInk)
		}
		x = max(widest/2+2, min(x, g.picture.X-widest/2-2))
		c.text(strconv.Itoa(file), image.Pt(x, numbersY), size, labelInk)
	}
}

// roundStep returns the least of 1, 2, 5, 10, 20 and so on that is at least n.
func roundStep(n float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if step >= n {
				return step
			}
		}
	}
}
