package main

import (
	"context"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// A choice is a move with the best play after it, and its score.
type choice struct {
	line  rules.Game
	score engine.Score
}

func (c choice) move() rules.Move { return c.line.Move(1) }
func (c choice) chances() float64 { return c.score.Chances() }

func (c choice) mates() bool {
	_, mates := c.score.MateIn()
	return mates
}

// ask returns the best moves in order, and the one that the engine would play.
func ask(e *engine.Program, s engine.Search) (choices []choice, played rules.Move, err error) {
	ranked, played, err := e.Rank(context.Background(), s)
	for _, j := range ranked {
		choices = append(choices, choice{rules.NewGame(s.Position, j.Line), j.Score})
	}
	return choices, played, err
}
