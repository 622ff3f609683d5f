// Package pieceart paints the chess pieces, for screens and for paper.
package pieceart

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

// artSide is the side of the square that the pieces were designed on.
const artSide = 45

var roles = map[solver.Role]chess.PieceType{
	solver.King: chess.King, solver.Queen: chess.Queen, solver.Rook: chess.Rook,
	solver.Bishop: chess.Bishop, solver.Knight: chess.Knight, solver.Pawn: chess.Pawn,
}

// Paint returns a piece in black and white on a transparent square, which stays
// empty for an unknown role.
func Paint(p solver.Piece, size int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	role, known := roles[p.Role]
	if !known {
		return img
	}
	side := chess.White
	if p.Color == solver.Black {
		side = chess.Black
	}
	icon, err := pieceIcon(chess.NewPiece(role, side))
	if err != nil {
		panic(fmt.Sprintf("pieceart: the built-in art is unreadable: %v", err))
	}
	icon.SetTarget(0, 0, float64(size), float64(size))
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= float64(size) / artSide // oksvg scales paths but not pens
	}
	icon.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, img, img.Bounds())), 1)
	return img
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
