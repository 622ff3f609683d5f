package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"boardsight/internal/coord"
	"boardsight/solver"
)

// A field is a large square board with obstacles, and two ends near opposite corners.
type field struct {
	side      int
	from, to  solver.Square
	obstacles []solver.Square
}

func randomSquare(rng *rand.Rand, side int) solver.Square {
	return solver.Square{File: 1 + rng.IntN(side), Rank: 1 + rng.IntN(side)}
}

func newField(n, side, obstacles int) field {
	rng := seeded(n)
	f := field{side: side, from: randomSquare(rng, 10), to: randomSquare(rng, 10)}
	f.to = solver.Square{File: side + 1 - f.to.File, Rank: side + 1 - f.to.Rank}
	for len(f.obstacles) < obstacles {
		if s := randomSquare(rng, side); s != f.from && s != f.to {
			f.obstacles = append(f.obstacles, s)
		}
	}
	return f
}

func (f field) position() solver.Position {
	return solver.Position{Board: must(solver.NewBoard(f.side, f.side)), Obstacles: f.obstacles}
}

func (f field) queen() int {
	count, _ := must(f.position().QueenReach(f.from)).Count()
	return count
}

// queenByWalking packs each square into one word, the quickest key that a map has.
func (f field) queenByWalking() (count int) {
	walls := make(map[int]struct{}, len(f.obstacles))
	for _, s := range f.obstacles {
		walls[s.File<<32|s.Rank] = struct{}{}
	}
	for _, step := range [][2]int{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}} {
		for x, y := f.from.File+step[0], f.from.Rank+step[1]; min(x, y) >= 1 && max(x, y) <= f.side; x, y = x+step[0], y+step[1] {
			if _, blocked := walls[x<<32|y]; blocked {
				break
			}
			count++
		}
	}
	return count
}

// knight returns 0 if there is no route. It builds the route too.
func (f field) knight() int {
	return must(solver.KnightSearch{Position: f.position(), From: f.from}.Routes(context.Background(), f.to)).Moves
}

// knightByFlooding has a border of walls, so that it needs no test for the edge.
func (f field) knightByFlooding() int {
	width := f.side + 4
	index := func(s solver.Square) int32 { return int32((s.Rank+1)*width + s.File + 1) }
	free := make([]bool, width*width)
	for rank := 1; rank <= f.side; rank++ {
		for i := range f.side {
			free[(rank+1)*width+2+i] = true
		}
	}
	for _, s := range f.obstacles {
		free[index(s)] = false
	}
	w, goal := int32(width), index(f.to)
	hops := [8]int32{w + 2, w - 2, -w + 2, -w - 2, 2*w + 1, 2*w - 1, -2*w + 1, -2*w - 1}
	layer, next := []int32{index(f.from)}, []int32{}
	for moves := 1; len(layer) > 0; moves++ {
		for _, at := range layer {
			for _, hop := range hops {
				if to := at + hop; free[to] {
					if to == goal {
						return moves
					}
					free[to], next = false, append(next, to)
				}
			}
		}
		layer, next = next, layer[:0]
	}
	return 0
}

func compareQueens() {
	compare("The same, inside the solver", "a hash set and a ray walk", 10, func(n int) (func(), func()) {
		f := typedField(n)
		return func() { runtime.KeepAlive(f.queen()) }, func() { runtime.KeepAlive(f.queenByWalking()) }
	})
}

func compareKnights() {
	compare("Knight across 2000x2000 with 10% obstacles", "breadth-first search on a flat array", 10, func(n int) (func(), func()) {
		// Repeats bring these draws down to a tenth of the squares.
		f := newField(n, 2000, 421_442)
		return func() { runtime.KeepAlive(f.knight()) }, func() { runtime.KeepAlive(f.knightByFlooding()) }
	})
}

func timeOpenBoard() {
	for i, files := range []int{solver.MaxSide, 3} {
		name := []string{"side 10^9", "3 by 10^9"}[i]
		board, rng := must(solver.NewBoard(files, solver.MaxSide)), seeded(0)
		result := testing.Benchmark(func(b *testing.B) {
			for b.Loop() {
				from := solver.Square{File: 1 + rng.IntN(files), Rank: 1 + rng.IntN(solver.MaxSide)}
				moves, _ := board.KnightDistance(from, solver.Square{File: 1 + rng.IntN(files), Rank: 1 + rng.IntN(solver.MaxSide)})
				runtime.KeepAlive(moves)
			}
		})
		row("Knight distance on an open board of "+name, fmt.Sprintf("%d ns, %d allocations", result.NsPerOp(), result.AllocsPerOp()), "", "")
	}
}

func showGrowth() {
	for _, command := range []string{"queen", "knight"} {
		var cells [2]string
		var times, allocated [2]float64
		for i, obstacles := range []int{20_000, 200_000} {
			var bytes uint64
			took, _ := timePer(2, func(n int) (func(), func()) {
				f := newField(n, 2000, obstacles)
				ends := map[string][]solver.Square{"queen": {f.from}, "knight": {f.from, f.to}}[command]
				line := command + " " + coord.Join(ends, " ") + " board:2000 obstacles:" + coord.Join(f.obstacles, ",")
				return func() { bytes = allocatedBy(func() { picture(line) }) }, func() {}
			})
			times[i], allocated[i] = float64(took), float64(bytes)
			cells[i] = fmt.Sprintf("%s, %.1f MB allocated", short(took), allocated[i]/1e6)
		}
		row(command+" on 2000x2000", cells[0], cells[1], fmt.Sprintf("%.1fx time, %.1fx memory", times[1]/times[0], allocated[1]/allocated[0]))
	}
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}
