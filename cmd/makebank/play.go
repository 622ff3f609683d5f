package main

import (
	"fmt"
	"io"
	"math/rand/v2"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// play writes a line of moves for each game, played at about a club's strength.
func play(e *engine.Program, games int, out io.Writer) error {
	// A game that is long, or that a side has long been winning, holds few balanced positions.
	const mostPlies, hopeless, mostHopelessPlies = 140, 1000, 10
	for range games {
		g := rules.NewGame(rules.Start(), nil)
		s := engine.Search{Handicap: 20 - rand.IntN(5), Depth: 1 + rand.IntN(5)}
		for decided := 0; g.Plies() < mostPlies && decided < mostHopelessPlies && len(g.Last().Moves()) > 0; {
			s.Position = g.Last()
			choices, move, err := ask(e, s)
			if err != nil {
				return err
			}
			if score := choices[0].score; max(score, -score) > hopeless {
				decided++
			}
			g = g.Then(move)
		}
		if _, err := fmt.Fprintln(out, g.UCI()); err != nil {
			return err
		}
	}
	return nil
}
