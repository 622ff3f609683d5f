package main

import (
	"strings"
	"testing"

	"boardsight/internal/chess/pgn"
)

func TestAHunch(t *testing.T) {
	for game, want := range map[string]string{
		"e4 e5 Nf3 Nc6":                          "",
		"e4 e5 Nf3 Qg5":                          "", // The queen simply hangs.
		"d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5": "", // Nxd5 only seems to win a pawn.
		"e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1":  "Bxf7+",
		"3q2k1/5ppp/8/8/8/3B3P/5PP1/2NR2K1 w":    "Bxh7+",
		"r3k3/pp6/8/3N4/8/8/PP6/2B1K3 w":         "Nc7+",
	} {
		g, err := pgn.Read(game)
		if err != nil {
			t.Fatal(game, err)
		}
		var got string
		if m, found := hunch(g.Last()); found {
			got = g.Last().SAN(m)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", game, got, want)
		}
	}
}

func TestEveryOpeningCanBePlayed(t *testing.T) {
	for line := range strings.Lines(openings) {
		if g, err := pgn.Read(line); err != nil || g.Plies() != len(strings.Fields(line)) {
			t.Errorf("%s: %v", line, err)
		}
	}
}
