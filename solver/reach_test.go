package solver

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"boardsight/internal/testkit/slow"
)

func TestQueenKnownCounts(t *testing.T) {
	for _, c := range []struct {
		board     Board
		from      Square
		obstacles []Square
		want      int
	}{
		{StandardBoard(), sq("d4"), nil, 27},
		{StandardBoard(), sq("d4"), []Square{sq("d8")}, 26},
		{StandardBoard(), sq("d4"), []Square{sq("c5")}, 24},
		{StandardBoard(), sq("d3"), []Square{sq("d8")}, 24},
		{StandardBoard(), sq("d4"), []Square{{4, 12}, {0, 0}}, 27},
		{mustBoard(1, 1), sq("a1"), nil, 0},
		{mustBoard(MaxSide, MaxSide), sq("a1"), nil, 3 * (MaxSide - 1)},
	} {
		reach, err := Position{Board: c.board, Obstacles: c.obstacles}.QueenReach(c.from)
		if got, finite := reach.Count(); err != nil || !finite || got != c.want {
			t.Errorf("%+v: got %d, finite %v, error %v", c, got, finite, err)
		}
	}
}

func TestKnownCountsOfTheOtherPieces(t *testing.T) {
	for _, c := range []struct {
		role Role
		from string
		want int
	}{{Rook, "d4", 14}, {Bishop, "d4", 13}, {King, "a1", 3}, {King, "d4", 8}, {Pawn, "e2", 2}, {Pawn, "e3", 1}, {Pawn, "e8", 0}, {Knight, "d4", 8}, {Knight, "a1", 2}} {
		reach, err := Position{Board: StandardBoard()}.Reach(c.role, sq(c.from))
		if got, _ := reach.Count(); err != nil || got != c.want {
			t.Errorf("%+v: got %d, %v", c, got, err)
		}
	}
}

func TestCanMoveAgreesWithTheSlowRule(t *testing.T) {
	board := StandardBoard()
	for role := King; role <= Pawn; role++ {
		for from := range board.Area().Squares {
			for to := range board.Area().Squares {
				empty := Position{Board: board, Mover: Color(from.File % 2)}
				prey := empty
				prey.Pieces = map[Square]Piece{to: {empty.Mover.Other(), Rook}}
				if got := (Piece{empty.Mover, role}).CanMove(from, to); got != (slowMayMove(empty, role, from, to) || slowMayMove(prey, role, from, to)) {
					t.Fatalf("role %d from %v to %v: got %v", role, from, to, got)
				}
			}
		}
	}
}

func TestEveryReachAgreesWithAskingOfEachSquare(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range slow.Trials(6000) {
		role := King + Role(n%6)
		p, from, _, within := randomQuestion(rng)
		for role == Pawn && p.Board != StandardBoard() {
			p, from, _, within = randomQuestion(rng)
		}
		reach, err := p.Reach(role, from)
		if err != nil {
			t.Fatal(err)
		}
		got, want := slices.Collect(reach.Squares), slowReach(p, role, from, within)
		count, finite := reach.Count()
		if finite && count != len(want) {
			t.Fatalf("%+v from %v: counted %d, want %d", p, from, count, len(want))
		}
		for _, ray := range reach.Rays {
			for n := 1; ray.Stop == Endless && within.Contains(ray.At(n)); n++ {
				got = append(got, ray.At(n))
			}
			if s, ok := ray.Blocker(); ok && (ray.Stop == AtObstacle) != slices.Contains(p.Obstacles, s) {
				t.Fatalf("%+v: ray %+v names the wrong blocker", p, ray)
			}
		}
		slices.SortFunc(got, Square.Compare)
		slices.SortFunc(want, Square.Compare)
		if !slices.Equal(got, want) {
			t.Fatalf("%+v from %v:\n got %v\nwant %v", p, from, got, want)
		}
		captures := slices.DeleteFunc(want, func(s Square) bool { return p.Pieces[s] == Piece{} })
		if got := slices.SortedFunc(slices.Values(reach.Captures), Square.Compare); !slices.Equal(got, captures) {
			t.Fatalf("%+v from %v: captures %v, want %v", p, from, got, captures)
		}
	}
}

func TestInvalidStarts(t *testing.T) {
	rook := map[Square]Piece{sq("a1"): {Black, Rook}}
	for name, c := range map[string]struct {
		p    Position
		from Square
	}{
		"off the board":          {Position{Board: StandardBoard()}, Square{9, 1}},
		"past the largest":       {Position{}, Square{MaxSide + 1, 1}},
		"on an obstacle":         {Position{Board: StandardBoard(), Obstacles: []Square{sq("d4")}}, sq("d4")},
		"on a piece":             {Position{Board: StandardBoard(), Pieces: rook}, sq("a1")},
		"pieces on a huge board": {Position{Pieces: rook}, sq("d4")},
	} {
		knight := KnightSearch{Position: c.p, From: c.from}
		_, queenErr := c.p.QueenReach(c.from)
		_, routeErr := knight.Routes(t.Context(), sq("h8"))
		_, mapErr := knight.Distances(t.Context(), StandardBoard().Area())
		rook := Search{Position: c.p, Role: Rook, From: c.from}
		_, rookErr := rook.Routes(t.Context(), sq("h8"))
		_, rookMapErr := rook.Distances(t.Context(), StandardBoard().Area())
		_, jumpsErr := c.p.Reach(Knight, c.from)
		for _, err := range []error{queenErr, routeErr, mapErr, rookErr, rookMapErr, jumpsErr} {
			if !errors.Is(err, ErrInvalid) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}
