package review

import (
	"maps"
	"math/rand/v2"
	"testing"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

func TestAMoveIsWrongOnlyIfItIsClearlyWorse(t *testing.T) {
	mateIn := func(moves int) engine.Score { return -engine.Mated - engine.Score(2*moves-1) }
	for _, c := range []struct {
		solution, move engine.Score
		want           Rating
	}{
		{30, -10, AsGood}, {30, -120, Worse}, {0, 0, AsGood}, {0, 400, AsGood},
		{500, 450, AsGood}, {500, 150, Worse}, {900, 400, WellAhead}, {2000, 1000, WellAhead},
		{mateIn(4), mateIn(4), MatesAsSoon}, {mateIn(4), mateIn(3), MatesAsSoon}, {mateIn(4), mateIn(5), WellAhead}, {mateIn(2), 200, Worse},
		{-900, -950, AsGood}, {-900, -mateIn(2), Worse},
	} {
		if got := Rate(c.solution, c.move); got != c.want {
			t.Errorf("%d beside a solution of %d is rated %d, want %d", c.move, c.solution, got, c.want)
		}
	}
}

func TestRatingsAsText(t *testing.T) {
	start := rules.Start()
	move := func(name string) rules.Move { m, _ := start.ParseUCI(name); return m }
	// Databases hold such texts, so this one must never change.
	if text := (Ratings{move("a2a3"): WellAhead, move("e2e3"): AsGood, move("e2e4"): AsGood, move("f2f4"): MatesAsSoon}).Text(start); text != "+9-2=-#" {
		t.Errorf("got %q", text)
	}
	for _, text := range []string{"21=", "20-=", "3", "x=", "1.5="} {
		if _, fits := ReadRatings(start, text); fits {
			t.Errorf("%q was read", text)
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		ratings := make(Ratings)
		for range rng.IntN(25) {
			ratings[start.Moves()[rng.IntN(20)]] = WellAhead + Rating(rng.IntN(3))
		}
		text := ratings.Text(start)
		if read, _ := ReadRatings(start, text); !maps.Equal(read, ratings) || len(text) > 20 {
			t.Fatalf("%v was written as %q, and read as %v", ratings, text, read)
		}
	}
}
