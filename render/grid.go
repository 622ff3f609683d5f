package render

import (
	"image"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

const (
	pictureSide = 720
	// Discord shows a picture about 300 pixels wide, so the coordinates get a wide
	// margin on their two sides, and the other two get next to none.
	margin    = 56
	border    = 8
	maxCell   = 164
	labelSize = 46
	// A window's numbers may have ten digits.
	windowLabelSize = 30
	captionSize     = 26
	captionHeight   = 38
	minWindowWidth  = 480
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

	left, top, right, bottom := margin, border, border, margin
	if g.partial {
		left, right = widestOf(area.Min.Rank, area.Max.Rank, windowLabelSize)+2*fringe+8, fringe+border
		top, bottom = captionHeight+fringe+4, fringe+windowLabelSize+14
		if g.lettered && g.numbered {
			bottom += windowLabelSize + 2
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

// caption names the board of which a window is shown.
func (g *grid) caption() say.Message {
	if g.board.Infinite() {
		return msg.PicturePartOfInfiniteBoard()
	}
	return msg.PicturePartOfBoard(g.board.Area().Size())
}

func (g *grid) drawBoard(c *canvas, l say.Language) {
	c.fill(c.bounds, frameInk)
	if g.partial {
		g.drawFringe(c)
		caption := g.caption().In(l)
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
