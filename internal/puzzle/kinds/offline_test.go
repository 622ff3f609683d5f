package kinds_test

import (
	"context"
	"strings"
	"testing"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/say"
	"boardsight/internal/testkit/slow"
)

// rated returns a puzzle as it comes back from the database, after an engine has rated its moves.
func rated(t *testing.T, program string, p puzzle.Puzzle) puzzle.Puzzle {
	t.Helper()
	engines, file := engine.NewRunner(engine.Config{Program: program}), []puzzle.Puzzle{p}
	defer engines.Close()
	err := deal.Rate(t.Context(), file, func(ctx context.Context, line rules.Game, nodes int) ([]review.Ratings, error) {
		return review.RateLine(ctx, engines, line, nodes)
	})
	if err != nil {
		t.Fatal(err)
	}
	return must(stored.DecodeWritten(must(stored.EncodeWritten(file))))[0]
}

// verdictOn plays a move, and says whether it is right, wrong, played on or asked for again.
func verdictOn(p puzzle.Puzzle, played, move string) (result, words string) {
	at := p.After(played)
	v := grade(at, tapped(at, must(spelling.Try(at.Asked(), move, say.English)).Move))
	switch words = strings.Join(say.English.Words(v.Lines), " "); {
	case v.Right:
		return "right", words
	case !v.GoesOn:
		return "wrong", words
	case v.Played != nil:
		return "on", words
	}
	return "again", words
}

func TestAMoveOffTheLineIsJudgedAgainstTheLine(t *testing.T) {
	slow.Test(t)
	const (
		draw    = "4k3/8/8/4P3/4K3/8/8/8 b - - 0 1 1... Ke7"
		outpost = "8/8/2k5/8/4K3/8/3P4/8 w - - 0 1 1. Ke5 Kd7 2. Kd5"
		ladder  = "8/8/6k1/8/8/8/8/RR4K1 w - - 0 1 1. Ra5 Kf6 2. Rb6+ Ke7 3. Ra7+ Kd8 4. Rb8#"
		opening = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3 3. Bb5"
		fork    = "8/pp3kpp/2q5/8/8/5N2/PP3PPP/3R2K1 w - - 0 1 1. Ne5+ Ke6 2. Nxc6"
	)
	cases := []struct{ puzzle, played, move, result, want string }{
		{draw, "", "Kd7", "again", "is good too"},
		{"8/4k3/8/8/8/8/4P3/4K3 b - - 0 1 1... Ke6", "", "Ke8", "wrong", "loses"},
		{outpost, "", "d4", "wrong", "only draws"},
		{outpost, "e4e5 c6d7", "d4", "wrong", "only draws"},
		{outpost, "", "Kd4", "again", "is good too"},
		{ladder, "", "Rb5", "on", "mates just as soon"},
		{ladder, "", "Kg2", "again", "you can mate in 4"},
		{opening, "", "Bc4", "again", "is good too"},
		{opening, "", "Ba6", "wrong", "bishop"},
		{fork, "", "h3", "wrong", ""},
		{"6k1/5ppp/8/8/8/8/3Q1PPP/RR4K1 w - - 0 1 1. Ra8#", "", "Qh6", "again", "lets Black capture your queen"},
	}
	hosts := map[string]func(puzzle.Puzzle) puzzle.Puzzle{
		"no ratings":          func(p puzzle.Puzzle) puzzle.Puzzle { return p },
		"the built-in search": func(p puzzle.Puzzle) puzzle.Puzzle { return rated(t, "", p) },
	}
	if stockfish := engine.Find(""); stockfish != "" {
		hosts["Stockfish"] = func(p puzzle.Puzzle) puzzle.Puzzle { return rated(t, stockfish, p) }
	}
	for name, set := range hosts {
		puzzles := make(map[string]puzzle.Puzzle)
		for _, c := range cases {
			if puzzles[c.puzzle].Kind == nil {
				puzzles[c.puzzle] = set(writtenPuzzle(c.puzzle))
			}
			if result, words := verdictOn(puzzles[c.puzzle], c.played, c.move); result != c.result || !strings.Contains(words, c.want) {
				t.Errorf("with %s, %s in %s is %s: %s", name, c.move, c.puzzle, result, words)
			}
		}
	}
}

func TestATrapDoesNotMakeOtherGoodMovesWrong(t *testing.T) {
	slow.Test(t)
	trap := rated(t, "", writtenPuzzle("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3 3. Qh5 Nf6 4. Qxf7#"))
	if result, words := verdictOn(trap, "", "Nf3"); result != "again" {
		t.Errorf("Nf3 is %s: %s", result, words)
	}
	if result, words := verdictOn(trap, "d1h5 g8f6", "Qe2"); result != "wrong" {
		t.Errorf("Qe2 is %s: %s", result, words)
	}
}

func TestStoredRatingsOutrankTheQuickSearch(t *testing.T) {
	p := writtenPuzzle("8/8/5k2/8/8/8/8/RR4K1 w - - 0 1 1. Ra4 Ke5 2. Rb5+ Kd6 3. Ra6+ Kc7 4. Rh5 Kb7 5. Rg6 Kc7 6. Rh7+ Kd8 7. Rg8#")
	move := func(name string) rules.Move { return must(spelling.Try(p.Asked(), name, say.English)).Move }
	p.Ratings = []review.Ratings{{move("Kg2"): review.MatesAsSoon}}
	for name, want := range map[string]string{"Kg2": "right", "Kh2": "wrong"} {
		if result, words := verdictOn(p, "", name); result != want {
			t.Errorf("%s is %s: %s", name, result, words)
		}
	}
}

func TestAnAlternativeIsPlayedOnAsWritten(t *testing.T) {
	p := writtenPuzzle("r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3 3. Bb5 (3. Bc4 {The Italian.}) a6 4. Ba4")
	p.Alternatives = nil
	for _, moves := range []string{"f1c4 f8c5 b2b4", "f1b5 a7a6 b5c6 d7c6 e1g1"} {
		line, _ := rules.ReadLine(p.Asked(), moves)
		p.Alternatives = append(p.Alternatives, line)
	}
	if turns := p.Turns(); len(turns) != 4 {
		t.Errorf("it has %d turns", len(turns))
	}
	wordless := must(stored.DecodeBody(kinds.Tactics.ID, 0, must(stored.BodyWithoutWords(must(stored.EncodeBody(p))))))
	p = must(stored.DecodeWritten(must(stored.EncodeWritten([]puzzle.Puzzle{p}))))[0]
	for _, c := range []struct{ played, move, result, want string }{
		{"", "Bc4", "on", "Bc5"},
		{"", "Bc4", "on", "The Italian."},
		{"f1c4 f8c5", "b4", "right", "4. b4"},
		{"f1c4 f8c5", "Ba6", "wrong", "bishop"},
		{"f1b5 a7a6", "Ba4", "right", "4. Ba4"},
		{"f1b5 a7a6", "Bxc6", "on", "dxc6"},
		{"f1b5 a7a6 b5c6 d7c6", "O-O", "right", "5. O-O"},
	} {
		if result, words := verdictOn(p, c.played, c.move); result != c.result || !strings.Contains(words, c.want) {
			t.Errorf("%s after %q is %s: %s", c.move, c.played, result, words)
		}
	}
	if result, words := verdictOn(wordless, "", "Bc4"); result != "on" || strings.Contains(words, "Italian") {
		t.Errorf("without the author's words, Bc4 is %s: %s", result, words)
	}
	if hints := p.After("f1c4 f8c5").Hints(); !strings.Contains(hints[2].Lines[0].English(), "b4") {
		t.Errorf("the last hint is %q", say.English.Words(hints[2].Lines))
	}
	if solution := strings.Join(say.English.Words(p.Kind.Flow.Solution(p).Lines), " "); !strings.Contains(solution, "Right too: **3. Bc4 Bc5 4. b4**") {
		t.Errorf("the solution is %q", solution)
	}
}

func TestAnyDefenceThatIsRatedAsGoodHoldsUnlessItIsACheck(t *testing.T) {
	start := must(rules.ParseFEN("6k1/1r3pp1/7p/8/8/8/R4PPP/6K1 w - - 0 1"))
	line := func(p rules.Position, moves string) rules.Game { g, _ := rules.ReadLine(p, moves); return g }
	script := puzzle.Script{Main: line(start, "h2h3"), Threat: line(start.Pass(), "b7b1")}
	script.Ratings = []review.Ratings{{line(start, "g2g3").Move(1): review.AsGood, line(start, "a2a8").Move(1): review.AsGood}}
	p := kinds.Defend.At(rules.NewGame(start, nil), 0, script)
	for move, want := range map[string]string{"h3": "right", "g3": "right", "Ra8": "again", "Ra3": "wrong"} {
		if result, words := verdictOn(p, "", move); result != want {
			t.Errorf("%s is %s: %s", move, result, words)
		}
	}
}
