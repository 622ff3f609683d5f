package render

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/vector"
)

// fullCoverage is the number of steps in which an edge fades. More are not
// seen, and cost palette entries and bytes.
const fullCoverage = 8

// A mask is a shape of no particular colour, as horizontal runs of pixels.
type mask []run

type run struct {
	x, y, length int16
	coverage     uint8
}

// newMask samples opacity, from 0 to 255, over bounds.
func newMask(bounds image.Rectangle, opacity func(x, y int) int) mask {
	var m mask
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		previous := uint8(0)
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			coverage := uint8((opacity(x, y)*fullCoverage + 127) / 255)
			switch coverage {
			case 0:
			case previous:
				m[len(m)-1].length++
			default:
				m = append(m, run{int16(x), int16(y), 1, coverage})
			}
			previous = coverage
		}
	}
	return m
}

type vec struct{ x, y float64 }

func (v vec) plus(w vec) vec          { return vec{v.x + w.x, v.y + w.y} }
func (v vec) minus(w vec) vec         { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(k float64) vec     { return vec{v.x * k, v.y * k} }
func (v vec) length() float64         { return math.Hypot(v.x, v.y) }
func (v vec) unit() vec               { return v.times(1 / math.Max(v.length(), 1e-9)) }
func (v vec) across() vec             { return vec{-v.y, v.x} }
func (v vec) point() image.Point      { return image.Pt(int(math.Round(v.x)), int(math.Round(v.y))) }
func vecOf(p image.Point) vec         { return vec{float64(p.X), float64(p.Y)} }
func lerp(a, b vec, part float64) vec { return a.plus(b.minus(a).times(part)) }

// A polygon that runs clockwise on the screen is filled; a reversed one inside
// it cuts a hole.
type polygon []vec

// rasterize draws polygons, enlarged by scale.
func rasterize(scale float64, polygons ...polygon) mask {
	var bounds image.Rectangle
	for _, p := range polygons {
		for _, v := range p {
			at := v.times(scale).point()
			bounds = bounds.Union(image.Rect(at.X-1, at.Y-1, at.X+1, at.Y+1))
		}
	}
	if bounds.Empty() {
		return nil
	}
	r := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, p := range polygons {
		for i, v := range p {
			v = v.times(scale).minus(vecOf(bounds.Min))
			if i == 0 {
				r.MoveTo(float32(v.x), float32(v.y))
			} else {
				r.LineTo(float32(v.x), float32(v.y))
			}
		}
		r.ClosePath()
	}
	alpha := image.NewAlpha(bounds)
	r.Draw(alpha, bounds, image.Opaque, image.Point{})
	return newMask(bounds, func(x, y int) int { return int(alpha.Pix[alpha.PixOffset(x, y)]) })
}

// A cache keeps what was costly to prepare. It starts afresh when it is full,
// which takes a great variety of boards.
type cache[K comparable, V any] struct {
	mu     sync.RWMutex
	values map[K]V
}

const maxCacheEntries = 512

func (c *cache[K, V]) get(key K, prepare func() V) V {
	c.mu.RLock()
	value, ok := c.values[key]
	c.mu.RUnlock()
	if ok {
		return value
	}
	value = prepare()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.values == nil || len(c.values) >= maxCacheEntries {
		c.values = make(map[K]V)
	}
	c.values[key] = value
	return value
}
