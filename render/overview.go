package render

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

const (
	iconSize = 56
	// Below this many pixels a square, a chequered pattern is only noise.
	minChequer = 6
)

// An overview shows a wide stretch of the board to scale, like a map.
type overview struct {
	board solver.Board
	plot  image.Rectangle
	// middle is the place on the board at the centre of the plot.
	middle vec
	// scale is pixels per square, negative from Black's side.
	scale float64
}

func newOverview(b solver.Board, focus solver.Area, flip bool) *overview {
	left := 22 + max(textWidth(strconv.Itoa(focus.Min.Rank), captionSize), textWidth(strconv.Itoa(focus.Max.Rank), captionSize), 36)
	o := &overview{
		board:  b,
		plot:   image.Rect(left, captionHeight+4, pictureSide-16, pictureSide-44),
		middle: lerp(placeOf(focus.Min), placeOf(focus.Max), 0.5),
	}
	files, ranks := focus.Size()
	o.scale = min(float64(o.plot.Dx()-2*iconSize)/float64(files), float64(o.plot.Dy()-3*iconSize)/float64(ranks))
	if flip {
		o.scale = -o.scale
	}
	return o
}

func placeOf(s solver.Square) vec { return vec{float64(s.File), float64(s.Rank)} }

func (o *overview) size() image.Point { return image.Pt(pictureSide, pictureSide) }

func (o *overview) locate(place vec) vec {
	offset := place.minus(o.middle).times(o.scale)
	return lerp(vecOf(o.plot.Min), vecOf(o.plot.Max), 0.5).plus(vec{offset.x, -offset.y})
}

// cover returns the part of the plot that a takes up, at least so many pixels
// each way.
func (o *overview) cover(a solver.Area, least int) image.Rectangle {
	half := vec{0.5, 0.5}
	r := image.Rectangle{o.locate(placeOf(a.Min).minus(half)).point(), o.locate(placeOf(a.Max).plus(half)).point()}.Canon()
	grow := image.Pt(max(least-r.Dx()+1, 0)/2, max(least-r.Dy()+1, 0)/2)
	return image.Rectangle{r.Min.Sub(grow), r.Max.Add(grow)}.Intersect(o.plot)
}

// visible returns the squares that the plot spans.
func (o *overview) visible() solver.Area {
	half := vecOf(o.plot.Size()).times(0.5 / math.Abs(o.scale))
	low, high := o.middle.minus(half).point(), o.middle.plus(half).point()
	a := solver.Area{Min: solver.Square{File: low.X, Rank: low.Y}, Max: solver.Square{File: high.X, Rank: high.Y}}
	if !o.board.Infinite() {
		edge := o.board.Area().Max
		a.Min = solver.Square{File: max(a.Min.File, 1), Rank: max(a.Min.Rank, 1)}
		a.Max = solver.Square{File: min(a.Max.File, edge.File), Rank: min(a.Max.Rank, edge.Rank)}
	}
	return a
}

func (o *overview) draw(c *canvas, d Diagram, p pose) {
	o.drawBoard(c, d.Marks, d.language)
	mortar := c.index(mortarInk, false)
	for _, s := range d.Obstacles {
		r := o.cover(solver.Area{Min: s, Max: s}, obstacleSize(len(d.Obstacles)))
		for y := r.Min.Y; y < r.Max.Y; y++ {
			setAll(c.row(y, r.Min.X, r.Max.X), mortar)
		}
	}
	if len(d.Route) > 0 {
		o.drawRoute(c, d.Route[:p.arrows+1])
	}
	for _, m := range d.Marks {
		// Each mark is drawn as on a board of that one square.
		at := o.locate(placeOf(m.Square)).point()
		lone := grid{area: solver.Area{Min: m.Square, Max: m.Square}, cell: iconSize, squares: image.Rectangle{at, at}.Inset(-iconSize / 2)}
		lone.drawMark(c, m)
		if m.Kind == Start || m.Kind == Target {
			o.drawName(c, m.Square, at, d.Notes[m.Square])
		}
	}
	pieces := d.standing(pose{at: math.Floor(p.at)})
	for _, s := range inOrder(pieces) {
		c.piece(pieces[s], o.locate(placeOf(s)).point(), iconSize)
	}
}

// obstacleSize keeps a few obstacles visible without many hiding the board.
func obstacleSize(count int) int {
	switch {
	case count <= 200:
		return 7
	case count <= 5000:
		return 3
	}
	return 1
}

func (o *overview) caption() say.Message {
	if o.board.Infinite() {
		return msg.PictureOverviewOfInfiniteBoard()
	}
	return msg.PictureOverviewOfBoard(o.board.Area().Size())
}

func (o *overview) drawBoard(c *canvas, marks []Mark, l say.Language) {
	c.fill(c.bounds, frameInk)
	caption := o.caption().In(l)
	c.text(caption, image.Pt(pictureSide/2, captionHeight/2+2), shrunk(caption, captionSize, pictureSide-16), labelInk)
	visible := o.visible()
	board := o.cover(visible, 24)
	c.fill(board, lightSquare)
	chequered := math.Abs(o.scale) >= minChequer
	faint := mix(lightSquare, darkSquare, 110)
	if chequered {
		for s := range visible.Squares {
			if s.Dark() {
				c.fill(o.cover(solver.Area{Min: s, Max: s}, 0), faint)
			}
		}
	}
	o.drawScales(c, board, marks, faint, chequered)
}

// drawScales numbers the edges of the board, and rules it if it has no squares.
func (o *overview) drawScales(c *canvas, board image.Rectangle, marks []Mark, faint ink, chequered bool) {
	visible := o.visible()
	widest := max(textWidth(strconv.Itoa(visible.Min.File), captionSize), textWidth(strconv.Itoa(visible.Max.File), captionSize))
	step := int(roundStep(float64(max(widest+24, 70)) / math.Abs(o.scale)))
	rule := func(r image.Rectangle) {
		if !chequered {
			c.fill(r.Intersect(board), faint)
		}
	}
	// A number that is half hidden by a mark would read as another number.
	label := func(n int, at image.Point, size int) {
		text := strconv.Itoa(n)
		for _, m := range marks {
			gap := o.locate(placeOf(m.Square)).minus(vecOf(at))
			if math.Abs(gap.x) < float64(textWidth(text, size)+iconSize)/2+4 && math.Abs(gap.y) < iconSize/2+tagHeight+12 {
				return
			}
		}
		c.text(text, at, size, labelInk)
	}
	for file := visible.Min.File / step * step; file <= visible.Max.File; file += step {
		if x := o.locate(vec{x: float64(file)}).point().X; file >= visible.Min.File && x+widest/2 < pictureSide {
			rule(image.Rect(x, 0, x+1, pictureSide))
			c.fill(image.Rect(x-1, board.Max.Y, x+1, board.Max.Y+6), labelInk)
			label(file, image.Pt(x, board.Max.Y+23), captionSize)
		}
	}
	for rank := visible.Min.Rank / step * step; rank <= visible.Max.Rank; rank += step {
		if y := o.locate(vec{y: float64(rank)}).point().Y; rank >= visible.Min.Rank {
			size := shrunk(strconv.Itoa(rank), captionSize, board.Min.X-14)
			rule(image.Rect(0, y, pictureSide, y+1))
			c.fill(image.Rect(board.Min.X-6, y-1, board.Min.X, y+1), labelInk)
			label(rank, image.Pt(board.Min.X-10-textWidth(strconv.Itoa(rank), size)/2, y), size)
		}
	}
}

func (o *overview) drawRoute(c *canvas, route []solver.Square) {
	const width = 4
	reach := o.plot.Inset(-iconSize)
	var stroke []polygon
	from := o.locate(placeOf(route[0]))
	for i, s := range route {
		to := o.locate(placeOf(s))
		if !to.point().In(reach) || !from.point().In(reach) {
			return
		}
		if to.minus(from).length() >= width || i == len(route)-1 {
			overlap := to.minus(from).unit()
			stroke = append(stroke, line(from.minus(overlap), to.plus(overlap), width))
			from = to
		}
	}
	c.stamp(rasterize(1, stroke...), image.Point{}, moveInk)
	// A few long slides need their turns marked as much as short hops on large squares do.
	if math.Abs(o.scale) >= minChequer || len(route) <= maxLandings {
		for _, s := range route {
			c.stamp(disc.mask(12), o.locate(placeOf(s)).point(), moveInk)
		}
	}
}

// drawName labels an end of the route on the side away from the other end.
func (o *overview) drawName(c *canvas, s solver.Square, at image.Point, note string) {
	name := fmt.Sprintf("(%d,%d)", s.File, s.Rank)
	if letter, ok := fileLetter(s.File); ok && s.Rank > 0 {
		name = letter + strconv.Itoa(s.Rank)
	}
	if note != "" {
		name += " · " + note
	}
	offset := iconSize/2 + tagHeight/2 + 4
	if middle := o.locate(o.middle).point(); at.Y < middle.Y || at.Y == middle.Y && at.X > middle.X {
		offset = -offset
	}
	c.tag(name, at.Add(image.Pt(0, offset)), o.plot, 0)
}
