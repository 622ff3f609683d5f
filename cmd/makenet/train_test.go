package main

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"boardsight/internal/chess/network"
	"boardsight/internal/chess/rules"
	"boardsight/internal/testkit/slow"
)

// madeUpSamples are from random games. Their score is for having pieces in the centre, of which a new model knows nothing.
func madeUpSamples(random *rand.Rand, n int) (samples []sample) {
	const centre rules.Set = 0x0000_3c3c_3c3c_0000
	for p := rules.Start(); len(samples) < n; {
		moves := p.Moves()
		if len(moves) == 0 || p.Ply() > 30 {
			p = rules.Start()
			continue
		}
		p = p.Play(moves[random.IntN(len(moves))])
		b := p.Board()
		lead := (b.Side(p.Turn()) & centre).Len() - (b.Side(p.Turn().Other()) & centre).Len()
		samples = append(samples, sample{b, p.Turn(), float32(100 * lead)})
	}
	return samples
}

func TestTheGradientIsHowTheScoreChanges(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	m, gradient, s := newModel(random), new(model), &madeUpSamples(random, 20)[19]
	var p pass
	m.forward(s, &p)
	m.backward(&p, 1, gradient)
	slopes := gradient.rows()
	for r, row := range m.rows() {
		const nudge = 0.01
		i := random.IntN(len(row))
		weight := row[i]
		row[i] = weight + nudge
		above := m.forward(s, &p)
		row[i] = weight - nudge
		below := m.forward(s, &p)
		row[i] = weight
		if want := (above - below) / (2 * nudge); math.Abs(float64(slopes[r][i]-want)) > 0.002 {
			t.Errorf("row %d, weight %d: got %f, want %f", r, i, slopes[r][i], want)
		}
	}
}

func TestTheRoundedNetworkLearnsARule(t *testing.T) {
	slow.Test(t)
	random := rand.New(rand.NewPCG(2, 2))
	known, unknown := madeUpSamples(random, 30*network.Inputs), madeUpSamples(random, 1000)
	before := meanError(newModel(random).rounded(1), unknown)
	after := meanError(train(known, 20, random, func(int, *model) {}).rounded(1), unknown)
	if after > before/3 {
		t.Errorf("the error went from %.1f to %.1f", before, after)
	}
}

func TestOnlyQuietPositionsAreKeptAndOnlyOnce(t *testing.T) {
	// The best move is a capture in the third position, and White is in check in the fifth.
	const game = "30 e2e4 d2d4 -20 d7d5 e7e5 90 d4e5 c2c4 10 g8f6 f8b4 40 c1d2 c1d2\n"
	samples, err := readSamples(strings.NewReader(game + game))
	if err != nil || len(samples) != 3 || samples[2].score != 10 {
		t.Errorf("got %v, %v", samples, err)
	}
	for _, bad := range []string{"30 e2e4", "30 e2e4 e2e5", "e2e4 e2e4 e2e4"} {
		if _, err := readSamples(strings.NewReader(game + bad)); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%q: got %v", bad, err)
		}
	}
}
