package solver

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"boardsight/internal/testkit/slow"
)

func mustRoutes(t *testing.T, p Position, from, to Square) Routes {
	t.Helper()
	routes, err := KnightSearch{Position: p, From: from}.Routes(t.Context(), to)
	if err != nil {
		t.Fatalf("%v to %v: %v", from, to, err)
	}
	return routes
}

func checkPath(t *testing.T, p Position, path []Square, from, to Square, moves int) {
	t.Helper()
	if len(path) != moves+1 || path[0] != from || path[moves] != to {
		t.Fatalf("%+v: %v is not %d moves from %v to %v", p, path, moves, from, to)
	}
	for i, s := range path[1:] {
		if !slices.Contains(slowHops(path[i]), s) || !p.Board.Contains(s) || slices.Contains(p.Obstacles, s) ||
			!slowMayStop(p, s) || s != to && p.Pieces[s] != (Piece{}) {
			t.Fatalf("%+v: move %d of %v is illegal", p, i+1, path)
		}
	}
}

func TestKnightKnownRoutes(t *testing.T) {
	standard := Position{Board: StandardBoard()}
	avoiding := func(queen string) Position {
		return Position{Board: StandardBoard(), Safe: true, NoCaptures: true, Pieces: map[Square]Piece{sq(queen): {Black, Queen}}}
	}
	for _, c := range []struct {
		p        Position
		from, to string
		moves    int
		routes   int64
	}{
		{standard, "a1", "h8", 6, 108},
		{standard, "a1", "g2", 3, 2},
		{standard, "d5", "d4", 3, 12},
		{standard, "a1", "a1", 0, 1},
		{avoiding("d4"), "b1", "c1", 9, 2},
	} {
		routes := mustRoutes(t, c.p, sq(c.from), sq(c.to))
		if routes.Moves != c.moves || routes.Count().Int64() != c.routes {
			t.Errorf("%s to %s: %d moves and %v routes", c.from, c.to, routes.Moves, routes.Count())
		}
		distinct := map[string]bool{}
		for n := range int(c.routes) {
			checkPath(t, c.p, routes.Path(n), sq(c.from), sq(c.to), c.moves)
			distinct[fmt.Sprint(routes.Path(n))] = true
		}
		if len(distinct) != int(c.routes) || routes.Path(int(c.routes)) != nil {
			t.Errorf("%s to %s: %d distinct routes listed", c.from, c.to, len(distinct))
		}
	}
}

func TestKnightAgreesWithBreadthFirstSearch(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(2, 2))
	for range slow.Trials(1500) {
		p, from, to, within := randomQuestion(rng)
		moves, ways := slowKnight(p, from, within)
		want, reachable := moves[to]
		routes := mustRoutes(t, p, from, to)
		if reachable != (routes.Outcome == Found) || routes.Moves != want || reachable && routes.Count().Cmp(ways[to]) != 0 {
			t.Fatalf("%+v, %v to %v: got %d moves, %v routes; want %d, %v", p, from, to, routes.Moves, routes.Count(), want, ways[to])
		}
		if reachable {
			checkPath(t, p, routes.Path(0), from, to, want)
		}

		// The first stage settles most of these, so the second is tried alone.
		search := KnightSearch{Position: p, From: from}
		if _, connected := p.Board.KnightDistance(from, to); connected && len(p.Pieces) == 0 {
			found, err := newTerrain(t.Context(), search, nil).searchBothWays(from, to)
			if err != nil || reachable != (found.squares != nil) {
				t.Fatalf("%+v, %v to %v: A* gave %v, %v", p, from, to, found, err)
			}
			if reachable {
				checkPath(t, p, found.squares, from, to, want)
			}
		}

		area := p.Board.Window(Area{to, to}, 9)
		maps.DeleteFunc(moves, func(s Square, _ int) bool { return !area.Contains(s) })
		if got, err := search.Distances(t.Context(), area); err != nil || !maps.Equal(got, moves) {
			t.Fatalf("%+v from %v: distances %v, %v; want %v", p, from, got, err, moves)
		}
	}
}

// crowdEnds scatters obstacles closely around both ends.
func crowdEnds(rng *rand.Rand, b Board, from, to Square, each int) Position {
	p := Position{Board: b}
	for _, end := range []Square{from, to} {
		for range each {
			if s := randomSquare(rng, b.Window(Area{end, end}, 7)); s != from && s != to {
				p.Obstacles = append(p.Obstacles, s)
			}
		}
	}
	return p
}

func TestLongRoutesAgreeWithBreadthFirstSearch(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range slow.Trials(24) {
		b := mustBoard(2+i%5, 20_100+rng.IntN(100))
		if i%2 == 0 {
			b = mustBoard(520, 60)
		}
		area := b.Area()
		from := randomSquare(rng, b.Window(Area{area.Min, area.Min}, 9))
		to := randomSquare(rng, b.Window(Area{area.Max, area.Max}, 9))
		p := crowdEnds(rng, b, from, to, 8)
		for range 30 {
			if s := randomSquare(rng, area); s != from && s != to {
				p.Obstacles = append(p.Obstacles, s)
			}
		}
		moves, _ := slowKnight(p, from, area)
		want, reachable := moves[to]
		routes := mustRoutes(t, p, from, to)
		if reachable != (routes.Outcome == Found) || routes.Moves != want {
			t.Fatalf("%+v, %v to %v: got %d, want %d", p, from, to, routes.Moves, want)
		}
		if reachable && want <= MaxPathMoves {
			checkPath(t, p, routes.Path(0), from, to, want)
		}
	}
}

// Moving the target and its obstacles by (2,1) and (1,2) adds two moves once
// the ends are well apart, which carries a slow search's answer to any scale.
func TestFarEndsAmongObstacles(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(4, 4))
	for range slow.Trials(40) {
		from, to := Square{}, Square{60 + rng.IntN(6), 60 + rng.IntN(6)}
		p := crowdEnds(rng, InfiniteBoard(), from, to, 45)
		moves, _ := slowKnight(p, from, Area{Square{-12, -12}, Square{78, 78}})
		near, reachable := moves[to]
		for _, pairs := range []int{1650, 300_000_000} {
			shift := Direction{3, 3}
			far := Position{Obstacles: slices.Clone(p.Obstacles)}
			for i, s := range far.Obstacles {
				if s.File > 30 {
					far.Obstacles[i] = s.plus(shift, pairs)
				}
			}
			routes, err := KnightSearch{Position: far, Limit: 50_000}.Routes(t.Context(), to.plus(shift, pairs))
			if err != nil || reachable != (routes.Outcome == Found) || reachable && routes.Moves != near+2*pairs {
				t.Fatalf("%v moved by %d: got %d, %v; want %d", p.Obstacles, pairs, routes.Moves, err, near+2*pairs)
			}
			if outline := routes.Outline(); reachable && (outline[0] != from || outline[len(outline)-1] != to.plus(shift, pairs)) {
				t.Fatalf("the outline %v misses an end", outline)
			}
		}
	}
}

func TestAnObstacleOnTheOnlyStraightRouteCostsTwoMoves(t *testing.T) {
	slow.Test(t)
	p, to := Position{Obstacles: []Square{{2500, 1250}}}, Square{5000, 2500}
	checkPath(t, p, mustRoutes(t, p, Square{}, to).Path(0), Square{}, to, 2502)
}

func TestWalledInOnTheInfiniteBoard(t *testing.T) {
	cell, outside := Square{3, 3}, Square{-5000, 70}
	p := Position{Obstacles: slowHops(cell)}
	for _, routes := range []Routes{mustRoutes(t, p, cell, outside), mustRoutes(t, p, outside, cell)} {
		if routes.Outcome != CutOff || routes.Count().Sign() != 0 || routes.Path(0) != nil {
			t.Errorf("got %+v", routes)
		}
	}
	distances, err := KnightSearch{Position: p}.Distances(t.Context(), Area{Square{-7, -7}, Square{7, 7}})
	if _, reached := distances[cell]; err != nil || reached || len(distances) != 15*15-9 {
		t.Errorf("%d distances, cell reached %v, error %v", len(distances), reached, err)
	}
}

func TestSearchStopsAtItsLimitOrWhenCancelled(t *testing.T) {
	var p Position
	for rank := -400; rank <= 400; rank++ {
		p.Obstacles = append(p.Obstacles, Square{300, rank}, Square{301, rank})
	}
	to := Square{600, 0}
	if _, err := (KnightSearch{Position: p, Limit: 10_000}).Routes(t.Context(), to); !errors.Is(err, ErrSearchLimit) {
		t.Errorf("with a low limit: %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (KnightSearch{Position: p}).Routes(cancelled, to); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
}

func TestALimitOfTheBoardsAreaIsAlwaysEnough(t *testing.T) {
	const side = 300
	p := Position{Board: mustBoard(side, side)}
	for rank := 1; rank <= side; rank++ {
		p.Obstacles = append(p.Obstacles, Square{150, rank}, Square{151, rank})
	}
	routes, err := KnightSearch{Position: p, From: sq("a1"), Limit: side * side}.Routes(t.Context(), Square{side, side})
	if err != nil || routes.Outcome != CutOff {
		t.Errorf("got %+v, %v", routes, err)
	}
}

func TestAThinTrailIsLimitedByItsMemory(t *testing.T) {
	const limit = 200_000
	terrain, tr := newTerrain(t.Context(), KnightSearch{Limit: limit}, nil), newTrail()
	for s := sq("a1"); terrain.check(tr) == nil; s.Rank += 2 {
		tr.set(tr.at(s), forward, settled)
	}
	if used := len(tr.tiles) * int(unsafe.Sizeof(tile{})); used > 40*limit {
		t.Errorf("%d bytes for %d squares", used, tr.visited)
	}
}
