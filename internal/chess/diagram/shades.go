package diagram

import (
	"image"
	"image/draw"
	"math"

	"boardsight/internal/chess/diagram/sight"
)

// A point is a place among the shades, where each pixel is one unit wide.
type point struct{ x, y float64 }

func (p point) distance(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

// shades is a picture in grey, shrunk if it is large. It is kept as a summed-area table, so that
// the mean of any box takes four readings.
type shades struct {
	width, height int
	// shrink is how many of the picture's pixels, across and down, make one here.
	shrink int
	// sums holds the total of all the pixels above and to the left of each pixel's corner.
	sums []int32
}

func newShades(img image.Image) *shades {
	const mostShades = 2_200_000
	bounds := img.Bounds()
	shrink := max(int(math.Ceil(math.Sqrt(float64(bounds.Dx()*bounds.Dy())/mostShades))), 1)
	s := &shades{width: bounds.Dx() / shrink, height: bounds.Dy() / shrink, shrink: shrink}
	s.sums = make([]int32, (s.width+1)*(s.height+1))
	strip := image.NewRGBA(image.Rect(0, 0, s.width*shrink, shrink))
	for y := range s.height {
		draw.Draw(strip, strip.Rect, img, bounds.Min.Add(image.Pt(0, y*shrink)), draw.Src)
		above, row, total := s.sums[y*(s.width+1):], s.sums[(y+1)*(s.width+1):], 0
		for x := range s.width {
			sum := 0
			for down := range shrink {
				for across := range shrink {
					p := strip.Pix[strip.PixOffset(x*shrink+across, down):][:4]
					// What is transparent counts as white paper.
					sum += (77*int(p[0])+150*int(p[1])+29*int(p[2]))>>8 + 255 - int(p[3])
				}
			}
			total += sum / (shrink * shrink)
			row[x+1] = above[x+1] + int32(total)
		}
	}
	return s
}

// cornerAt looks at the four boxes of side reach that meet at a place. Falling is how much lighter the top left
// and bottom right are than the other two, on average. Plain is that difference for the two that are least unlike.
// It is zero unless the boxes alternate as a chessboard's squares do.
func (s *shades) cornerAt(x, y, reach int) (falling, plain float64) {
	if x < reach || y < reach || x+reach > s.width || y+reach > s.height {
		return 0, 0
	}
	stride := s.width + 1
	top, middle, bottom := s.sums[(y-reach)*stride+x-reach:], s.sums[y*stride+x-reach:], s.sums[(y+reach)*stride+x-reach:]
	a, b := middle[reach]-middle[0]-top[reach]+top[0], middle[2*reach]-middle[reach]-top[2*reach]+top[reach]
	c, d := bottom[reach]-bottom[0]-middle[reach]+middle[0], bottom[2*reach]-bottom[reach]-middle[2*reach]+middle[reach]
	gap := max(min(a, d)-max(b, c), 0) - max(min(b, c)-max(a, d), 0)
	area := float64(reach * reach)
	return (float64(a) + float64(d) - float64(b) - float64(c)) / 2 / area, float64(gap) / area
}

// sumTo returns the total of the shades above and to the left of any point, by interpolating between the table's entries.
func (s *shades) sumTo(x, y float64) float64 {
	column, row := min(int(x), s.width-1), min(int(y), s.height-1)
	top, bottom, across := s.sums[row*(s.width+1)+column:], s.sums[(row+1)*(s.width+1)+column:], x-float64(column)
	above := float64(top[0]) + across*float64(top[1]-top[0])
	return above + (y-float64(row))*(float64(bottom[0])+across*float64(bottom[1]-bottom[0])-above)
}

// mean returns the shade of a box around a point, from 0 to 1. Beyond the picture, the edge is repeated.
func (s *shades) mean(p point, side float64) float32 {
	side = max(side, 1)
	left, top := max(min(p.x-side/2, float64(s.width)-side), 0), max(min(p.y-side/2, float64(s.height)-side), 0)
	return float32((s.sumTo(left+side, top+side) - s.sumTo(left, top+side) - s.sumTo(left+side, top) + s.sumTo(left, top)) / (255 * side * side))
}

// patch cuts out a part of a board. Its left, top and side are measured in squares.
func (s *shades) patch(g grid, left, top, side float64) (p sight.Patch) {
	pixel := g.squareSide() * side / sight.Side
	for i := range p {
		p[i] = s.mean(g.at(left+side*(float64(i%sight.Side)+0.5)/sight.Side, top+side*(float64(i/sight.Side)+0.5)/sight.Side), pixel)
	}
	return p
}
