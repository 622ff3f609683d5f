package render

import (
	"image"
	"strconv"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A Balance is a chart of who stood better through a game. White's share is light and rises from the bottom.
type Balance struct {
	Caption string
	// Language is the language of the words "White" and "Black". If it is left out, they are in English.
	Language say.Language
	// White holds White's share, from 0 to 1, at the start and after each half-move.
	White []float64
	// FirstPly counts the half-moves since move 1 that came before the start. It numbers the axis.
	FirstPly int
	// Flags are in the order of the game. Up to three are legible on a phone.
	Flags []Flag
}

// A Flag marks the point after so many half-moves.
type Flag struct {
	Ply   int
	Label string
}

const balanceText = 30

var balancePlot = image.Rect(24, 112, pictureSide-24, 352)

// PNG returns the picture, 720 pixels wide.
func (b Balance) PNG() []byte {
	c := newCanvas(image.Pt(pictureSide, balancePlot.Max.Y+48))
	defer c.release()
	c.fill(c.bounds, frameInk)
	c.text(b.Caption, image.Pt(pictureSide/2, 28), shrunk(b.Caption, balanceText, pictureSide-16), labelInk)
	c.fill(balancePlot.Inset(-2), contestedInk)
	c.fill(balancePlot, black)
	if len(b.White) > 0 {
		b.drawShares(c)
		b.drawAxis(c)
		b.drawFlags(c)
	}
	return encodePNG(c)
}

// point is where a half-move lies on the curve.
func (b Balance) point(ply int) vec {
	ply = min(max(ply, 0), len(b.White)-1)
	along := float64(ply) / float64(max(len(b.White)-1, 1))
	share := 0.0
	if b.White[ply] > 0 { // false for NaN too
		share = min(b.White[ply], 1)
	}
	return vec{float64(balancePlot.Min.X) + along*float64(balancePlot.Dx()), float64(balancePlot.Max.Y) - share*float64(balancePlot.Dy())}
}

func (b Balance) drawShares(c *canvas) {
	var area polygon
	for ply := range b.White {
		area = append(area, b.point(ply))
	}
	right, bottom := float64(balancePlot.Max.X), float64(balancePlot.Max.Y)
	area = append(area, vec{right, area[len(area)-1].y}, vec{right, bottom}, vec{area[0].x, bottom})
	c.stamp(rasterize(1, area), image.Point{}, labelInk)
	level := (balancePlot.Min.Y + balancePlot.Max.Y) / 2
	c.fill(image.Rect(balancePlot.Min.X, level-1, balancePlot.Max.X, level+1), brickInk)
	// A name is left out where the curve would run through it.
	const nameWidth, nameHeight = 110, 42
	highest, lowest := bottom, 0.0
	for _, p := range area[:len(b.White)] {
		highest, lowest = min(highest, p.y), max(lowest, p.y)
		if p.x > float64(balancePlot.Min.X+nameWidth) {
			break
		}
	}
	middle := balancePlot.Min.X + nameWidth/2
	if highest > float64(balancePlot.Min.Y+nameHeight) {
		c.text(msg.Side(solver.Black).In(b.Language), image.Pt(middle, balancePlot.Min.Y+nameHeight/2), balanceText, labelInk)
	}
	if lowest < bottom-nameHeight {
		c.text(msg.Side(solver.White).In(b.Language), image.Pt(middle, balancePlot.Max.Y-nameHeight/2), balanceText, black)
	}
}

// drawAxis numbers up to eight moves, each where White has played it.
func (b Balance) drawAxis(c *canvas) {
	step := 1
	for _, larger := range []int{2, 5, 10, 20, 50, 100} {
		if len(b.White) > 16*step {
			step = larger
		}
	}
	for ply := 1; ply < len(b.White); ply++ {
		if played := b.FirstPly + ply; played%2 == 1 && (played+1)/2%step == 0 {
			c.text(strconv.Itoa((played+1)/2), image.Pt(b.point(ply).point().X, balancePlot.Max.Y+26), balanceText, labelInk)
		}
	}
}

// drawFlags puts each label in a row above the plot, as near to its point as the others leave room for.
func (b Balance) drawFlags(c *canvas) {
	const dot, padding, gap = 22, 8, 8
	size, needed := balanceText, gap
	for _, flag := range b.Flags {
		size = min(size, shrunk(flag.Label, balanceText, pictureSide/len(b.Flags)-2*padding-2*gap))
	}
	for _, flag := range b.Flags {
		needed += textWidth(flag.Label, size) + 2*padding + gap
	}
	used := 0
	for _, flag := range b.Flags {
		half, at := textWidth(flag.Label, size)/2+padding, b.point(flag.Ply)
		middle := min(max(at.point().X, used+gap+half), pictureSide-needed+gap+half)
		used, needed = middle+half, needed-2*half-gap
		c.fill(image.Rect(middle-half, 52, middle+half, 90), dangerInk)
		c.text(flag.Label, image.Pt(middle, 71), size, white)
		knee := vec{at.x, float64(balancePlot.Min.Y)}
		c.stamp(rasterize(1, line(vec{float64(middle), 89}, knee, 4)), image.Point{}, dangerInk)
		c.stamp(rasterize(1, line(knee, at, 4)), image.Point{}, dangerInk)
		c.stamp(disc.mask(dot+6), at.point(), white)
		c.stamp(disc.mask(dot), at.point(), dangerInk)
	}
}
