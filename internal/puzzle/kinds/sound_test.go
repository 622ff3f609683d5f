package kinds_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
)

const legalsTrap = "r2qkbnr/ppp2ppp/2np4/4N2b/2B1P3/2N4P/PPPP1PP1/R1BQK2R b KQkq - 0 6"

func TestAMoveThatFitsTheTermButLosesIsShownWhy(t *testing.T) {
	slow.Test(t)
	games := []rules.Game{must(pgn.Read(legalsTrap))}
	p, ok, err := deal.FromGames(t.Context(), rand.New(rand.NewPCG(1, 1)), deal.Spec{Kind: win}, games, nil)
	if err != nil || !ok || !grade(p, "Nxe5").Right || strings.Contains(strings.Join(say.English.Words(win.Solve(p).Lines), ""), "Bxd1") {
		t.Fatalf("got %v, %t, %v", p.Solution, ok, err)
	}
	const want = "allows mate in two: 7. Bxf7+ Ke7 8. Nd5#. The bishop on h5 was guarding f7."
	if v := grade(p, "Bxd1"); v.Right || !strings.HasSuffix(v.Lines[0].English(), want) || len(v.Diagram.Threats) != 1 {
		t.Errorf("got %q", say.English.Words(v.Lines))
	}
}

func TestAStoredPuzzleKeepsItsAnswers(t *testing.T) {
	if stored := win.In(must(pgn.Read(legalsTrap)), 0, 0)[0]; !grade(stored, "Bxd1").Right {
		t.Error("an answer that was stored is no longer right")
	}
}

func TestAPositionWhoseAnswersAllLoseIsNotDealt(t *testing.T) {
	slow.Test(t)
	for kind, fen := range map[*puzzle.Kind]string{
		win:  "3r2k1/5ppp/8/p7/8/5N2/5PPP/R5K1 w",
		fork: "2r1r1k1/5ppp/8/8/q3N3/8/5PPP/1R1Q2K1 w",
	} {
		g, rng := must(pgn.Read(fen)), rand.New(rand.NewPCG(1, 1))
		if len(kind.In(g, 0, 0)) == 0 {
			t.Fatalf("%s does not fit the term", fen)
		}
		if puzzles, why, err := kind.On(t.Context(), g, 0, nil); err != nil || puzzles != nil || !strings.Contains(why.English(), "would be the answer. But it") {
			t.Errorf("%s: got %v, %q", fen, puzzles, why.English())
		}
		task := deal.Task{Spec: deal.Spec{Kind: kind, Own: true}}
		if _, ok, err := deal.FromGames(t.Context(), rng, task.Spec, []rules.Game{g}, nil); ok || err != nil || must(task.PositionsIn(t.Context(), rng, []rules.Game{g}, 1)) != nil {
			t.Errorf("%s is dealt", fen)
		}
		// A homework from an earlier release may hold it.
		if p, err := deal.FromPositions(t.Context(), rng, []deal.Spec{task.Spec}, []string{fen}, nil); err != nil || p.Kind != kind || p.Level == 0 {
			t.Errorf("%s: got level %d, %v; want a puzzle from the bank", fen, p.Level, err)
		}
	}
}
