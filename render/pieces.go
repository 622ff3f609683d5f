package render

import (
	"fmt"
	"image"
	"strings"

	"github.com/notnil/chess"
	chessimage "github.com/notnil/chess/image"
	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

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

// artSide is the side of the square that the pieces were designed on.
const artSide = 45

func newPieceArt(p solver.Piece, size int) pieceArt {
	roles := map[solver.Role]chess.PieceType{
		solver.King: chess.King, solver.Queen: chess.Queen, solver.Rook: chess.Rook,
		solver.Bishop: chess.Bishop, solver.Knight: chess.Knight, solver.Pawn: chess.Pawn,
	}
	role, known := roles[p.Role]
	if !known {
		return pieceArt{}
	}
	side := chess.White
	if p.Color == solver.Black {
		side = chess.Black
	}
	icon, err := pieceIcon(chess.NewPiece(role, side))
	if err != nil {
		panic(fmt.Sprintf("render: the built-in piece art is unreadable: %v", err))
	}
	icon.SetTarget(0, 0, float64(size), float64(size))
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= float64(size) / artSide // oksvg scales paths but not pens
	}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	icon.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, img, img.Bounds())), 1)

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

// pieceIcon cuts one piece out of a board drawn by notnil/chess, which is the
// only way to its art.
func pieceIcon(p chess.Piece) (*oksvg.SvgIcon, error) {
	var board strings.Builder
	if err := chessimage.SVG(&board, chess.NewBoard(map[chess.Square]chess.Piece{chess.A8: p})); err != nil {
		return nil, err
	}
	svg := board.String()
	svg = svg[strings.LastIndex(svg, "<svg"):]
	_, svg, _ = strings.Cut(svg, ">")
	svg, _, _ = strings.Cut(svg, "</svg>")
	svg = strings.ReplaceAll(svg, "fill:000000", "fill:#000000")
	return oksvg.ReadIconStream(strings.NewReader(fmt.Sprintf(`<svg viewBox="0 0 %[1]d %[1]d">%s</svg>`, artSide, svg)))
}
