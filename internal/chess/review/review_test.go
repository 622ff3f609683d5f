package review

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
)

const (
	legalsMate = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"
	stalemate  = "8/k1P5/2K5/8/8/8/8/8 w 1. c8=Q"
	backRank   = "r5k1/r4ppp/8/8/8/8/4RPPP/4R1K1 b 1... Rb7 2. Re8+ Rxe8 3. Rxe8#"
)

// testPlan is small enough for the race detector.
var testPlan = plan{quick: 2000, spare: 1500, deep: 20_000, suspect: 8, listed: 13, tolerance: 5}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func withEachEngine(t *testing.T, test func(*testing.T, *engine.Runner)) {
	for name, program := range map[string]string{"builtin": "", "stockfish": engine.Find("")} {
		t.Run(name, func(t *testing.T) {
			if name == "stockfish" && program == "" {
				t.Skip("Stockfish is not installed")
			}
			engines := engine.NewRunner(engine.Config{Program: program, OnFailure: func(f engine.Failure) { t.Error(f) }})
			defer engines.Close()
			test(t, engines)
		})
	}
}

func quickReview(t *testing.T, engines *engine.Runner, g rules.Game) (r Review) {
	t.Helper()
	err := engines.Do(t.Context(), func(e engine.Engine) (err error) {
		r, err = newReviewer(e, testPlan, g, nil).run(t.Context())
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestWhichMovesAreMistakes(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the engines on whole games")
	}
	withEachEngine(t, func(t *testing.T, engines *engine.Runner) {
		for _, c := range []struct{ why, game, want string }{
			{"neither the sacrifice nor the only move", "rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 5 " +
				"5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#", "5... Bxd1"},
			{"a win thrown away by stalemate", stalemate, "1. c8=Q"},
			{"or by a third repetition", "6k1/8/8/8/8/8/8/1Q4K1 b 1... Kf8 2. Qc2 Kg8 3. Qb1 Kh8 4. Qc1 Kg8 5. Qb1", "5. Qb1"},
			{"the first half-move, which is Black's", backRank, "1... Rb7"},
			{"a queen left, and not taken", "e4 e5 Nf3 Qh4 a3", "2... Qh4, 3. a3"},
			{"a plain trade", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6", ""},
			{"a piece that is won back", "e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4 Nxe4 Nxe4 d5 Bd3 dxe4 Bxe4", ""},
			{"a sound sacrifice, before it is taken", "5r1k/6pp/7N/3Q4/8/8/1q3PPP/6K1 w 1. Qg8+", ""},
			{"after a fork, every move loses", "r3k3/8/8/3N4/8/8/PP6/4K3 w 1. Nc7+ Kd7 2. Nxa8", ""},
			{"a slower mate", "7k/R7/8/8/8/7p/7P/1R4K1 w 1. Rb6", ""},
			{"a much slower mate of a lone king", "7k/8/6K1/8/8/8/8/1R6 w 1. Kf5", ""},
			{"a piece given away when it no longer matters", "6k1/5ppp/8/8/8/2N5/1Q3PPP/1R1R2K1 b 1... h6 2. Ne4 Kh7 3. Nf6+", ""},
			{"a mate let slip in a won game", "6k1/2p2ppp/1p6/p7/8/2N2N2/5PPP/R2R2K1 w 1. h3", "1. h3"},
			{"and only once", "6k1/2p2ppp/1p6/p7/8/2N2N2/5PPP/R2R2K1 w 1. h3 a4 2. h4 a3", "1. h3, 1... a4"},
			{"a mate allowed in a lost game", "6k1/2p2ppp/1p6/p7/8/2N2N2/5PPP/R2R2K1 b 1... a4", "1... a4"},
		} {
			g := must(pgn.Read(c.game))
			r := quickReview(t, engines, g)
			var got []string
			for _, m := range r.Mistakes {
				got = append(got, g.Numbered(m.Ply))
				if m.Played.First() != g.Move(m.Ply).String() || len(m.Better.Moves(g.After(m.Ply-1))) == 0 {
					t.Errorf("%s: the lines of %+v do not fit the game", c.why, m)
				}
			}
			if strings.Join(got, ", ") != c.want || len(r.Scores) != g.Plies()+1 {
				t.Errorf("%s: got %q, want %q, in %+v", c.why, got, c.want, r)
			}
		}
	})
}

func TestAReviewIsTheSameEachTimeAndCanBeStored(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the engines on whole games")
	}
	withEachEngine(t, func(t *testing.T, engines *engine.Runner) {
		g := must(pgn.Read(legalsMate))
		first := quickReview(t, engines, g)
		var stored Review
		err := json.Unmarshal(must(json.Marshal(first)), &stored)
		if again := quickReview(t, engines, g); err != nil || !reflect.DeepEqual(stored, again) {
			t.Errorf("stored %+v, then got %+v (%v)", stored, again, err)
		}
		m, _ := first.At(10)
		if m.Played.UCI != "g4d1 c4f7 e8e7 c3d5" || first.Scores[13] != -engine.Mated || first.Engine == "" {
			t.Errorf("got %+v", first)
		}
	})
}

func TestProgressRisesToTheEnd(t *testing.T) {
	var told []int
	_, err := Game(t.Context(), engine.NewRunner(engine.Config{}), must(pgn.Read("e4 e5")), func(p int) { told = append(told, p) })
	if err != nil || len(told) < 3 || !slices.IsSorted(told) || told[len(told)-1] != 100 {
		t.Errorf("got %v, %v", told, err)
	}
}

func TestAReviewCanBeCancelled(t *testing.T) {
	slow.Test(t)
	withEachEngine(t, func(t *testing.T, engines *engine.Runner) {
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := Game(ctx, engines, must(pgn.Read(legalsMate)), func(int) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestOnlyTheFirst400HalfMovesAreReviewed(t *testing.T) {
	g := must(pgn.Read(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 110)))
	if r := must(newReviewer(engine.Builtin(), plan{quick: 1, suspect: 100}, g, nil).run(t.Context())); len(r.Scores) != 401 {
		t.Errorf("got %d scores", len(r.Scores))
	}
}

func TestAnyMoveAboutAsGoodAsTheBestIsRight(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the engines on whole games")
	}
	withEachEngine(t, func(t *testing.T, engines *engine.Runner) {
		for game, want := range map[string]map[string]bool{
			backRank:  {"h7h6": true, "g7g6": true, "a7b7": false, "a7e7": false, "a8e8": false},
			stalemate: {"c7c8r": true, "c7c8q": false, "c7c8b": false},
			"6k1/2p2ppp/1p6/p7/8/2N2N2/5PPP/R2R2K1 w 1. h3": {"d1d8": true, "h2h4": false},
		} {
			g := must(pgn.Read(game))
			m := quickReview(t, engines, g).Mistakes[0]
			var tries []Try
			err := engines.Do(t.Context(), func(e engine.Engine) (err error) {
				tries, err = judgeTries(t.Context(), e, testPlan, g.Part(0, m.Ply-1), m)
				return err
			})
			if err != nil || len(tries) != len(g.After(m.Ply-1).Moves()) {
				t.Fatalf("%s: got %d tries, %v", game, len(tries), err)
			}
			for _, try := range tries {
				if good, listed := want[try.First()]; listed && good != try.Good {
					t.Errorf("%s: got %+v", game, try)
				}
			}
		}
	})
}
