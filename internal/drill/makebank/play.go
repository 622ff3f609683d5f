package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
)

// play writes a line of moves for each game, played at about a club's strength.
func play(e *engine, games int, out io.Writer) error {
	// A game that is long, or that a side has long been winning, holds few balanced positions.
	const mostPlies, hopeless, mostHopelessPlies = 140, 1000, 10
	for range games {
		var moves []string
		s := search{skill: rand.IntN(5), depth: 1 + rand.IntN(5)}
		for decided := 0; len(moves) < mostPlies && decided < mostHopelessPlies; {
			s.position = "startpos moves " + strings.Join(moves, " ")
			move, score, err := e.best(s)
			if err != nil {
				return err
			}
			if move == "" {
				break
			}
			if max(score, -score) > hopeless {
				decided++
			}
			moves = append(moves, move)
		}
		if _, err := fmt.Fprintln(out, strings.Join(moves, " ")); err != nil {
			return err
		}
	}
	return nil
}
