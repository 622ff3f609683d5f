package explain

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/solver"
)

const legalsMate = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"

func read(t *testing.T, text string) rules.Game {
	t.Helper()
	g, err := pgn.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// reviewedAs makes a review by hand, so that the words are tested apart from any engine.
func reviewedAs(t *testing.T, before, played string, playedScore engine.Score, better string, betterScore engine.Score) Reviewed {
	ply := read(t, before).Plies()
	line := func(moves string, s engine.Score) review.Line {
		var names []string
		for g, i := read(t, before+" "+moves), ply+1; i <= g.Plies(); i++ {
			names = append(names, g.Move(i).String())
		}
		return review.Line{UCI: strings.Join(names, " "), Score: s}
	}
	m := review.Mistake{Ply: ply + 1, Played: line(played, playedScore), Better: line(better, betterScore)}
	return Reviewed{
		Game:   read(t, before+" "+played).Part(0, ply+1),
		Review: review.Review{Engine: "Stockfish 15.1", Scores: make([]engine.Score, ply+2), Mistakes: []review.Mistake{m}},
	}
}

func TestAMistakeIsExplainedByItsLines(t *testing.T) {
	const mated, mates = engine.Mated + 4, -engine.Mated - 3
	for _, c := range []struct {
		before, played string
		playedScore    engine.Score
		better         string
		betterScore    engine.Score
		want           string
	}{
		{"e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5", "Bxd1 Bxf7+ Ke7 Nd5#", mated, "dxe5 Qxg4 Nf6", -200,
			"Better was 5... dxe5. 5... Bxd1 captures the queen, but allows mate in two: 6. Bxf7+ Ke7 7. Nd5#. White was already threatening mate. 5... dxe5 loses only a pawn."},
		{"8/k1P5/2K5/8/8/8/8/8 w", "1. c8=Q", 0, "1. c8=R Ka6 Ra8#", mates,
			"Better was 1. c8=R. 1. c8=Q is a draw by stalemate. White had mate in two: 1. c8=R Ka6 2. Ra8#."},
		{"6k1/8/8/8/8/8/8/1Q4K1 b 1... Kf8 2. Qc2 Kg8 3. Qb1 Kh8 4. Qc1 Kg8", "Qb1", 0, "Qc7", 1200,
			"Better was 5. Qc7. 5. Qb1 is a draw by threefold repetition."},
		{"r3k3/7p/8/3N4/8/8/P7/4K3 b", "1... h6 Nc7+ Kd7 Nxa8 Kc6", -400, "1... Kd7", 300,
			"Better was 1... Kd7. 1... h6 allows a fork, and loses a rook: 2. Nc7+ Kd7 3. Nxa8. Nc7+ attacks the rook on a8 and the king on e8. " +
				"Black goes from better to losing."},
		{"e4 e5 Nf3", "Qh4 Nxh4 Nc6", -900, "Nc6", -20, "Better was 2... Nc6. 2... Qh4 loses the queen: 3. Nxh4. The knight on f3 guards h4."},
		{"e4 e5 Nf3 Qh4", "a3 Qxe4+ Be2 Nc6", -50, "Nxh4 Nc6", 900, "3. a3 misses 3. Nxh4, which wins the queen."},
		{"e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "h6 Ba4", -400, "dxc6 O-O", 0, "4... h6 does not capture back on c6. Better was 4... dxc6."},
		{"e4 e5 Nf3 Nc6 d4 d6 d5", "h6 dxc6 bxc6 Nc3", -350, "Nce7", -50, "Better was 4... Nce7. 4... h6 ignores the threat to the knight on c6"},
		{"8/8/8/q3k3/8/8/8/6KR w", "1. Kg2 Qc3", -900, "1. Rh5+ Kd6 Rxa5", 900, "1. Kg2 misses a skewer"},
		{"e4 e5 Nf3 Nc6", "Ke2 Nf6 d3", -150, "Bb5", 30, "Better was 3. Bb5. 3. Ke2 gives up the right to castle."},
		{"e4 e5", "g4 d5 Bg2", -150, "Nf3", 30, "Better was 2. Nf3. 2. g4 weakens the king's cover."},
		{"e4 e5 Nf3 d6 g4 Qh4 d3", "Bxg4 Nxh4 Bxd1 Kxd1 Nc6", -300, "Qxg4", 150,
			"Better was 4... Qxg4. 4... Bxg4 ignores the threat to the queen on h4, and loses a bishop for a pawn: 5. Nxh4 Bxd1 6. Kxd1."},
		{"4r3/1k6/pp3Br1/1b2P2p/5p2/P1R2P2/1P1R2PP/6K1 w", "1. Rd4 Rxf6 a4 Bc6", 0, "1. h4", 400,
			"Better was 1. h4. 1. Rd4 loses a bishop: 1... Rxf6. Capturing back does not help: 2. exf6 Re1+ 3. Kf2 Rf1#."},
	} {
		r := reviewedAs(t, c.before, c.played, c.playedScore, c.better, c.betterScore)
		if got := markup.PlainText(r.Whole().Lines[0].English()); !strings.HasPrefix(got, c.want) {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestAForkIsDrawn(t *testing.T) {
	r := reviewedAs(t, "r3k3/7p/8/3N4/8/8/P7/4K3 b", "1... h6 Nc7+ Kd7 Nxa8 Kc6", -400, "1... Kd7", 300)
	d, c7 := r.Mistake(r.Review.Mistakes[0]).Diagram, solver.Square{File: 3, Rank: 7}
	if d.Pieces[c7].Role != solver.Knight || len(d.Threats) != 2 || d.Threats[0].From != c7 || d.Threats[1].From != c7 {
		t.Errorf("got %+v", d)
	}
}

func TestTheSummaryIsForOneSideAndNamesItsJudge(t *testing.T) {
	r := reviewedAs(t, "e4 e5 Nf3", "Qh4 Nxh4", -900, "Nc6", -20)
	reply := r.Summary().Reply()
	if _, err := png.Decode(bytes.NewReader(reply.Picture.Encode(say.English))); err != nil || reply.Footer.English() != "Judged by Stockfish 15.1." {
		t.Errorf("got %q, %v", reply.Body.English(), err)
	}
	r.Side, r.Review.Engine = new(solver.White), engine.BuiltinName
	card := r.Summary()
	if text := card.Footer.English(); card.Title.English() != "I found no big mistake for White" || len(card.Chart.Flags) != 0 || !strings.Contains(text, "can miss") {
		t.Errorf("got %s: %s", card.Title.English(), text)
	}
}

func TestAWrongTryGivesNothingAway(t *testing.T) {
	r := reviewedAs(t, "e4 e5 Nf3", "Qh4 Nxh4", -900, "Nc6", -20)
	for try, want := range map[review.Try]string{
		{Line: review.Line{UCI: "d8g5 f3g5", Score: -900}}: "2... Qg5 loses the queen: 3. Nxg5. The knight on f3 guards g5.",
		{Line: review.Line{UCI: "d7d6 d2d4"}, Good: true}:  "2... d6 is about as good as the best move, 2... Nc6. 2... Qh4 loses the queen: 3. Nxh4. The knight on f3 guards h4.",
	} {
		if got := markup.PlainText(say.Sentences(r.TryVerdict(r.Review.Mistakes[0], try).Lines...).English()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTopicsLookBeyondOneSquare(t *testing.T) {
	slow.Test(t)
	for _, c := range []struct{ topic, game, title, line string }{
		{"danger", "e4 e5 Bc4 Nc6 Qh5", "White threatens mate", "mate in one: 4. Qxf7#."},
		{"danger", "e4 e5 Nf3", "Black has 1 in danger", "pawn on e5"},
		{"winnable", strings.TrimSuffix(legalsMate, " Bxd1 Bxf7+ Ke7 Nd5#"), "Black can win material", "allows mate in two"},
		{"winnable", "3r2k1/5ppp/8/p7/8/5N2/5PPP/R5K1 w", "White can capture, but it loses", "Do not play **Rxa5**. That capture loses. Rxa5 allows mate"},
		{"forks", "2r1r1k1/5ppp/8/8/q3N3/8/5PPP/1R1Q2K1 w", "White has 1 fork", "That fork loses."},
	} {
		g, topics := read(t, c.game), Topics()
		card := topics[slices.IndexFunc(topics, func(t Topic) bool { return t.ID == c.topic })].Show(Moment{Game: g, Ply: g.Plies()})
		if card.Title.English() != c.title || !strings.Contains(say.Sentences(card.Lines...).English(), c.line) {
			t.Errorf("%s in %s: got %s: %q", c.topic, c.game, card.Title.English(), say.English.Words(card.Lines))
		}
	}
}

func TestAWrongAnswerSaysWhatItAllowsAndMisses(t *testing.T) {
	for _, c := range []struct{ game, solution, wrong, want string }{
		{"8/8/8/q3k3/8/8/8/6KR w", "1. Rh5+ Kd6 Rxa5", "g1g2 a5c3", "1. Kg2 makes no threat, so Black has time for 1... Qc3. You can win the queen instead."},
		{"6k1/5ppp/8/7n/8/8/8/R5KQ w", "1. Ra8#", "h1h5 g7g6", "1. Qxh5 wins only a knight. You can give checkmate instead."},
		{"6k1/5ppp/8/8/8/8/8/R5KQ w", "1. Ra8#", "h1h7 g8h7", "1. Qxh7+ loses the queen for a pawn: 1... Kxh7. The king on g8 guards h7. You can give checkmate instead."},
		{"e4 e5", "", "a2a3 g8f6", "2. a3 makes no threat, so Black has time for 2... Nf6."},
	} {
		g := read(t, c.game+" "+c.solution)
		words, _, _ := WrongAnswer(review.Line{UCI: c.wrong}, g.Part(read(t, c.game).Plies(), g.Plies()), false)
		if got := markup.PlainText(words.English()); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
