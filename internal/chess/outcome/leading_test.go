package outcome

import (
	"slices"
	"testing"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
)

func TestTheLeadingMistakesAreExplainedAndSpreadOut(t *testing.T) {
	g, err := pgn.Read("e4 e5 Nf3 Qh4 a3 Qg5 h3 Qg6 d3 d6 Nc3 Nc6 Be2 Be7 O-O Bxh3 a4 a6 Kh1 Bg4 b3 h6 Rb1 Nd4 Nxe5")
	if err != nil {
		t.Fatal(err)
	}
	mistake := func(ply int, played, better string, cost engine.Score) review.Mistake {
		return review.Mistake{Ply: ply, Played: review.Line{UCI: played, Score: 200 - cost}, Better: review.Line{UCI: better, Score: 200}}
	}
	hangsQueen, missesQueen := mistake(4, "d8h4 f3h4 b8c6", "b8c6", 1000), mistake(5, "a2a3", "f3h4 b8c6", 900)
	noReason, hangsKnight := mistake(19, "g1h1", "f1e1", 800), mistake(25, "f3e5 d6e5 a4a5", "a4a5", 400)
	late := mistake(13, "f1e2 g6g2 h1f1", "a3a4", 250)
	all := []review.Mistake{hangsQueen, missesQueen, late, noReason, hangsKnight}
	if got := Leading(g, all); !slices.Equal(got, []review.Mistake{hangsQueen, late, hangsKnight}) {
		t.Errorf("got %v", got)
	}
	if got := Leading(g, []review.Mistake{hangsQueen, missesQueen, noReason}); len(got) != 3 {
		t.Errorf("with only three to choose from, got %v", got)
	}
	for name, want := range map[string]int{engine.BuiltinName: 4, "Stockfish 15.1": 5} {
		if got := Trusted(g, review.Review{Engine: name, Mistakes: all}); len(got.Mistakes) != want {
			t.Errorf("%s: got %v", name, got.Mistakes)
		}
	}
}

func TestAHabitMustShowInSeveralGames(t *testing.T) {
	mate, threat, noReason := Reason{Fault: AllowsMate}, Reason{Fault: IgnoresThreat}, Reason{Fault: Unexplained}
	if habit, _ := Recurring([][]Reason{{mate, mate, mate}, {threat, noReason}, {noReason}}); habit != NoHabit {
		t.Errorf("got habit %d from one game", habit)
	}
	if habit, games := Recurring([][]Reason{{mate, mate, mate, threat}, {threat}, nil, {mate, threat}}); habit != IgnoresThreats || games != 3 {
		t.Errorf("got habit %d in %d games", habit, games)
	}
}
