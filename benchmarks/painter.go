package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math"
	"strconv"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"boardsight/render"
	"boardsight/solver"
)

const margin, border, cell = 56, 8, 82

// A painter draws Boardsight's picture with a general vector library. It is
// spared the parsing and the words, and gets the pieces and walls as ready tiles.
type painter struct {
	labels, numbers font.Face
	tiles           map[tileKey]image.Image
}

// A tileKey with no piece is a wall.
type tileKey struct {
	piece       solver.Piece
	start, dark bool
}

func newPainter() painter {
	typeface := must(opentype.Parse(gobold.TTF))
	face := func(size float64) font.Face {
		return must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72}))
	}
	p := painter{face(46), face(29), make(map[tileKey]image.Image)}
	for _, s := range []solver.Square{{File: 1, Rank: 8}, {File: 2, Rank: 8}} {
		p.tiles[tileKey{dark: s.Dark()}] = cutTile(render.Diagram{Obstacles: []solver.Square{s}}, s)
		for _, role := range []solver.Role{solver.King, solver.Queen, solver.Rook, solver.Bishop, solver.Knight, solver.Pawn} {
			for _, color := range []solver.Color{solver.White, solver.Black} {
				piece := solver.Piece{Role: role, Color: color}
				d := render.Diagram{Pieces: map[solver.Square]solver.Piece{s: piece}}
				p.tiles[tileKey{piece, false, s.Dark()}] = cutTile(d, s)
				d.Marks = []render.Mark{{Square: s, Kind: render.Start}}
				p.tiles[tileKey{piece, true, s.Dark()}] = cutTile(d, s)
			}
		}
	}
	return p
}

// cutTile takes a square of the top rank from Boardsight's own picture.
func cutTile(d render.Diagram, s solver.Square) image.Image {
	d.Board = solver.StandardBoard()
	tile := image.NewRGBA(image.Rect(0, 0, cell, cell))
	draw.Draw(tile, tile.Rect, must(png.Decode(bytes.NewReader(d.PNG()))), image.Pt(margin+(s.File-1)*cell, border), draw.Src)
	return tile
}

func centre(s solver.Square) (x, y float64) {
	return margin + (float64(s.File)-0.5)*cell, border + (8.5-float64(s.Rank))*cell
}

func (p painter) emptyBoard() *gg.Context {
	c := gg.NewContext(720, 720)
	c.SetHexColor("262421")
	c.Clear()
	c.SetFontFace(p.labels)
	for s := range solver.StandardBoard().Area().Squares {
		x, y := centre(s)
		c.SetHexColor(map[bool]string{true: "b58863", false: "f0d9b5"}[s.Dark()])
		c.DrawRectangle(x-cell/2, y-cell/2, cell, cell)
		c.Fill()
		if s.File == s.Rank {
			c.SetHexColor("e6e1d8")
			c.DrawStringAnchored(strconv.Itoa(s.Rank), margin/2, y, 0.5, 0.32)
			c.DrawStringAnchored(string(rune('a'+s.File-1)), x, 688, 0.5, 0.32)
		}
	}
	return c
}

func (p painter) place(c *gg.Context, piece solver.Piece, s solver.Square, start bool) {
	x, y := centre(s)
	c.DrawImageAnchored(p.tiles[tileKey{piece, start, s.Dark()}], int(x), int(y), 0.5, 0.5)
}

func (p painter) picture(q question) []byte {
	c := p.emptyBoard()
	for _, s := range q.obstacles {
		p.place(c, solver.Piece{}, s, false)
	}
	if q.role == solver.Queen {
		drawRays(c, must(q.position().QueenReach(q.from)))
	} else {
		c.SetFontFace(p.numbers)
		drawRoute(c, q.routes().Path(0), q.to)
	}
	p.place(c, solver.Piece{Role: q.role}, q.from, true)
	return encode(c)
}

func (p painter) position(pieces map[solver.Square]solver.Piece) []byte {
	c := p.emptyBoard()
	for s, piece := range pieces {
		p.place(c, piece, s, false)
	}
	return encode(c)
}

func encode(c *gg.Context) []byte {
	var file bytes.Buffer
	return must(&file, png.Encode(&file, c.Image())).Bytes()
}

func disc(c *gg.Context, s solver.Square, radius float64, color string) {
	x, y := centre(s)
	c.SetHexColor(color)
	c.DrawCircle(x, y, radius)
	c.Fill()
}

// along runs paint with the origin on from and the x axis toward to.
func along(c *gg.Context, from, to solver.Square, paint func(length float64)) {
	x, y := centre(from)
	toX, toY := centre(to)
	c.Push()
	c.Translate(x, y)
	c.Rotate(math.Atan2(toY-y, toX-x))
	paint(math.Hypot(toX-x, toY-y))
	c.Pop()
}

func drawRays(c *gg.Context, reach solver.Reach) {
	for _, ray := range reach.Rays {
		along(c, ray.From, ray.At(1), func(step float64) {
			length := step * float64(ray.Length)
			if ray.Stop == solver.AtObstacle {
				length += step / 2
			}
			c.SetHexColor("17672a")
			c.DrawRectangle(0, -2, length, 4)
			c.Fill()
			if ray.Stop == solver.AtObstacle {
				c.SetHexColor("c4201a")
				c.DrawRectangle(length-6, -25, 12, 50)
				c.Fill()
			}
		})
	}
	for s := range reach.Squares {
		disc(c, s, 13, "17672a")
	}
}

func drawRoute(c *gg.Context, route []solver.Square, target solver.Square) {
	disc(c, target, 38, "1450b8")
	disc(c, target, 30, "e8dccf")
	for n := 1; n < len(route); n++ {
		along(c, route[n-1], route[n], func(length float64) {
			tip, neck := length-24, length-53
			for _, point := range [][2]float64{{23, -5}, {neck, -5}, {neck, -16}, {tip, 0}, {neck, 16}, {neck, 5}, {23, 5}} {
				c.LineTo(point[0], point[1])
			}
			c.SetHexColor("17672a")
			c.Fill()
		})
		disc(c, route[n], 22.5, "ffffff")
		disc(c, route[n], 20.5, map[bool]string{true: "1450b8", false: "17672a"}[route[n] == target])
		x, y := centre(route[n])
		c.SetHexColor("ffffff")
		c.DrawStringAnchored(strconv.Itoa(n), x, y, 0.5, 0.32)
	}
}
