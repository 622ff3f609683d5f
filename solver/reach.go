package solver

import (
	"cmp"
	"math"
	"slices"
)

// A Stop is what ends a ray.
type Stop uint8

// The ways a ray can end.
const (
	AtEdge     Stop = iota // on the last square of the board
	AtObstacle             // before an obstacle
	AtPiece                // before a piece that may not be captured
	AtCapture              // on a piece that may be captured
	Endless                // never, on the infinite board
	AtLimit                // as far as the piece goes that way, which may be nowhere
)

// A Ray is one of a piece's eight lines, or one of a knight's eight jumps.
type Ray struct {
	From      Square
	Direction Direction
	// Length is the number of squares that it slides over or onto, whether or
	// not it may stop there. It is 0 for an endless ray.
	Length int
	Stop   Stop
}

// At returns the square n steps along r.
func (r Ray) At(n int) Square { return r.From.plus(r.Direction, n) }

// Blocker returns the square of the obstacle or piece that ends r, if one does.
func (r Ray) Blocker() (Square, bool) {
	switch r.Stop {
	case AtObstacle, AtPiece:
		return r.At(r.Length + 1), true
	case AtCapture:
		return r.At(r.Length), true
	default:
		return Square{}, false
	}
}

// A Reach is where a piece can go in one move.
type Reach struct {
	// Rays run clockwise from straight up the board. Those that the piece does not
	// use have length 0.
	Rays [8]Ray
	// Captures are the counted squares on which it takes a piece.
	Captures []Square
	// Unsafe are the squares on its rays that [Position.Safe] rules out.
	Unsafe []Square
}

// Count returns the number of squares on which it may stop. If a ray is
// endless there is no such number, and finite is false.
func (r Reach) Count() (count int, finite bool) {
	for _, ray := range r.Rays {
		if ray.Stop == Endless {
			return 0, false
		}
		count += ray.Length
	}
	return count - len(r.Unsafe), true
}

// Squares yields the squares on which it may stop, ray by ray and nearest
// first. It passes over endless rays.
func (r Reach) Squares(yield func(Square) bool) {
	for _, ray := range r.Rays {
		for n := 1; n <= ray.Length; n++ {
			if s := ray.At(n); !slices.Contains(r.Unsafe, s) && !yield(s) {
				return
			}
		}
	}
}

// QueenReach is [Position.Reach] for a queen.
func (p Position) QueenReach(from Square) (Reach, error) { return p.Reach(Queen, from) }

// Reach returns where a piece on from can go, in time that depends on the number
// of obstacles and not on the board. A king does not castle. A pawn needs the
// standard board, and does not capture en passant.
func (p Position) Reach(role Role, from Square) (Reach, error) {
	if err := cmp.Or(p.checkRole(role), p.checkStart(from)); err != nil {
		return Reach{}, err
	}
	directions, walls, pieces := queenSteps, newNearest(), newNearest()
	scan := (*nearest).scanLines
	if role == Knight {
		directions, scan = knightMoves, (*nearest).scanJumps
	}
	scan(&walls, from, p.Obstacles)
	if walls.along(Direction{}) == 0 {
		return Reach{}, squareError(from, "is an obstacle")
	}
	for s := range p.Pieces {
		scan(&pieces, from, []Square{s})
	}

	var reach Reach
	for i, d := range directions {
		reach.Rays[i] = p.cutRay(Ray{From: from, Direction: d}, Piece{p.Mover, role}.strideFrom(from, d), walls.along(d), pieces.along(d))
	}
	unsafe := p.unsafeSquares()
	for _, ray := range reach.Rays {
		for n := 1; len(unsafe) > 0 && n <= ray.Length; n++ {
			if unsafe[ray.At(n)] != nil {
				reach.Unsafe = append(reach.Unsafe, ray.At(n))
			}
		}
		if end := ray.At(ray.Length); ray.Stop == AtCapture && unsafe[end] == nil {
			reach.Captures = append(reach.Captures, end)
		}
	}
	return reach, nil
}

// cutRay ends ray at the first of the piece's limit, the edge, the wall and the
// other piece. Those last two are so many steps away.
func (p Position) cutRay(ray Ray, way stride, wall, piece int) Ray {
	first, edge := min(wall, piece), p.Board.stepsToEdge(ray.From, ray.Direction)
	stopped := first != nothing && first <= min(way.steps, edge)
	switch {
	case stopped && first == piece && first != wall && way.captures && p.MayCapture(ray.At(piece)):
		ray.Length, ray.Stop = piece, AtCapture
	case !way.moves:
		ray.Stop = AtLimit
	case stopped && first == wall:
		ray.Length, ray.Stop = wall-1, AtObstacle
	case stopped:
		ray.Length, ray.Stop = piece-1, AtPiece
	case edge < way.steps:
		ray.Length, ray.Stop = edge, AtEdge
	case way.steps == nothing:
		ray.Stop = Endless
	default:
		ray.Length, ray.Stop = way.steps, AtLimit
	}
	return ray
}

// nothing is the number of steps to something that is not there.
const nothing = math.MaxInt

// nearest holds the steps to the first thing in each direction. Its middle is
// for something on the start itself.
type nearest [5][5]int

func newNearest() nearest {
	row := [5]int{nothing, nothing, nothing, nothing, nothing}
	return nearest{row, row, row, row, row}
}

func (n *nearest) along(d Direction) int { return n[d.Files+2][d.Ranks+2] }

func (n *nearest) scanLines(from Square, squares []Square) {
	for _, s := range squares {
		files, ranks := s.File-from.File, s.Rank-from.Rank
		if files == 0 || ranks == 0 || files == ranks || files == -ranks {
			steps := &n[sign(files)+2][sign(ranks)+2]
			*steps = min(*steps, max(abs(files), abs(ranks)))
		}
	}
}

func (n *nearest) scanJumps(from Square, squares []Square) {
	for _, s := range squares {
		files, ranks := s.File-from.File, s.Rank-from.Rank
		if abs(files) <= 2 && abs(ranks) <= 2 {
			n[files+2][ranks+2] = min(abs(files)+abs(ranks), 1)
		}
	}
}
