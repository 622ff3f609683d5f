package render

import (
	"image"
	"strconv"

	"boardsight/solver"
)

const (
	pictureSide    = 720
	margin         = 32
	maxCell        = 164
	labelSize      = 22
	captionSize    = 20
	captionHeight  = 34
	minWindowWidth = 480
	// fringe is how much of the next squares shows where the board goes on.
	fringe = 10
)

// A grid shows an area square by square.
type grid struct {
	board solver.Board
	area  solver.Area
	flip  bool
	// partial is set when area is only a window on the board.
	partial bool
	// lettered and numbered say how the files are labelled; a window may need both.
	lettered, numbered bool

	cell    int
	squares image.Rectangle
	picture image.Point
}

func newGrid(b solver.Board, area solver.Area, flip bool) *grid {
	g := &grid{board: b, area: area, flip: flip, partial: !b.Fits(MaxWholeSide)}
	g.lettered = area.Min.File <= 26 && area.Max.File >= 1 && area.Max.Rank >= 1
	g.numbered = area.Min.File < 1 || area.Max.File > 26 || area.Min.Rank < 1

	left, top, right, bottom := margin, margin, margin, margin
	if g.partial {
		widest := max(textWidth(strconv.Itoa(area.Min.Rank), labelSize), textWidth(strconv.Itoa(area.Max.Rank), labelSize))
		left, top, bottom = widest+2*fringe+8, captionHeight+fringe+4, margin+fringe
		if g.lettered && g.numbered {
			bottom += labelSize + 2
		}
	}
	files, ranks := area.Size()
	// An even side puts the centre of each square on a pixel boundary.
	g.cell = min((pictureSide-left-right)/files, (pictureSide-top-bottom)/ranks, maxCell) &^ 1
	g.picture = image.Pt(left+files*g.cell+right, top+ranks*g.cell+bottom)
	if spare := minWindowWidth - g.picture.X; g.partial && spare > 0 {
		left, g.picture.X = left+spare/2, minWindowWidth
	}
	g.squares = image.Rect(left, top, left+files*g.cell, top+ranks*g.cell)
	return g
}

func (g *grid) size() image.Point { return g.picture }

// centre is the one place where a square becomes pixels.
func (g *grid) centre(s solver.Square) image.Point {
	column, row := s.File-g.area.Min.File, g.area.Max.Rank-s.Rank
	if g.flip {
		column, row = g.area.Max.File-s.File, s.Rank-g.area.Min.Rank
	}
	return g.squares.Min.Add(image.Pt(column*g.cell+g.cell/2, row*g.cell+g.cell/2))
}

func (g *grid) bounds(s solver.Square) image.Rectangle {
	at := g.centre(s)
	return image.Rectangle{at, at}.Inset(-g.cell / 2)
}

// heading is the way from one square to another on the screen, in squares.
func (g *grid) heading(from, to solver.Square) image.Point {
	return g.centre(to).Sub(g.centre(from)).Div(g.cell)
}

// part returns a percentage of a square's side.
func (g *grid) part(percent int) int { return max(g.cell*percent/100, 1) }

func squareInk(s solver.Square) ink {
	if s.Dark() {
		return darkSquare
	}
	return lightSquare
}

func (g *grid) drawBoard(c *canvas) {
	c.fill(c.bounds, frameInk)
	if g.partial {
		g.drawFringe(c)
		caption := "Part of " + boardName(g.board)
		c.text(caption, image.Pt(g.picture.X/2, captionHeight/2+2), shrunk(caption, captionSize, g.picture.X-16), labelInk)
	}
	for rank := g.area.Min.Rank; rank <= g.area.Max.Rank; rank++ {
		var r image.Rectangle
		for file := g.area.Min.File; file <= g.area.Max.File; file++ {
			s := solver.Square{File: file, Rank: rank}
			r = g.bounds(s)
			setAll(c.row(r.Min.Y, r.Min.X, r.Max.X), c.index(squareInk(s), false))
		}
		c.repeatRow(image.Rect(g.squares.Min.X, r.Min.Y, g.squares.Max.X, r.Max.Y))
	}
	g.drawCoordinates(c)
}

// drawFringe shows a dim sliver of the squares beyond the window, so that a
// real edge of the board can be told from the end of the picture.
func (g *grid) drawFringe(c *canvas) {
	wider := solver.Area{
		Min: solver.Square{File: g.area.Min.File - 1, Rank: g.area.Min.Rank - 1},
		Max: solver.Square{File: g.area.Max.File + 1, Rank: g.area.Max.Rank + 1},
	}
	for s := range wider.Squares {
		if !g.area.Contains(s) && g.board.Contains(s) {
			c.fill(g.bounds(s).Intersect(g.squares.Inset(-fringe)), mix(frameInk, squareInk(s), 110))
		}
	}
}

func (g *grid) drawCoordinates(c *canvas) {
	size, gap := min(labelSize, g.part(80)), 0
	if g.partial {
		gap = fringe
	}
	for rank := g.area.Min.Rank; rank <= g.area.Max.Rank; rank++ {
		label := strconv.Itoa(rank)
		x := g.squares.Min.X - margin/2
		if g.partial {
			x = g.squares.Min.X - gap - 6 - textWidth(label, size)/2
		}
		c.text(label, image.Pt(x, g.centre(solver.Square{Rank: rank}).Y), size, labelInk)
	}

	lettersY := g.squares.Max.Y + gap + margin/2 - 2
	numbersY := lettersY
	if g.lettered {
		numbersY += labelSize + 2
	}
	widest := max(textWidth(strconv.Itoa(g.area.Min.File), size), textWidth(strconv.Itoa(g.area.Max.File), size))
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
		c.text(strconv.Itoa(file), image.Pt(x, numbersY+2), size, labelInk)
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
