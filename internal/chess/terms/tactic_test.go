package terms

import (
	"testing"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/coord"
)

func TestATacticIsNamedOnlyIfTheLineProfitsByIt(t *testing.T) {
	kinds := map[TacticKind]string{ForkTactic: "fork", PinTactic: "pin", SkewerTactic: "skewer", DiscoveryTactic: "discovery"}
	for line, want := range map[string]string{
		"r3k3/8/8/3N4/8/8/8/4K3 w 1. Nc7+ Kd7 2. Nxa8":         "fork c7: a8 e8",
		"r3k3/8/8/3N4/8/8/8/4K3 w 1. Nc7+ Kd7 2. Nb5":          "",
		"r3k3/8/8/3N4/8/8/8/4K3 w 1. Nc7+":                     "",
		"8/8/8/q3k3/8/8/8/6KR w 1. Rh5+ Kd6 2. Rxa5":           "skewer h5: e5 a5",
		"4k3/8/8/4q3/8/8/5K2/R7 w 1. Re1 Qxe1+ 2. Kxe1":        "pin e1: e5 e8",
		"4k3/8/3p4/4n3/8/8/5P2/4R1K1 w 1. f4 Kd7 2. fxe5":      "pin e1: e5 e8",
		"4k3/8/3p4/4n3/8/8/5P2/4R1K1 w 1. f4 Kd7 2. Kg2":       "",
		"4k3/7q/8/8/4B3/8/8/4R1K1 w 1. Bd3+ Kd8 2. Bxh7":       "discovery e1: e8",
		"3q2k1/7p/8/8/8/3B4/8/3R2K1 w 1. Bxh7+ Kxh7 2. Rxd8":   "discovery d1: d8",
		"r2qk3/1p6/2n5/8/8/8/8/4KB2 w 1. Bb5 Qd7 2. Bxc6 bxc6": "",
		"e4 e5 Nf3": "",
	} {
		g, err := pgn.Read(line)
		if err != nil {
			t.Fatal(line, err)
		}
		var got string
		if tactic, found := TacticIn(g); found {
			got = kinds[tactic.Kind] + " " + coord.Name(tactic.By) + ": " + coord.Join(tactic.Targets, " ")
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
