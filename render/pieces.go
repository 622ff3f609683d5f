package render

import (
	"image"

	"boardsight/internal/pieceart"
	"boardsight/solver"
)

// pieceArt is a piece as white paint with black paint over it.
type pieceArt struct{ light, dark mask }

type pieceKey struct {
	piece solver.Piece
	size  int
}

var pieceArts cache[pieceKey, pieceArt]

func (c *canvas) piece(p solver.Piece, centre image.Point, size int) {
	art := pieceArts.get(pieceKey{p, size}, func() pieceArt { return newPieceArt(p, size) })
	c.stamp(art.light, centre, white)
	c.stamp(art.dark, centre, black)
}

func newPieceArt(p solver.Piece, size int) pieceArt {
	img := pieceart.Paint(p, size)
	half := size / 2
	centred := img.Bounds().Sub(image.Pt(half, half))
	blackness := func(x, y int) int {
		pixel := img.RGBAAt(x+half, y+half)
		return int(pixel.A) - int(pixel.G)
	}
	return pieceArt{
		dark: newMask(centred, blackness),
		// The white must be strong enough to show through the black above it.
		light: newMask(centred, func(x, y int) int {
			return int(img.RGBAAt(x+half, y+half).G) * 255 / max(255-blackness(x, y), 1)
		}),
	}
}
