package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"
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
