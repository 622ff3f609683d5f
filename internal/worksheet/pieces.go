package worksheet

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"sync"

	"codeberg.org/go-pdf/fpdf"

	"boardsight/internal/pieceart"
	"boardsight/solver"
)

// piecePixels gives over 1,200 dots to the inch, which is finer than an office printer.
const piecePixels = 360

// piece draws a piece. Each picture is stored once in the file, however often it is used.
func (d document) piece(p solver.Piece, x, y, side float64) {
	name, options := fmt.Sprint(p), fpdf.ImageOptions{ImageType: "png"}
	if d.GetImageInfo(name) == nil {
		d.RegisterImageOptionsReader(name, options, bytes.NewReader(pieceFiles()[p]))
	}
	d.ImageOptions(name, x, y, side, side, false, options, 0, "")
}

var pieceFiles = sync.OnceValue(func() map[solver.Piece][]byte {
	files := make(map[solver.Piece][]byte)
	for _, side := range []solver.Color{solver.White, solver.Black} {
		for role := solver.King; role <= solver.Pawn; role++ {
			piece := solver.Piece{Color: side, Role: role}
			var file bytes.Buffer
			_ = png.Encode(&file, inPureInk(pieceart.Paint(piece, piecePixels))) // a bytes.Buffer cannot fail
			files[piece] = file.Bytes()
		}
	}
	return files
})

// inPureInk turns a picture into pure black and white, and adds a white rim that sets the piece off from the hatching.
func inPureInk(art *image.RGBA) *image.Paletted {
	const white, black, rim = 1, 2, piecePixels / 36
	out := image.NewPaletted(art.Bounds(), color.Palette{color.NRGBA{R: 254, G: 254, B: 254}, color.White, color.Black})
	painted := func(x, y int) bool { return art.RGBAAt(x, y).A >= 128 }
	for y := range piecePixels {
		for x := range piecePixels {
			const slant = rim * 7 / 10
			switch pixel := art.RGBAAt(x, y); {
			case painted(x, y) && pixel.G < 128:
				out.SetColorIndex(x, y, black)
			case painted(x, y), painted(x-rim, y), painted(x+rim, y), painted(x, y-rim), painted(x, y+rim),
				painted(x-slant, y-slant), painted(x+slant, y-slant), painted(x-slant, y+slant), painted(x+slant, y+slant):
				out.SetColorIndex(x, y, white)
			}
		}
	}
	return out
}
