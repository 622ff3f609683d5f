package worksheet

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"boardsight/render"
	"boardsight/solver"
)

// labelRoom is for the letters below a board and the numbers on its left.
const labelRoom = 4.0

// A printedBoard is a diagram at a place on the page.
type printedBoard struct {
	document
	x, y, square float64
	flip         bool
}

// board draws what a question shows: pieces, obstacles and marked squares.
func (d document) board(diagram *render.Diagram, x, y, side float64) {
	b := printedBoard{d, x, y, side / 8, diagram.Flip}
	b.squares()
	for _, s := range diagram.Obstacles {
		b.wall(s)
	}
	for _, m := range diagram.Marks {
		b.mark(m)
	}
	for _, s := range slices.SortedFunc(maps.Keys(diagram.Pieces), solver.Square.Compare) {
		left, top := b.corner(s)
		d.piece(diagram.Pieces[s], left, top, b.square)
	}
	d.SetLineWidth(0.5)
	d.Rect(x, y, side, side, "D")
	if !diagram.Unlabelled {
		b.labels()
	}
}

// corner returns the top left corner of a square on the page. Nothing else turns a square into a place on the page.
func (b printedBoard) corner(s solver.Square) (left, top float64) {
	column, row := s.File-1, 8-s.Rank
	if b.flip {
		column, row = 7-column, 7-row
	}
	return b.x + float64(column)*b.square, b.y + float64(row)*b.square
}

// inWhite makes white the fill colour while draw runs, and then goes back to black.
func (d document) inWhite(draw func()) {
	d.SetFillColor(255, 255, 255)
	draw()
	d.SetFillColor(0, 0, 0)
}

// squares hatches the whole board, and then covers the light squares.
func (b printedBoard) squares() {
	const linesPerSquare = 7
	side := 8 * b.square
	b.SetLineWidth(0.15)
	for n := 1; n < 16*linesPerSquare; n++ {
		along := float64(n) * b.square / linesPerSquare
		near, far := max(along-side, 0), min(along, side)
		b.MoveTo(b.x+near, b.y+far)
		b.LineTo(b.x+far, b.y+near)
	}
	b.DrawPath("D")
	b.inWhite(func() {
		for s := range solver.StandardBoard().Area().Squares {
			if left, top := b.corner(s); !s.Dark() {
				b.Rect(left, top, b.square, b.square, "F")
			}
		}
	})
}

func (b printedBoard) labels() {
	b.SetFont(typeface, "", 8)
	for n := 1; n <= 8; n++ {
		left, top := b.corner(solver.Square{File: n, Rank: n})
		letter := string(rune('a' + n - 1))
		b.Text(left+(b.square-b.GetStringWidth(letter))/2, b.y+8*b.square+3.2, letter)
		b.Text(b.x-2.8, top+b.square/2+1, strconv.Itoa(n))
	}
}

// wall draws an obstacle as three rows of bricks.
func (b printedBoard) wall(s solver.Square) {
	left, top := b.corner(s)
	const inset, mortar = 0.4, 0.3
	b.inWhite(func() { b.Rect(left, top, b.square, b.square, "F") })
	side := b.square - 2*inset + mortar
	for course, joints := range [][]float64{{0, 0.5, 1}, {0, 0.25, 0.75, 1}, {0, 0.5, 1}} {
		for i := 1; i < len(joints); i++ {
			b.Rect(left+inset+joints[i-1]*side, top+inset+float64(course)*side/3, (joints[i]-joints[i-1])*side-mortar, side/3-mortar, "F")
		}
	}
}

func (b printedBoard) mark(m render.Mark) {
	left, top := b.corner(m.Square)
	x, y := left+b.square/2, top+b.square/2
	b.SetLineWidth(0.5)
	switch m.Kind {
	case render.Star:
		b.inWhite(func() { b.Circle(x, y, b.square*0.47, "F") })
		var points []fpdf.PointType
		for n := range 10 {
			radius := b.square * []float64{0.46, 0.19}[n%2]
			sin, cos := math.Sincos(float64(n) * math.Pi / 5)
			points = append(points, fpdf.PointType{X: x + radius*sin, Y: y - radius*cos + 0.2})
		}
		b.Polygon(points, "F")
	case render.Target:
		b.inWhite(func() { b.Circle(x, y, b.square*0.47, "FD") })
		b.Circle(x, y, b.square*0.1, "F")
	default:
		b.Rect(left+0.25, top+0.25, b.square-0.5, b.square-0.5, "D")
	}
}
