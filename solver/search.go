package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
)

// MaxRouteSquares is the most squares of a board on which a queen, rook, bishop
// or king looks for a route.
const MaxRouteSquares = 1_000_000

// ErrBoardTooLarge means that a board has more than [MaxRouteSquares].
var ErrBoardTooLarge = errors.New("solver: the board is too large for that piece's routes")

// A Search asks about any piece but a pawn. The piece lands on no other on its
// way, and captures only on its target. It may start on an attacked square, and
// slide over one.
type Search struct {
	Position Position
	Role     Role
	From     Square
	// Limit is as for [KnightSearch]. The other pieces count as visiting every
	// square, and take up to about 50 bytes for each.
	Limit int
}

func (s Search) knight() KnightSearch {
	return KnightSearch{Position: s.Position, From: s.From, Limit: s.Limit}
}

// Routes finds the shortest routes to a target. That there is none is an
// answer, not an error: see [Routes.Outcome].
func (s Search) Routes(ctx context.Context, to Square) (Routes, error) {
	if s.Role == Knight {
		return s.knight().Routes(ctx, to)
	}
	if err := s.Position.checkEnds(s.From, to); err != nil {
		return Routes{}, err
	}
	unsafe := s.Position.unsafeSquares()
	f, err := s.newField(unsafe, s.From, to)
	if err != nil {
		return Routes{}, err
	}
	if outcome, closed := s.Position.closedTarget(s.From, to, unsafe); closed {
		return Routes{Outcome: outcome}, nil
	}
	// Moves can be played backwards, so spreading from the target tells each
	// square how far it still has to go.
	start := f.index(s.From)
	if err := f.spread(ctx, f.index(to), start); err != nil || f.moves[start] == unreached {
		return Routes{Outcome: CutOff}, err
	}
	routes := Routes{Outcome: Found, Moves: int(f.moves[start])}
	if routes.Moves > MaxCountedMoves {
		routes.first = f.path(start, to, func(int) bool { return true })
		return routes, nil
	}
	ways := newLineWays(f)
	routes.count = ways.add(new(big.Int), start)
	routes.nth = func(n int) []Square { return ways.nth(start, to, n) }
	routes.first = routes.nth(0)
	return routes, nil
}

// Distances returns the fewest moves to each square of area that the piece can
// reach. The routes may leave the area.
func (s Search) Distances(ctx context.Context, area Area) (map[Square]int, error) {
	if s.Role == Knight {
		return s.knight().Distances(ctx, area)
	}
	if err := s.Position.checkStart(s.From); err != nil {
		return nil, err
	}
	f, err := s.newField(s.Position.unsafeSquares(), s.From)
	if err != nil {
		return nil, err
	}
	if err := f.spread(ctx, f.index(s.From), noSquare); err != nil {
		return nil, err
	}
	distances := make(map[Square]int)
	for square := range s.Position.Board.Area().Squares {
		if moves := f.moves[f.index(square)]; moves != unreached && area.Contains(square) {
			distances[square] = int(moves)
		}
	}
	return distances, nil
}

func (s Search) check() error {
	board := s.Position.Board
	switch squares := board.files * board.ranks; {
	case s.Role == Pawn:
		return fmt.Errorf("%w: a pawn has no routes", ErrInvalid)
	case board.Infinite() || squares > MaxRouteSquares:
		return ErrBoardTooLarge
	case squares > cmp.Or(max(s.Limit, 0), DefaultSearchLimit):
		return ErrSearchLimit
	}
	return s.Position.checkRole(s.Role)
}
