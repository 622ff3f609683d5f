package solver

import (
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
)

// A Ray is one of the queen's eight lines.
type Ray struct {
	From      Square
	Direction Direction
	// Length is the number of squares that she slides over or onto, whether or
	// not she may stop there. It is 0 for an endless ray.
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

// A Reach is where a queen can go in one move.
type Reach struct {
	// Rays run clockwise from straight up the board.
	Rays [8]Ray
	// Captures are the counted squares on which she takes a piece.
	Captures []Square
	// Unsafe are the squares on her rays that [Position.Safe] rules out.
	Unsafe []Square
}

// Count returns the number of squares on which she may stop. If a ray is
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

// Squares yields the squares on which she may stop, ray by ray and nearest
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

// QueenReach returns the reach of a queen on from, in time that depends on
// the number of obstacles and not on the board.
func (p Position) QueenReach(from Square) (Reach, error) {
	if err := p.checkStart(from); err != nil {
		return Reach{}, err
	}
	walls, pieces := newNearest(), newNearest()
	walls.scan(from, p.Obstacles)
	if walls.along(Direction{}) == 0 {
		return Reach{}, squareError(from, "is an obstacle")
	}
	for s := range p.Pieces {
		pieces.scan(from, []Square{s})
	}

	var reach Reach
	for i, d := range queenSteps {
		reach.Rays[i] = p.cutRay(Ray{From: from, Direction: d}, walls.along(d), pieces.along(d))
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

// cutRay ends ray at the first of the edge, the wall and the piece.
func (p Position) cutRay(ray Ray, wall, piece int) Ray {
	first := min(wall, piece)
	switch {
	case first == nothing && p.Board.Infinite():
		ray.Stop = Endless
	case first == nothing || !p.Board.Contains(ray.At(first)):
		ray.Length, ray.Stop = p.Board.stepsToEdge(ray.From, ray.Direction), AtEdge
	case first == wall:
		ray.Length, ray.Stop = wall-1, AtObstacle
	case p.MayCapture(ray.At(piece)):
		ray.Length, ray.Stop = piece, AtCapture
	default:
		ray.Length, ray.Stop = piece-1, AtPiece
	}
	return ray
}

const nothing = math.MaxInt

// nearest holds the steps to the first thing on each ray, by the signs of its
// direction.
type nearest [3][3]int

func newNearest() nearest {
	row := [3]int{nothing, nothing, nothing}
	return nearest{row, row, row}
}

func (n *nearest) along(d Direction) int { return n[d.Files+1][d.Ranks+1] }

func (n *nearest) scan(from Square, squares []Square) {
	for _, s := range squares {
		files, ranks := s.File-from.File, s.Rank-from.Rank
		if files == 0 || ranks == 0 || files == ranks || files == -ranks {
			steps := &n[sign(files)+1][sign(ranks)+1]
			*steps = min(*steps, max(abs(files), abs(ranks)))
		}
	}
}
