package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// play prints games of the engine against itself, one to a line. Each half-move is three words: the score of the
// position, the best move in it, and the move that was played.
func play(e *engine.Program, random *rand.Rand, games int, to io.Writer) error {
	out := bufio.NewWriter(to)
	for range games {
		if err := playOne(e, random, out); err != nil {
			return err
		}
		_, _ = fmt.Fprintln(out) // Flush reports any failure to write.
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

func playOne(e *engine.Program, random *rand.Rand, out io.Writer) error {
	const (
		// Many shallow scores teach a small network more than a few deep ones.
		depth = 4
		// Long shuffles and long wins say the same thing again and again, so they are cut short.
		longestGame, longestShuffle, won = 240, 24, 700
	)
	carelessness := 0.12 * random.Float64()
	p := rules.Start()
	seen := map[rules.Key]bool{}
	for ply := 0; ply < longestGame && p.HalfMoveClock() < longestShuffle && !seen[p.Key()]; ply++ {
		moves := p.Moves()
		if len(moves) == 0 {
			break
		}
		seen[p.Key()] = true
		ranked, _, err := e.Rank(context.Background(), engine.Search{Position: p, Depth: depth})
		if err != nil {
			return err
		}
		score, best := ranked[0].Score, ranked[0].Line[0]
		played := best
		if random.Float64() < chanceOfSlip(carelessness, ply, score) {
			played = moves[random.IntN(len(moves))]
		}
		_, _ = fmt.Fprint(out, score, " ", best, " ", played, " ")
		if max(score, -score) > won && random.IntN(8) == 0 {
			break
		}
		p = p.Play(played)
	}
	return nil
}

// chanceOfSlip is how likely a random move is. Early ones vary the opening. The side that leads slips more often,
// which keeps games close and gives them uneven material.
func chanceOfSlip(carelessness float64, ply int, score engine.Score) float64 {
	const opening, lead = 8, 150
	switch {
	case ply < opening:
		return 0.3
	case score > lead:
		return 2.5 * carelessness
	case score < -lead:
		return carelessness / 2
	}
	return carelessness
}
