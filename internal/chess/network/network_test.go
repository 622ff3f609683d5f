package network

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"

	"boardsight/internal/chess/rules"
)

func randomGame(random *rand.Rand, plies int) rules.Game {
	g := rules.NewGame(rules.Start(), nil)
	for moves := g.Last().Moves(); len(moves) > 0 && g.Plies() < plies; moves = g.Last().Moves() {
		g = g.Then(moves[random.IntN(len(moves))])
	}
	return g
}

func parse(t *testing.T, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen + " - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func scoreOf(s *Scorer, p rules.Position) int {
	b := p.Board()
	return s.Score(&b, p.Turn())
}

// slowScore follows the package's description, one unit at a time.
func slowScore(w *Weights, p rules.Position) int {
	b := p.Board()
	var units int64
	score := int(w.Tempo[Stage(&b)])
	for v, inputs := range AppendInputs([2][]uint16{}, &b, p.Turn()) {
		for _, i := range inputs {
			score += (1 - 2*v) * int(w.Worth[i])
		}
		for u := range Units {
			sum := int64(w.Bias[u])
			for _, i := range inputs {
				sum += int64(w.Input[i][u])
			}
			sum = min(max(sum, 0), One)
			units += sum * sum * int64(w.Output[Stage(&b)][v][u])
		}
	}
	return score + int(units/(One*One*OutputScale))
}

func TestPackedSumsAgreeWithPlainOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	between := func(most int) int16 { return int16(random.IntN(2*most+1) - most) }
	w := new(Weights)
	for u := range Units {
		// Some units have every weight at one limit, which is the nearest that a sum comes to overflowing.
		weight := func() int16 {
			return [...]int16{MostWeight, -MostWeight, between(MostWeight), between(40), between(40)}[u%5]
		}
		w.Bias[u] = weight()
		for i := range Inputs {
			w.Input[i][u], w.Worth[i] = weight(), between(900)
		}
		for stage := range Stages {
			w.Output[stage][0][u], w.Output[stage][1][u], w.Tempo[stage] = between(30_000), between(30_000), between(50)
		}
	}
	positions := []rules.Position{
		parse(t, "qqqqkqqq/qqqqqqqq/rrrrrrrr/nnnnnnnn/NNNNNNNN/RRRRRRRR/QQQQQQQQ/QQQQKQQQ w"),
		parse(t, "qrbnkbrq/PPPPPPPP/PPPPPPPP/PPPPPPPP/pppppppp/pppppppp/pppppppp/QRBNKBRQ w"),
		parse(t, "8/8/8/3q4/8/2N5/8/8 b"),
	}
	for range 4 {
		g := randomGame(random, 200)
		for ply := range g.Plies() {
			positions = append(positions, g.After(ply))
		}
	}
	scorer := w.Scorer()
	for _, p := range positions {
		if got, want := scoreOf(scorer, p), slowScore(w, p); got != want {
			t.Fatalf("%s: got %d, want %d", p.FEN(), got, want)
		}
	}
}

func TestNeitherColourNorWingChangesAScore(t *testing.T) {
	g, scorer := randomGame(rand.New(rand.NewPCG(2, 2)), 150), NewScorer()
	for ply := range g.Plies() {
		if p := g.After(ply); !p.MayCastle() {
			alone := rules.NewGame(p, nil)
			want, swapped, mirrored := scoreOf(scorer, p), scoreOf(scorer, alone.Swapped().Last()), scoreOf(scorer, alone.Mirrored().Last())
			if swapped != want || mirrored != want {
				t.Fatalf("%s: %d, but %d with the colours swapped and %d in a mirror", p.FEN(), want, swapped, mirrored)
			}
		}
	}
}

func TestTheWeightsFitAndAreSmall(t *testing.T) {
	if size := len(weightsFile); size != binary.Size(new(Weights)) || size >= 300_000 {
		t.Errorf("the file has %d bytes", size)
	}
}

func TestItHasLearntWhatABeginnersBookSays(t *testing.T) {
	// White is to move in each, and would choose the earlier position.
	for lesson, fens := range map[string][]string{
		"the pieces' worth": {
			"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
			"r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "rnbqkbnr/p1pppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
			"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
		},
		"the centre":  {"rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR", "rnbqkbnr/pppppppp/8/8/P6P/8/1PPPPPP1/RNBQKBNR"},
		"the knights": {"rnbqkbnr/pppppppp/8/8/8/2N2N2/PPPPPPPP/R1BQKB1R", "rnbqkbnr/pppppppp/8/8/8/N6N/PPPPPPPP/R1BQKB1R"},
		"a safe king": {
			"r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQ1RK1", "r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1NK1/PPP2PPP/R1BQ1R2",
		},
		"a passed pawn":  {"6k1/5ppp/1P6/8/8/8/5PPP/6K1", "6k1/5ppp/8/8/8/8/1P3PPP/6K1"},
		"an active king": {"6k1/pp3ppp/8/8/3K4/8/PP3PPP/8", "6k1/pp3ppp/8/8/8/8/PP3PPP/7K"},
	} {
		for i := range fens[1:] {
			better, worse := scoreOf(NewScorer(), parse(t, fens[i]+" w")), scoreOf(NewScorer(), parse(t, fens[i+1]+" w"))
			if better <= worse {
				t.Errorf("%s: %s scores %d, and %s scores %d", lesson, fens[i], better, fens[i+1], worse)
			}
		}
	}
}
