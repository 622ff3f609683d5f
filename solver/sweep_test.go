package solver

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"boardsight/internal/testkit/slow"
)

// floodDistances is a plain breadth-first search of a finite board.
func floodDistances(p Position, from Square) map[Square]int {
	distances := map[Square]int{from: 0}
	for queue := []Square{from}; len(queue) > 0; queue = queue[1:] {
		for _, s := range slowHops(queue[0]) {
			if _, seen := distances[s]; !seen && p.Board.Contains(s) && !slices.Contains(p.Obstacles, s) {
				distances[s], queue = distances[queue[0]]+1, append(queue, s)
			}
		}
	}
	return distances
}

// awkward puts a few clumps of obstacles on the straight line between two squares,
// some of them by its ends.
func awkward(rng *rand.Rand, board Board, from, to Square, obstacles int) Position {
	p, moves := Position{Board: board}, max(abs(to.File-from.File), abs(to.Rank-from.Rank))/2+1
	for step := 0; len(p.Obstacles) < obstacles; {
		if len(p.Obstacles) == 0 || rng.IntN(2) == 0 {
			step = []int{rng.IntN(moves), rng.IntN(moves), rng.IntN(3), moves - 1 - rng.IntN(3)}[rng.IntN(4)]
		}
		s := Square{from.File + (to.File-from.File)*step/max(moves-1, 1), from.Rank + (to.Rank-from.Rank)*step/max(moves-1, 1)}
		if rng.IntN(3) > 0 {
			s = Square{s.File + rng.IntN(5) - 2, s.Rank + rng.IntN(5) - 2}
		}
		if s != from && s != to {
			p.Obstacles = append(p.Obstacles, s)
		}
	}
	return p
}

func trials(usual int) int {
	if os.Getenv("BOARDSIGHT_TEST_THOROUGH") != "" {
		return 50 * usual
	}
	return usual
}

func TestOnNarrowBoardsSqueezeAndSweepAgreeWithAFlood(t *testing.T) {
	slow.Test(t)
	rng, skipped, cutOff := rand.New(rand.NewPCG(14, 1)), 0, 0
	for n := range trials(120) {
		board := mustBoard(2+rng.IntN(5), 1200+rng.IntN(4))
		from, to := Square{1 + rng.IntN(board.files), 1 + rng.IntN(20)}, Square{1 + rng.IntN(board.files), board.ranks - rng.IntN(20)}
		p := awkward(rng, board, from, to, 1+rng.IntN(3*board.files))
		if n%2 == 1 {
			from, to = to, from
		}
		want, land := floodDistances(p, from), newTerrain(t.Context(), KnightSearch{Position: p}, nil)
		asked := slices.DeleteFunc(slices.Collect(board.Window(Area{to, to}, 6).Squares), func(s Square) bool { return !land.free(s) })
		reached, known, err := land.reachable(from, asked, DefaultSearchLimit)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range asked {
			if _, linked := want[s]; !known || linked != slices.Contains(reached, s) {
				t.Fatalf("%+v from %v: %v is linked: %v", p, from, s, linked)
			}
		}
		moves, linked := want[to]
		if !linked {
			cutOff++
			continue
		}
		found, decided, err := land.sweepAlong(from, to)
		if err != nil || !decided || found.moves != moves {
			t.Fatalf("%+v from %v to %v: got %d moves, %v, %v, want %d", p, from, to, found.moves, decided, err, moves)
		}
		for i, s := range found.squares[1:] {
			if before := found.squares[i]; want[s]-want[before] != board.openDistance(before, s) {
				t.Fatalf("%+v: %v does not follow %v on a shortest route", p, s, before)
			}
		}
		if len(found.squares) < moves {
			skipped++
		}
	}
	if skipped < 20 || cutOff < 10 {
		t.Errorf("only %d sweeps skipped anything, and %d targets were cut off", skipped, cutOff)
	}
}

// alongALine ends within so many squares of one of the knight's lines.
func alongALine(rng *rand.Rand, from Square, moves, off int) Square {
	end := from.plus(knightMoves[rng.IntN(8)], moves)
	return Square{end.File + rng.IntN(2*off+1) - off, end.Rank + rng.IntN(2*off+1) - off}
}

func TestAlongAKnightsLineSweepAgreesWithAStar(t *testing.T) {
	rng, detours := rand.New(rand.NewPCG(14, 2)), 0
	for n := range trials(60) {
		board, from := InfiniteBoard(), Square{}
		to := alongALine(rng, from, 600, []int{0, 0, 2, 6}[rng.IntN(4)])
		if n%2 == 1 {
			// From corner to corner, the edges matter too.
			board, from, to = mustBoard(abs(to.File)+1, abs(to.Rank)+1), Square{1, 1}, Square{abs(to.File) + 1, abs(to.Rank) + 1}
		}
		p := awkward(rng, board, from, to, 1+rng.IntN(6))
		land := newTerrain(t.Context(), KnightSearch{Position: p}, nil)
		want, wantErr := land.searchBothWays(from, to)
		got, decided, err := land.sweepAlong(from, to)
		if err != nil || wantErr != nil || decided != (want.squares != nil) || got.moves != want.moves {
			t.Fatalf("%+v from %v to %v: got %d moves, %v, %v, want %d, %v", p, from, to, got.moves, decided, err, want.moves, wantErr)
		}
		if got.moves > board.openDistance(from, to) {
			detours++
		}
	}
	if detours < 10 {
		t.Errorf("only %d journeys had a detour", detours)
	}
}

func TestAHandfulOfObstaclesNeverMakesTheKnightGiveUp(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(14, 3))
	for n := range trials(24) {
		board, from, moves := InfiniteBoard(), Square{}, []int{9_000, 11_000, 500_000, 400_000_000}[rng.IntN(4)]
		to := alongALine(rng, from, moves, []int{0, 0, 1, 4, 20, 150, 2000}[rng.IntN(7)])
		if n%3 == 0 {
			board = mustBoard([]int{2, 3, 4, 5, 8, 30, 500}[rng.IntN(7)], MaxSide)
			from, to = Square{1 + rng.IntN(board.files), 1 + rng.IntN(9)}, Square{1 + rng.IntN(board.files), 2*moves + rng.IntN(4)}
		}
		p := awkward(rng, board, from, to, 1+rng.IntN(7))
		// These lie on the one route that is left when all the sideways moves come first.
		for _, end := range []Square{from, to} {
			for _, move := range knightMoves[n%2*4:][:4] {
				p.Obstacles = append(p.Obstacles, end.plus(move, 130+rng.IntN(300)))
			}
		}
		if _, err := (KnightSearch{Position: p, From: from}).Routes(t.Context(), to); err != nil {
			t.Errorf("%+v from %v to %v: %v", p, from, to, err)
		}
	}
}

// The limit, far below the board's size, shows that the work does not grow with it.
func TestWhatOnceMadeTheKnightGiveUpTakesLittleWork(t *testing.T) {
	const limit = 60_000
	strip := Position{Board: mustBoard(2, 10_000_000), Obstacles: []Square{{1, 5_000_005}}}
	if routes, err := (KnightSearch{strip, Square{1, 5_000_001}, limit}).Routes(t.Context(), Square{1, 5_000_009}); err != nil || routes.Outcome != CutOff {
		t.Errorf("on the strip: %+v, %v", routes, err)
	}
	strip.Obstacles = []Square{{2, 5_000_002}}
	from := Square{1, 5_000_000}
	if got, err := (KnightSearch{strip, from, limit}).Distances(
		t.Context(),
		strip.Board.Window(Area{from, from}, 15),
	); err != nil || len(got) != 4 ||
		got[Square{2, 4_999_994}] != 3 {
		t.Errorf("the map: %v, %v", got, err)
	}
	if routes, err := (KnightSearch{Position{Obstacles: []Square{{260, 130}}}, Square{1_000_000, 501_362}, limit}).Routes(
		t.Context(),
		Square{},
	); err != nil ||
		routes.Moves != 500_454 {
		t.Errorf("beside the line: %d moves, %v", routes.Moves, err)
	}
	for to, obstacle := range map[Square]Square{{1_000_000, 500_000}: {258, 129}, {MaxSide, MaxSide / 2}: {MaxSide / 2, MaxSide / 4}} {
		if routes, err := (KnightSearch{Position{Obstacles: []Square{obstacle}}, Square{}, limit}).Routes(
			t.Context(),
			to,
		); err != nil ||
			routes.Moves != to.Rank+2 {
			t.Errorf("to %v: %d moves, %v", to, routes.Moves, err)
		}
	}
}

func TestALongDescentKeepsOnlyASketchOfItsWay(t *testing.T) {
	slow.Test(t)
	p, from, to := Position{Board: mustBoard(3, MaxSide)}, Square{1, 1}, Square{1, MaxSide - 1}
	for i := range 20_000 {
		p.Obstacles = append(p.Obstacles, Square{2, 4000*i + 2})
	}
	routes, err := KnightSearch{Position: p, From: from}.Routes(t.Context(), to)
	outline := routes.Outline()
	if err != nil || routes.Moves != MaxSide/2 || len(routes.first) > 3*MaxPathMoves || outline[0] != from || outline[len(outline)-1] != to {
		t.Errorf("%d moves in %d squares, %v", routes.Moves, len(routes.first), err)
	}
}
