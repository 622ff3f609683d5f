package solver

import (
	"testing"

	"boardsight/internal/testkit/slow"
)

func TestOpenDistanceIsExactOnEverySmallAndNarrowBoard(t *testing.T) {
	slow.Test(t)
	for short := 1; short <= 9; short++ {
		longest := 10
		if short <= 5 {
			longest = 27
		}
		for long := short; long <= longest; long++ {
			b, turned := mustBoard(short, long), mustBoard(long, short)
			for from := range b.Area().Squares {
				moves, _ := slowKnight(Position{Board: b}, from, b.Area())
				for to := range b.Area().Squares {
					want, reachable := moves[to]
					if got, ok := b.KnightDistance(from, to); got != want || ok != reachable {
						t.Fatalf("%v, %v to %v: got %d %v, want %d %v", b, from, to, got, ok, want, reachable)
					}
					got, ok := turned.KnightDistance(Square{from.Rank, from.File}, Square{to.Rank, to.File})
					if got != want || ok != reachable {
						t.Fatalf("%v turned, %v to %v: got %d %v", b, from, to, got, ok)
					}
				}
			}
		}
	}
}

func TestOpenDistanceIsExactOnTheInfiniteBoard(t *testing.T) {
	moves, _ := slowKnight(Position{}, Square{}, Area{Square{-70, -70}, Square{70, 70}})
	for to := range (Area{Square{-60, -60}, Square{60, 60}}).Squares {
		if got, ok := InfiniteBoard().KnightDistance(Square{}, to); !ok || got != moves[to] {
			t.Fatalf("to %v: got %d, want %d", to, got, moves[to])
		}
	}
}

func TestOpenDistanceAllocatesNothingOnTheLargestBoards(t *testing.T) {
	for _, c := range []struct {
		board Board
		to    Square
		want  int
	}{
		{mustBoard(MaxSide, MaxSide), Square{MaxSide, MaxSide}, 666_666_666},
		{mustBoard(2, MaxSide), Square{2, MaxSide - 1}, 499_999_999},
		{mustBoard(MaxSide, 3), Square{MaxSide - 3, 1}, 499_999_998},
	} {
		var got int
		allocs := testing.AllocsPerRun(10, func() { got, _ = c.board.KnightDistance(sq("a1"), c.to) })
		if got != c.want || allocs != 0 {
			t.Errorf("%+v: got %d with %v allocations", c, got, allocs)
		}
	}
}
