package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"
	"boardsight/solver"
)

func TestCapturesAndHashesAgreeWithTheLegalMoves(t *testing.T) {
	slow.Test(t)
	rng, keys := rand.New(rand.NewPCG(1, 2)), make(map[uint64]Key)
	byName := func(a, b Move) int { return strings.Compare(a.String(), b.String()) }
	for range 100 {
		for p, ply := Start(), 0; ply < 200 && len(p.Moves()) > 0; ply++ {
			want := slices.DeleteFunc(p.Moves(), func(m Move) bool { return p.Captured(m) == 0 && m.Promotion() == 0 })
			got := p.AppendCaptures(nil)
			if slices.SortFunc(got, byName); !slices.Equal(got, want) {
				t.Fatalf("%s: got %v, want %v", p.FEN(), got, want)
			}
			if other, met := keys[p.Key().Hash()]; met && other != p.Key() || p.Pass().Key().Hash() == p.Key().Hash() {
				t.Fatalf("%s shares its hash", p.FEN())
			}
			keys[p.Key().Hash()] = p.Key()
			p = p.Play(p.Moves()[rng.IntN(len(p.Moves()))])
		}
	}
}

func TestTheThirdRepetitionDraws(t *testing.T) {
	g := NewGame(Start(), nil)
	for i, name := range strings.Fields(strings.Repeat("g1f3 g8f6 f3g1 f6g8 ", 2)) {
		m, _ := g.Last().ParseUCI(name)
		if g = g.Then(m); g.Drawn() != (i == 7) {
			t.Errorf("after %s, drawn is %t", g, g.Drawn())
		}
	}
	before := g.String()
	if other := g.Part(0, 2).Then(g.After(2).Moves()[0]); g.String() != before || other.Plies() != 3 {
		t.Errorf("playing on from a part made %s, and left %s", other, g)
	}
}

func TestATradeGoesOnWhileItPays(t *testing.T) {
	worth := [...]int{solver.King: 100, solver.Queen: 9, solver.Rook: 5, solver.Bishop: 3, solver.Knight: 3, solver.Pawn: 1}
	for _, c := range []struct {
		name, placement, move string
		want                  int
	}{
		{"a loose pawn", "k7/8/8/4p3/8/8/8/K3R3", "e1e5", 1},
		{"a defended pawn", "k7/8/3p4/4p3/8/8/8/K3R3", "e1e5", -4},
		{"a rook behind a rook", "k3r3/8/8/4p3/8/8/4R3/K3R3", "e2e5", 1},
		{"a king that cannot take back", "8/8/3k4/4p3/8/8/4R3/K3R3", "e2e5", 1},
		{"a quiet move into a pawn's reach", "k7/8/3p4/8/8/5N2/8/K7", "f3e5", -3},
	} {
		p, err := ParseFEN(c.placement + " w - - 0 1")
		m, legal := p.ParseUCI(c.move)
		if err != nil || !legal {
			t.Fatal(c.name, err)
		}
		if got := p.Trade(m, &worth); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}
