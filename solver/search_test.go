package solver

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"boardsight/internal/effort"
	"boardsight/internal/testkit/slow"
)

func TestKnownRoutes(t *testing.T) {
	for _, c := range []struct {
		role     Role
		from, to string
		want     string
	}{
		{Rook, "a1", "h8", "2 moves, 2 routes"}, {King, "e1", "e8", "7 moves, 393 routes"}, {Bishop, "c1", "c2", "0 moves, 0 routes"},
		{Bishop, "c1", "h6", "1 moves, 1 routes"}, {Queen, "d4", "d4", "0 moves, 1 routes"}, {Knight, "a1", "h8", "6 moves, 108 routes"},
	} {
		routes, err := Search{Position: Position{Board: StandardBoard()}, Role: c.role, From: sq(c.from)}.Routes(t.Context(), sq(c.to))
		if got := fmt.Sprintf("%d moves, %v routes", routes.Moves, routes.Count()); err != nil || got != c.want {
			t.Errorf("%+v: got %s, %v", c, got, err)
		}
	}
}

func TestEveryPiecesRoutesAgreeWithASlowSearch(t *testing.T) {
	rng, outcomes := rand.New(rand.NewPCG(11, 11)), make(map[Outcome]int)
	for n := range slow.Trials(1500) {
		role := King + Role(n%4)
		p, from, to, _ := randomQuestion(rng)
		for files, ranks := p.Board.Area().Size(); p.Board.Infinite() || files*ranks > 150; files, ranks = p.Board.Area().Size() {
			p, from, to, _ = randomQuestion(rng)
		}
		search := Search{Position: p, Role: role, From: from}
		moves, ways := slowRoutes(p, role, from)
		if distances, err := search.Distances(t.Context(), p.Board.Area()); err != nil || !maps.Equal(distances, moves) {
			t.Fatalf("%+v: distances %v, %v; want %v", search, distances, err, moves)
		}
		routes, err := search.Routes(t.Context(), to)
		outcomes[routes.Outcome]++
		if err != nil || (routes.Outcome == Found) != (ways[to] != nil) {
			t.Fatalf("%+v to %v: outcome %d, %v; want %v routes", search, to, routes.Outcome, err, ways[to])
		}
		if routes.Outcome != Found {
			continue
		}
		if routes.Moves != moves[to] || routes.Count().Cmp(ways[to]) != 0 {
			t.Fatalf("%+v to %v: %d moves by %v routes, want %d by %v", search, to, routes.Moves, routes.Count(), moves[to], ways[to])
		}
		seen := make(map[string]bool)
		for path := routes.Path(0); path != nil && len(seen) < 30; path = routes.Path(len(seen)) {
			if seen[fmt.Sprint(path)] {
				t.Fatalf("%+v: %v comes twice", search, path)
			}
			seen[fmt.Sprint(path)] = true
			checkRoute(t, search, path, to, routes.Moves)
		}
		if len(seen) < 30 && int64(len(seen)) != ways[to].Int64() {
			t.Fatalf("%+v to %v: %d paths for %v routes", search, to, len(seen), ways[to])
		}
	}
	if len(outcomes) != 4 {
		t.Errorf("only these outcomes came up: %v", outcomes)
	}
}

func checkRoute(t *testing.T, s Search, path []Square, to Square, moves int) {
	t.Helper()
	if len(path) != moves+1 || path[0] != s.From || path[moves] != to {
		t.Fatalf("%+v: %v does not reach %v in %d moves", s, path, to, moves)
	}
	for n := 1; n <= moves; n++ {
		if !slowMayMove(s.Position, s.Role, path[n-1], path[n]) || n < moves && s.Position.Pieces[path[n]] != (Piece{}) {
			t.Fatalf("%+v: move %d of %v is not allowed", s, n, path)
		}
	}
}

func TestLongRoutesAreExactButNotCounted(t *testing.T) {
	king := Search{Position: Position{Board: mustBoard(3, 20_000)}, Role: King, From: sq("a1")}
	for rank, counted := range map[int]bool{201: true, 202: false} {
		routes, err := king.Routes(t.Context(), Square{3, rank})
		if err != nil || (routes.Count() != nil) != counted {
			t.Fatalf("to rank %d: %v routes, %v", rank, routes.Count(), err)
		}
		checkRoute(t, king, routes.Path(0), Square{3, rank}, rank-1)
	}
	if routes, err := king.Routes(t.Context(), Square{3, 20_000}); err != nil || routes.Moves != 19_999 || routes.Path(0) != nil || len(routes.Outline()) < 2 {
		t.Errorf("%d moves, %v", routes.Moves, err)
	}
}

func TestASearchSaysWhyItCannotAnswer(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	rookOn := func(b Board) Search { return Search{Position: Position{Board: b}, Role: Rook, From: sq("a1")} }
	limited, pawn := rookOn(StandardBoard()), rookOn(StandardBoard())
	limited.Limit, pawn.Role = 63, Pawn
	for _, c := range []struct {
		search Search
		want   error
	}{
		{rookOn(InfiniteBoard()), ErrBoardTooLarge}, {rookOn(mustBoard(1000, 1001)), ErrBoardTooLarge}, {rookOn(mustBoard(MaxSide, MaxSide)), ErrBoardTooLarge},
		{limited, ErrSearchLimit}, {pawn, ErrInvalid}, {rookOn(mustBoard(1000, 1000)), context.Canceled},
	} {
		if _, err := c.search.Routes(stopped, sq("h8")); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v, want %v", c.search, err, c.want)
		}
	}
}

func BenchmarkRoutesOnTheLargestBoard(b *testing.B) {
	rng, scattered := rand.New(rand.NewPCG(12, 12)), Position{Board: mustBoard(1000, 1000)}
	for range 100_000 {
		scattered.Obstacles = append(scattered.Obstacles, randomSquare(rng, Area{Square{3, 1}, Square{998, 1000}}))
	}
	// Here nearly every square lies on one of the rook's shortest routes.
	baffled := Position{Board: scattered.Board, Obstacles: []Square{{2, 1}, {1, 1000}, {2, 1000}, {1000, 999}}}
	for name, p := range map[string]Position{"scattered": scattered, "baffled": baffled} {
		for role, piece := range map[Role]string{King: "king", Queen: "queen", Rook: "rook", Bishop: "bishop"} {
			b.Run(name+"/"+piece, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					routes, err := Search{Position: p, Role: role, From: Square{1, 1}}.Routes(b.Context(), Square{1000, 1000})
					if err != nil || routes.Outcome != Found {
						b.Fatal(routes.Outcome, err)
					}
				}
			})
		}
	}
}

func TestALargeSearchReportsItsWorkInSmallParts(t *testing.T) {
	slow.Test(t)
	wall := func(board Board, file, firstRank, lastRank int) Position {
		p := Position{Board: board}
		for rank := firstRank; rank <= lastRank; rank++ {
			p.Obstacles = append(p.Obstacles, Square{file, rank}, Square{file + 1, rank})
		}
		return p
	}
	for name, search := range map[string]Search{
		"round a wall":  {Position: wall(Board{}, 300, -400, 400), Role: Knight, From: sq("a1")},
		"a closed wall": {Position: wall(mustBoard(700, 700), 300, 1, 700), Role: Knight, From: sq("a1")},
		"a king":        {Position: wall(mustBoard(700, 700), 300, 1, 699), Role: King, From: sq("a1")},
	} {
		total, largest := 0, 0
		ctx := effort.Watch(t.Context(), func(_ context.Context, steps int) error {
			total, largest = total+steps, max(largest, steps)
			return nil
		})
		if _, err := search.Routes(ctx, Square{600, 1}); err != nil || total < 100_000 || largest > 20_000 {
			t.Errorf("%s: %d steps, up to %d at once, and the error %v", name, total, largest, err)
		}
		tooMuch := errors.New("too much")
		if _, err := search.Routes(effort.Limit(t.Context(), total/2, tooMuch), Square{600, 1}); !errors.Is(err, tooMuch) {
			t.Errorf("%s: with half the steps, got %v", name, err)
		}
	}
}
