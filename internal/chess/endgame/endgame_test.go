package endgame

import (
	"math/rand/v2"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/rules"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

func TestTheTablesMatchThePublishedFigures(t *testing.T) {
	slow.Test(t)
	// The counts are of the positions that White wins with the move, before any are folded by symmetry.
	for role, want := range map[solver.Role]struct{ longest, wins int }{
		solver.Queen: {10, 144_508}, solver.Rook: {16, 175_168}, solver.Pawn: {19, 124_960},
	} {
		var longest, wins int
		for _, moves := range tables[role]().attacking {
			if moves != noWin {
				longest, wins = max(longest, int(moves)), wins+1
			}
		}
		if longest != want.longest || wins != want.wins {
			t.Errorf("%s: %d wins, the longest in %d", msg.Piece(role).English(), wins, longest)
		}
	}
}

// The tables have a move generator of their own, so each distance is checked with the real one.
func TestEachDistanceFollowsFromTheLegalMoves(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(3, 3))
	anySquare := func() solver.Square { return solver.Square{File: 1 + rng.IntN(8), Rank: 1 + rng.IntN(8)} }
	for n := range 6000 {
		strong, role := solver.Color(n%2), []solver.Role{solver.Queen, solver.Rook, solver.Pawn}[n%3]
		setup := rules.Setup{Turn: solver.Color(rng.IntN(2)), Pieces: map[solver.Square]solver.Piece{
			anySquare(): {Color: strong, Role: solver.King}, anySquare(): {Color: strong, Role: role},
			anySquare(): {Color: strong.Other(), Role: solver.King},
		}}
		p := setup.Position()
		if len(setup.Pieces) < 3 || !setup.Legal() {
			continue
		}
		want, wins := 0, p.Checkmate()
		if len(p.Moves()) > 0 {
			want, wins = MovesAfter(p, Best(p))
		}
		if p.Turn() == strong {
			want++
		}
		if got, gotWins := MovesToWin(p); gotWins != wins || wins && got != want {
			t.Fatalf("%s: %d %t, but the best move gives %d %t", p.FEN(), got, gotWins, want, wins)
		}
	}
}

func BenchmarkWorkingOutAllTables(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		solve(solver.Queen, (*table).isMate)
		solve(solver.Rook, (*table).isMate)
		solve(solver.Pawn, hasPromoted)
	}
}
