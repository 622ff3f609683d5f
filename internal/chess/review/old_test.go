package review

import (
	"fmt"
	"strings"
	"testing"

	"boardsight/internal/chess/pgn"
)

func TestWhatCountsAsAMistake(t *testing.T) {
	kinds := [...]string{
		MissedMate: "missed mate", AllowedMate: "allowed mate", LeftPiece: "left a piece", MissedPiece: "missed a piece",
		AllowedFork: "allowed a fork",
	}
	for _, c := range []struct{ why, moves, want string }{
		{"mate allowed", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", "3... Nf6 allowed mate h5f7"},
		{"and missed", "f3 e5 g4 Nc6", "2. g4 allowed mate d8h4; 2... Nc6 missed mate d8h4"},
		{"a queen left and taken", "e4 e5 Nf3 Qh4 Nxh4", "2... Qh4 left a piece f3h4"},
		{"the same slip is listed once", "e4 e5 Nf3 Qh4 a3 a6 b3", "2... Qh4 left a piece f3h4; 3. a3 missed a piece f3h4"},
		{"a plain trade", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6", ""},
		{"a trade of queens", "e4 e5 d3 d6 Be2 Be7 Nf3 Nf6 d4 Nc6 dxe5 dxe5 Qxd8+ Bxd8", ""},
		{"a gambit", "e4 e5 f4 exf4 Nf3", ""},
		{"a piece for a pawn", "e4 e5 Nf3 Nc6 Nxe5 Nxe5", "3. Nxe5 left a piece c6e5"},
		{"a piece that is won back", "e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4 Nxe4 Nxe4 d5 Bd3 dxe4 Bxe4", ""},
		{"a queen that is given up for mate", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#", "6... Ke7 allowed mate c3d5, forced"},
		{"only the exchange was lost, not the queen", "8/5p1k/6pp/8/8/2n5/4Q3/1R2K3 w 1. Rb2 Nxe2", "1. Rb2 left a piece c3e2"},
		{"a fork is worse than the knight that was lost anyway", "r3k3/8/5q2/3N4/2P3n1/P6P/1PP5/1KB5 b 1... Qe6 2. Nc7+ Kd7 3. Nxe6 Kxe6 4. hxg4",
			"1... Qe6 allowed a fork d5c7; 2... Kd7 left a piece c7e6, forced"},
		{"after a fork, every move loses", "r3k3/8/8/3N4/8/8/P7/4K3 w 1. Nc7+ Kd7 2. Nxa8", "1... Kd7 left a piece c7a8, forced"},
	} {
		g, err := pgn.Read(c.moves)
		if err != nil {
			t.Fatal(err)
		}
		mistakes, err := Mistakes(t.Context(), g)
		var got []string
		for _, m := range mistakes {
			got = append(got, fmt.Sprint(g.Numbered(m.Ply), " ", kinds[m.Kind], " ", m.Answer, map[bool]string{true: ", forced"}[m.Forced]))
		}
		if err != nil || strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.why, got, err, c.want)
		}
	}
}
