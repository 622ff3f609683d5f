package engine

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
)

func read(t *testing.T, text string) rules.Game {
	t.Helper()
	g, err := pgn.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// ask does one search as a job of its own.
func ask(t *testing.T, r *Runner, text string) (name string, j Judgement) {
	t.Helper()
	err := r.Do(t.Context(), func(e Engine) (err error) {
		name = e.Name()
		j, err = e.Judge(t.Context(), read(t, text), Ask{Nodes: 8000})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return name, j
}

func withEachEngine(t *testing.T, test func(*testing.T, *Runner)) {
	for name, program := range map[string]string{"builtin": "", "stockfish": Find("")} {
		t.Run(name, func(t *testing.T) {
			if name == "stockfish" && program == "" {
				t.Skip("Stockfish is not installed")
			}
			r := NewRunner(Config{Program: program, OnFailure: func(f Failure) { t.Error(f) }})
			defer r.Close()
			test(t, r)
		})
	}
}

func TestMatesAreCountedInHalfMoves(t *testing.T) {
	slow.Test(t)
	withEachEngine(t, func(t *testing.T, r *Runner) {
		for text, want := range map[string]Score{
			"f3 e5 g4 Qh4#": Mated,
			"f3 e5 g4":      -Mated - 1,
			"e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+": Mated + 2,
			"e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1":       -Mated - 3,
			"8/k1P5/2K5/8/8/8/8/8 w":                      -Mated - 3,
			"8/k1P5/2K5/8/8/8/8/8 w 1. c8=Q":              0,
		} {
			if _, j := ask(t, r, text); j.Score != want || want != 0 && !read(t, text).Then(j.Line...).Last().Checkmate() {
				t.Errorf("%s: got %v, want %d and a line to the mate", text, j, want)
			}
		}
	})
}

func TestTheLosingSideTakesAThirdRepetition(t *testing.T) {
	slow.Test(t)
	const shuffled = "6k1/8/8/8/8/8/8/1Q4K1 w 1. Qc2 Kf8 2. Qb1 Kg8 3. Qc2 Kf8 4. Qb1"
	withEachEngine(t, func(t *testing.T, r *Runner) {
		if _, j := ask(t, r, shuffled); j.Score.Chances() < 49 || j.Line[0].String() != "f8g8" {
			t.Errorf("got %v, want a draw by f8g8", j)
		}
		if _, j := ask(t, r, read(t, shuffled).Last().FEN()); j.Score.Chances() > 15 {
			t.Errorf("without the earlier moves: got %v, want a loss", j)
		}
	})
}

func TestAJobGetsTheSameAnswerWhateverCameBefore(t *testing.T) {
	slow.Test(t)
	withEachEngine(t, func(t *testing.T, r *Runner) {
		_, first := ask(t, r, "e4 e5 Nf3 Nc6 Bc4")
		ask(t, r, "e4 e5 Nf3 Nc6 Bc4 Bc5")
		if _, again := ask(t, r, "e4 e5 Nf3 Nc6 Bc4"); !reflect.DeepEqual(first, again) {
			t.Errorf("got %v, and then %v", first, again)
		}
	})
}

func TestTheBuiltInSearchTakesDiagrams(t *testing.T) {
	for text, want := range map[string]string{
		"8/8/8/3q4/8/2N5/8/8 w":               "c3d5",
		"qqqqkqqq/qq6/8/8/8/8/QQ6/QQQQKQQQ w": "",
		"k7/8/8/8/8/PPPPPPPP/P7/K7 w":         "",
		"6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80": "a1a8",
	} {
		if _, j := ask(t, NewRunner(Config{}), text); len(j.Line) == 0 || want != "" && j.Line[0].String() != want {
			t.Errorf("%s: got %v, want %s", text, j, want)
		}
	}
}

func TestScores(t *testing.T) {
	mateInTwo := Mated.Earlier().Earlier().Earlier()
	if moves, mates := mateInTwo.MateIn(); !mates || moves != 2 {
		t.Errorf("got mate in %d, %t", moves, mates)
	}
	for score, want := range map[Score]int{0: 50, 300: 75, -300: 24, 1000: 97, mateInTwo: 97, Mated: 2} {
		if got := int(score.Chances()); got != want {
			t.Errorf("%d has %d chances, want %d", score, got, want)
		}
	}
}

func TestACancelledSearchFails(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Builtin().Judge(ctx, read(t, "e4"), Ask{Nodes: 1 << 30}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkBuiltin(b *testing.B) {
	g, err := pgn.Read("r3k2r/p1pb1ppp/1p1p4/1P2P1qn/2P5/7P/P4P2/RN1QKB1R w")
	for err == nil && b.Loop() {
		_, err = Builtin().Judge(b.Context(), g, Ask{Nodes: 100_000})
	}
	if err != nil {
		b.Fatal(err)
	}
}

func TestASearchAfreshRemembersNoEarlierOne(t *testing.T) {
	const nodes = 3000
	for _, text := range []string{"e4 e5 Nf3 Nc6 Bc4", "e4 e5 Nf3 Nc6 Bc4 Nf6", "e4 e5 Nf3 Nc6 Bc4"} {
		p := read(t, text).Last()
		want, err := Builtin().Judge(t.Context(), rules.NewGame(p, nil), Ask{Nodes: nodes})
		if got := JudgeAfresh(p, nodes); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v (%v)", text, got, want, err)
		}
	}
}
