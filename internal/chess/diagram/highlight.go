package diagram

import (
	"cmp"
	"image"
	"math"
	"slices"

	"boardsight/solver"
)

// A lastMove is the move that a site has highlighted, by the numbers of its squares. Its piece is zero if there is none.
type lastMove struct {
	piece    solver.Piece
	from, to int
}

// findLastMove looks for just two squares whose colour stands out, and for a piece that can have gone from one to the other.
func (s *shades) findLastMove(img image.Image, g grid, seen [squares]glimpse) lastMove {
	const leastOddness = 20
	oddness, order := s.oddness(img, g), make([]int, squares)
	for n := range order {
		order[n] = n
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(oddness[b], oddness[a]) })
	from, to := order[0], order[1]
	if oddness[to] < max(leastOddness, 2*oddness[order[2]]) {
		return lastMove{}
	}
	if seen[from].piece != (solver.Piece{}) {
		from, to = to, from
	}
	across, down, piece := abs(from%8-to%8), abs(from/8-to/8), seen[to].piece
	if down == 0 && from/8%7 == 0 && across >= 2 && across <= 4 {
		// Castling is shown from the king's square, to where the king lands or to where the rook stood.
		// Either way, the rook has landed beside the king's old square.
		between := []solver.Piece{seen[min(from, to)+1].piece, seen[max(from, to)-1].piece}
		if rook := slices.IndexFunc(between, func(p solver.Piece) bool { return p.Role == solver.Rook }); rook >= 0 {
			return lastMove{between[rook], from, to}
		}
	}
	if seen[from].piece != (solver.Piece{}) || !canGo(piece.Role, across, down) {
		return lastMove{}
	}
	return lastMove{piece, from, to}
}

func abs(n int) int { return max(n, -n) }

func canGo(role solver.Role, across, down int) bool {
	straight, diagonal := across*down == 0, across == down
	return map[solver.Role]bool{
		solver.King: max(across, down) == 1, solver.Queen: straight || diagonal, solver.Rook: straight, solver.Bishop: diagonal,
		solver.Knight: across*down == 2, solver.Pawn: down == 1 && across <= 1 || down == 2 && across == 0,
	}[role]
}

// oddness says how far each square's colour is from the usual one for squares like it.
func (s *shades) oddness(img image.Image, g grid) (oddness [squares]float64) {
	var colours [squares]colour
	var alike [2][]colour
	for n := range colours {
		// Pieces, coordinates and badges leave most of these places free.
		var samples []colour
		for _, place := range []point{{0.08, 0.3}, {0.92, 0.3}, {0.25, 0.08}, {0.75, 0.08}, {0.07, 0.65}, {0.93, 0.65}, {0.07, 0.93}, {0.07, 0.07}, {0.93, 0.07}} {
			p := g.at(float64(n%8)+place.x, float64(n/8)+place.y)
			r, green, b, _ := img.At(img.Bounds().Min.X+int(p.x*float64(s.shrink)), img.Bounds().Min.Y+int(p.y*float64(s.shrink))).RGBA()
			samples = append(samples, colour{float64(r >> 8), float64(green >> 8), float64(b >> 8)})
		}
		colours[n] = median(samples)
		alike[(n+n/8)%2] = append(alike[(n+n/8)%2], colours[n])
	}
	usual := [2]colour{median(alike[0]), median(alike[1])}
	for n, c := range colours {
		for channel := range c {
			oddness[n] += math.Abs(c[channel] - usual[(n+n/8)%2][channel])
		}
	}
	return oddness
}

// A colour is red, green and blue, out of 255.
type colour [3]float64

func median(colours []colour) (middle colour) {
	for channel := range middle {
		slices.SortFunc(colours, func(a, b colour) int { return cmp.Compare(a[channel], b[channel]) })
		middle[channel] = colours[len(colours)/2][channel]
	}
	return middle
}
