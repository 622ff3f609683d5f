package kinds_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/slow"

	"github.com/notnil/chess"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/chess/terms"
	"boardsight/internal/chess/written"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/testkit/outsidedata/puzzles"
)

// tapped finds a move by the keys alone, and returns what they type.
func tapped(p puzzle.Puzzle, m rules.Move) string {
	pieces, _ := drilltest.Keys(p.Question, puzzle.Draft{})
	for len(pieces) > 0 {
		// With moves to play in the head, each square takes two taps.
		key := pieces[0]
		pieces = pieces[1:]
		if key.Submits && puzzle.MovesInput.Text(key.Draft) == m.String() {
			return m.String()
		} else if !key.Submits && (len(key.Draft.Squares) == 0 || key.Draft.Squares[0] == m.From()) {
			next, _ := drilltest.Keys(p.Question, key.Draft)
			pieces = append(pieces, next...)
		}
	}
	return "no key for " + m.String()
}

// checkLine taps a puzzle to its end, and has notnil/chess replay what was played.
func checkLine(t *testing.T, p puzzle.Puzzle) {
	fen := must(chess.FEN(p.FEN()))
	v := puzzle.Verdict{GoesOn: true}
	for at := p; v.GoesOn; at = p.After(v.Played.UCI()) {
		if len(at.Hints()) != 3 {
			t.Error("it lacks a hint")
		}
		v = grade(at, tapped(at, p.Kind.Line(at).Move(1)))
	}
	game := chess.NewGame(fen, chess.UseNotation(chess.UCINotation{}))
	for _, m := range v.Played.Moves() {
		if err := game.MoveStr(m.String()); err != nil {
			t.Fatal(err)
		}
	}
	if !v.Right || strings.Contains(v.Lines[0].English(), "checkmate") != (game.Method() == chess.Checkmate) {
		t.Errorf("%s gets %q", v.Played.UCI(), say.English.Words(v.Lines))
	}
	if p.Kind == kinds.Tactics && terms.ThemeOf(*v.Played) == "" || p.Kind == ending && (v.Played.Plies()+1)/2 != p.Par {
		t.Errorf("%s has no theme, or is not par", v.Played.UCI())
	}
}

func TestLevelsRiseWithLichessRatings(t *testing.T) {
	if testing.Short() {
		t.Skip("it grades thousands of puzzles")
	}
	type rated struct{ level, rating int }
	var all []rated
	var byLevel [progress.MaxLevel + 1][]int
	for _, p := range puzzles.Read(t) {
		if p.Line.Plies() >= 3 && p.Line.Plies() <= 7 && terms.ThemeOf(p.Line) != "" {
			level := kinds.TacticLevel(p.Line)
			all, byLevel[level] = append(all, rated{level, p.Rating}), append(byLevel[level], p.Rating)
		}
	}
	var medians []int
	for _, ratings := range byLevel[1:] {
		slices.Sort(ratings)
		medians = append(medians, ratings[len(ratings)/2])
	}
	var agree, pairs int
	for i, a := range all {
		for _, b := range all[:i] {
			if order := cmp.Compare(a.level, b.level); order != 0 {
				pairs++
				if order == cmp.Compare(a.rating, b.rating) {
					agree++
				}
			}
		}
	}
	t.Logf("%d puzzles, median ratings %v, and %d%% of pairs at different levels in the same order", len(all), medians, 100*agree/pairs)
	if !slices.IsSorted(medians) || 100*agree/pairs < 65 {
		t.Error("that is too little agreement")
	}
}

func writtenPuzzle(text string) puzzle.Puzzle {
	return deal.FromWritten(must(written.Read(must(written.Split(text)), 0)))
}

func endingAt(fen string, par int) puzzle.Puzzle {
	p := ending.At(must(pgn.Read(fen)), 0, puzzle.Script{})
	p.Par = par
	return p
}

func TestVerdictsOnLines(t *testing.T) {
	slow.Test(t)
	ladder := writtenPuzzle(`7k/8/8/8/8/8/8/RR4K1 w 1. Ra7 {Cut off.} (1. Rb8+ {Too soon.}) Kg8 2. Rb8#`)
	skewer := writtenPuzzle(`R7/P4k2/8/8/8/8/r7/6K1 w 1. Rh8 (1. Rf8+ {A gift.}) Rxa7 2. Rh7+ Ke6 3. Rxa7`)
	shuffle := strings.Repeat("b1b2 h8g8 b2b1 g8h8 ", 2)
	for _, c := range []struct {
		p                          puzzle.Puzzle
		played, move, result, want string
	}{
		{ladder, "", "Ra7", "on", "Cut off."},
		{ladder, "", "Rb7", "on", "just as soon"},
		{ladder, "b1b7 h8g8", "Ra8", "right", "checkmate"},
		{ladder, "", "Rb8", "again", "Too soon."},
		{skewer, "", "Rf8", "wrong", "loses a rook"},
		{skewer, "", "Rf8", "wrong", "A gift."},
		{skewer, "a8h8 a2a7 h8h7 f7e6", "Rxa7", "right", "Skewer"},
		{writtenPuzzle("6k1/5ppp/8/8/8/8/8/RR4K1 w Ra8#"), "", "Rb8", "right", "checkmate"},
		{writtenPuzzle("6k1/5ppp/8/8/8/8/8/RR4K1 w - - bm Ra7 Rb7;"), "", "Rb7", "right", "as good"},
		{writtenPuzzle("6nb/5Ppk/7p/7P/8/8/8/K7 w f8=N#"), "", "f8=N", "right", "checkmate"},
		{writtenPuzzle("5k2/8/8/8/8/8/8/4K2R w K O-O+"), "", "O-O", "right", "O-O+"},
		{writtenPuzzle("7k/8/8/3pP3/8/8/8/K7 w - d6 exd6"), "", "exd6", "right", "exd6"},
		{endingAt("k7/8/2K5/8/8/8/8/1Q6 w", 1), "", "Qb7", "right", "fastest way"},
		{endingAt("k7/8/2K5/8/8/8/8/1Q6 w", 1), "", "Qb6", "wrong", "stalemate"},
		{endingAt("k7/8/2K5/8/8/8/8/1Q6 w", 1), "", "Qb8", "wrong", "loses the queen"},
		{endingAt("k7/8/2K5/8/8/8/8/1Q6 w", 1), "", "Qb2", "on", "more slowly"},
		{endingAt("k7/8/2K5/8/8/8/8/1Q6 w", 1), "b1b2 a8a7", "Qb7", "won", "in **2 moves**"},
		{endingAt("4k3/8/8/4K3/4P3/8/8/8 w", 9), "", "Kd4", "wrong", "only draws"},
		{endingAt("8/k1P5/2K5/8/8/8/8/8 w", 1), "", "c8=R", "right", "promotes safely"},
		{endingAt("8/k1P5/2K5/8/8/8/8/8 w", 1), "", "c8=B", "wrong", "cannot give mate"},
		{endingAt("7k/8/8/8/8/8/8/KR6 w", 9), shuffle, "Rb2", "wrong", "third time"},
		{endingAt("7k/8/8/8/8/8/8/KR6 w - - 98 60", 9), "", "Rb2", "restart", "Fifty moves"},
	} {
		at := c.p.After(c.played)
		v := grade(at, tapped(at, must(spelling.Try(at.Asked(), c.move, say.English)).Move))
		result := map[[4]bool]string{
			{true, false, false, true}: "on", {true, false, false, false}: "again", {false, true, true, true}: "right",
			{false, false, true, true}: "won", {}: "wrong", {false, false, false, true}: "restart",
		}[[4]bool{v.GoesOn, v.Right, v.Finishes, v.Played != nil}]
		if text := strings.Join(say.English.Words(v.Lines), " "); result != c.result || !strings.Contains(text, c.want) {
			t.Errorf("%s after %q in %s is %s: %s", c.move, c.played, c.p.FEN(), result, text)
		}
	}
}

func TestAMateOrAWinMayPromote(t *testing.T) {
	for _, c := range []struct {
		kind              *puzzle.Kind
		fen, right, wrong string
	}{{mate, "6nb/5Ppk/7p/7P/8/8/8/K7 w", "f8=N", "f8=Q"}, {win, "1n5k/P6p/6p1/8/8/8/6PP/7K w", "axb8=Q", "a8=Q"}} {
		p := c.kind.In(must(pgn.Read(c.fen)), 0, 0)[0]
		for move, want := range map[string]bool{c.right: true, c.wrong: false} {
			if v := grade(p, tapped(p, must(spelling.Try(p.Asked(), move, say.English)).Move)); v.Right != want {
				t.Errorf("%s gets %q", move, say.English.Words(v.Lines))
			}
		}
	}
}

// BenchmarkAReply grades any legal move in a tactic or a defence, and draws the verdict.
func BenchmarkAReply(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	var times []time.Duration
	for b.Loop() {
		p := must(deal.Deal(rng, deal.Spec{Kind: []*puzzle.Kind{kinds.Tactics, kinds.Tactics, kinds.Defend}[rng.IntN(3)], Level: 1 + rng.IntN(progress.MaxLevel)}))
		moves, began := p.Asked().Moves(), time.Now()
		grade(p, moves[rng.IntN(len(moves))].String()).Diagram.PNG()
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
