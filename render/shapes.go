package render

import (
	"image"
	"math"
	"slices"
)

// A shape is drawn around the centre of a square whose side is 1.
type shape uint8

const (
	wholeSquare shape = iota
	squareFrame
	thickFrame
	disc
	ring
	wideRing
	corners
	lowCorner
	highCorner
	hatching
	star
	tick
	cross
	wall
	bricks
	// These point along a direction.
	link
	halfLink
	stopBar
	stopBarHalo
	arrow
	arrowHalo
	shortArrow
	shortArrowHalo
	arrowTip
)

type shapeKey struct {
	shape     shape
	size      int
	direction image.Point
}

var shapes cache[shapeKey, mask]

func (s shape) mask(size int) mask { return s.toward(size, image.Point{}) }

// toward returns s pointing at the square that lies direction away.
func (s shape) toward(size int, direction image.Point) mask {
	return shapes.get(shapeKey{s, size, direction}, func() mask {
		return rasterize(float64(size), s.outline(vecOf(direction), float64(size))...)
	})
}

func (s shape) outline(to vec, size float64) []polygon {
	// Upright edges are put on whole pixels, to be crisp.
	snap := func(length float64) float64 { return math.Max(math.Round(length*size), 1) / size }
	along := to.unit()
	switch s {
	case wholeSquare:
		return []polygon{box(0.5)}
	case squareFrame:
		return []polygon{box(0.5), box(0.5 - snap(0.04)).reversed()}
	case thickFrame:
		return []polygon{box(0.5), box(0.5 - snap(0.11)).reversed()}
	case disc:
		return []polygon{circle(0.5)}
	case ring:
		return []polygon{circle(0.46), circle(0.36).reversed()}
	case wideRing:
		return []polygon{circle(0.5), circle(0.43).reversed()}
	case lowCorner:
		return []polygon{{{-0.46, 0.46}, {-0.46, 0.16}, {-0.16, 0.46}}}
	case highCorner:
		return []polygon{{{0.46, -0.46}, {0.46, -0.16}, {0.16, -0.46}}}
	case corners:
		return fourWays(polygon{{-0.5, -0.5}, {-0.16, -0.5}, {-0.5, -0.16}})
	case hatching:
		return stripes(max(snap(0.25), 8/size), max(snap(0.06), 3/size))
	case star:
		return []polygon{around(10, func(i int) float64 { return 0.5 - 0.28*float64(i%2) })}
	case tick:
		return []polygon{{{-0.32, 0.04}, {-0.21, -0.07}, {-0.08, 0.06}, {0.21, -0.24}, {0.32, -0.13}, {-0.08, 0.28}}}
	case cross:
		return []polygon{line(vec{-0.21, -0.21}, vec{0.21, 0.21}, 0.15), line(vec{0.21, -0.21}, vec{-0.21, 0.21}, 0.15)}
	case wall:
		return []polygon{box(snap(0.43))}
	case bricks:
		return brickwork(snap(0.43), snap(0.035), size)
	case link:
		return []polygon{line(vec{}, to, 2*snap(0.025))}
	case halfLink:
		return link.outline(to.times(0.5), size)
	case stopBar, stopBarHalo:
		grow, middle := 0.0, to.times(0.5)
		if s == stopBarHalo {
			grow = snap(0.03)
		}
		half := along.across().times(snap(0.3) + grow)
		return []polygon{line(middle.minus(half), middle.plus(half), 2*(snap(0.07)+grow))}
	case arrow:
		return []polygon{arrowBetween(along.times(0.28), to.minus(along.times(0.29)), 0)}
	case arrowHalo:
		return []polygon{arrowBetween(along.times(0.28), to.minus(along.times(0.29)), 0.022)}
	case shortArrow:
		return []polygon{arrowBetween(along.times(0.14), to.minus(along.times(0.2)), 0.014)}
	case shortArrowHalo:
		return []polygon{arrowBetween(along.times(0.11), to.minus(along.times(0.2)), 0.04)}
	case arrowTip:
		return []polygon{{along.times(0.5), along.across().times(0.32), along.across().times(-0.32)}}
	}
	return nil
}

func (p polygon) reversed() polygon {
	slices.Reverse(p)
	return p
}

func rectangle(left, top, right, bottom float64) polygon {
	return polygon{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

func box(half float64) polygon { return rectangle(-half, -half, half, half) }

// around spaces points evenly about the centre, the first straight up.
func around(points int, radius func(i int) float64) polygon {
	p := make(polygon, points)
	for i := range p {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(points))
		p[i] = vec{sin, -cos}.times(radius(i))
	}
	return p
}

func circle(radius float64) polygon { return around(64, func(int) float64 { return radius }) }

func line(from, to vec, width float64) polygon {
	side := to.minus(from).unit().across().times(width / 2)
	return polygon{from.minus(side), to.minus(side), to.plus(side), from.plus(side)}
}

// arrowBetween returns an arrow with a border of the given width all round.
func arrowBetween(from, to vec, border float64) polygon {
	const halfShaft, halfHead, headLength = 0.062, 0.19, 0.36
	along := to.minus(from).unit()
	shaft, head := along.across().times(halfShaft+border), along.across().times(halfHead+1.7*border)
	neck := to.minus(along.times(headLength + border))
	return polygon{
		from.minus(shaft), neck.minus(shaft), neck.minus(head), to.plus(along.times(2.2 * border)),
		neck.plus(head), neck.plus(shaft), from.plus(shaft),
	}
}

func fourWays(p polygon) []polygon {
	turns := []polygon{p}
	for range 3 {
		var turned polygon
		for _, v := range turns[len(turns)-1] {
			turned = append(turned, v.across())
		}
		turns = append(turns, turned)
	}
	return turns
}

// stripes fills the square with rising diagonals.
func stripes(spacing, width float64) []polygon {
	// The diagonal x + y = sum meets the edge at these two points.
	lower := func(sum float64) vec { return vec{math.Max(sum-0.5, -0.5), math.Min(sum+0.5, 0.5)} }
	upper := func(sum float64) vec { return vec{lower(sum).y, lower(sum).x} }
	var bands []polygon
	for sum := -1 + (spacing-width)/2; sum+width < 1; sum += spacing {
		bands = append(bands, polygon{lower(sum), upper(sum), upper(sum + width), lower(sum + width)})
	}
	return bands
}

// brickwork lays three courses inside a box.
func brickwork(half, mortar, size float64) []polygon {
	at := func(part float64) float64 { return math.Round((part*(2*half-mortar)-half)*size) / size }
	var laid []polygon
	for course, joints := range [][]float64{{0, 0.5, 1}, {0, 0.25, 0.75, 1}, {0, 0.5, 1}} {
		top, bottom := at(float64(course)/3)+mortar, at(float64(course+1)/3)
		for i, joint := range joints[1:] {
			laid = append(laid, rectangle(at(joints[i])+mortar, top, at(joint), bottom))
		}
	}
	return laid
}
