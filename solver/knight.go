package solver

import (
	"context"
	"errors"
	"slices"
)

// DefaultSearchLimit is how many squares a search may visit unless told
// otherwise: the whole of a 2000x2000 board.
const DefaultSearchLimit = 4_000_000

// ErrSearchLimit means that a search gave up. It says nothing about whether
// there is a route.
var ErrSearchLimit = errors.New("solver: the search limit was reached")

// A KnightSearch asks about a knight on From. The knight lands on no piece on
// its way and captures only on its target. Its start may be attacked.
type KnightSearch struct {
	Position Position
	From     Square
	// Limit is how many squares the search may visit; 0 means
	// [DefaultSearchLimit]. Memory is held to about 40 bytes for each, so a search
	// along one thin line stops sooner.
	Limit int
}

// Routes finds the shortest routes to a target. That there is none is an
// answer, not an error: see [Routes.Outcome].
func (k KnightSearch) Routes(ctx context.Context, to Square) (Routes, error) {
	p := k.Position
	if err := p.checkEnds(k.From, to); err != nil {
		return Routes{}, err
	}
	unsafe := p.unsafeSquares()
	t := newTerrain(ctx, k, unsafe, k.From, to)
	for _, end := range []Square{k.From, to} {
		if t.walls.has(end) {
			return Routes{}, squareError(end, "is an obstacle")
		}
	}
	if outcome, closed := p.closedTarget(k.From, to, unsafe); closed {
		return Routes{Outcome: outcome}, nil
	}

	found, err := t.shortest(k.From, to, len(p.Obstacles)+len(p.Pieces) == 0)
	if err != nil {
		return Routes{}, err
	}
	if found.squares == nil {
		return Routes{Outcome: CutOff}, nil
	}
	routes := Routes{Outcome: Found, Moves: found.moves, first: found.squares}
	if found.moves > MaxCountedMoves {
		return routes, nil
	}
	ways, err := t.countWays(k.From, to, found.moves)
	if err != nil {
		return Routes{}, err
	}
	routes.count, routes.nth = ways[0][k.From], func(n int) []Square { return ways.nth(k.From, to, n) }
	routes.first = routes.nth(0)
	return routes, nil
}

// A walk is one shortest route. Past MaxPathMoves it may skip squares; with no
// squares at all, it stands for "no route".
type walk struct {
	moves   int
	squares []Square
}

func wholeWalk(squares []Square) walk { return walk{len(squares) - 1, squares} }

func (t *terrain) shortest(from, to Square, open bool) (walk, error) {
	moves, connected := t.board.KnightDistance(from, to)
	switch {
	case !connected:
		return walk{}, nil
	case open || moves == 0:
		return walk{moves, t.board.openPath(from, to, moves)}, nil
	}
	if found, decided, err := t.bridgeEnds(from, to); decided || err != nil {
		return found, err
	}
	if reached, known, err := t.reachable(from, []Square{to}, t.limit/4); err != nil || known && len(reached) == 0 {
		return walk{}, err
	}
	if moves > MaxPathMoves {
		if found, decided, err := t.sweepAlong(from, to); decided || err != nil {
			return found, err
		}
	}
	return t.searchBothWays(from, to)
}

// openPath walks down the exact distance, so it never has to turn back.
func (b Board) openPath(from, to Square, moves int) []Square {
	if moves > MaxPathMoves {
		return []Square{from, to}
	}
	path := append(make([]Square, 0, moves+1), from)
	for left := moves - 1; left >= 0; left-- {
		options := movesToward(path[len(path)-1], to)
		i := slices.IndexFunc(options[:], func(s Square) bool {
			distance, ok := b.KnightDistance(s, to)
			return ok && distance == left
		})
		path = append(path, options[i])
	}
	return path
}
