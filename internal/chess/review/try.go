package review

import (
	"context"
	"errors"
	"slices"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// A Try is one legal move in the position before a mistake. Its line goes on with the best reply.
type Try struct {
	Line
	// Good is set if the move is about as good as the best.
	Good bool
}

// Tries judges every legal move in the position before a mistake, so that a pupil's answer can be
// graded without the engine. The mistake's own two moves keep the review's verdict, whichever engine runs.
func Tries(ctx context.Context, engines *engine.Runner, g rules.Game, m Mistake) (tries []Try, err error) {
	err = engines.Do(ctx, func(e engine.Engine) (err error) {
		tries, err = judgeTries(ctx, e, planFor(e), g.Part(0, m.Ply-1), m)
		return err
	})
	return tries, err
}

func judgeTries(ctx context.Context, e engine.Engine, plan plan, g rules.Game, m Mistake) (tries []Try, err error) {
	p := g.Last()
	moves := p.Moves()
	better := slices.IndexFunc(moves, func(move rules.Move) bool { return move.String() == m.Better.First() })
	if better < 0 {
		return nil, errors.New("review: the mistake is not from this game")
	}
	// The better move is judged again, so that every move is measured on one scale.
	best, err := judgeMove(ctx, e, g, moves[better], plan.deep)
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		try := Try{m.Better, true}
		switch move.String() {
		case m.Better.First():
		case m.Played.First():
			try = Try{m.Played, false}
		default:
			c := choice{position: p, best: best}
			c.played, err = judgeMove(ctx, e, g, move, plan.quick)
			if err == nil && !c.wrong(2*plan.tolerance) {
				c.played, err = judgeMove(ctx, e, g, move, plan.deep/4)
			}
			if err != nil {
				return nil, err
			}
			try = Try{lineOf(c.played), c.mends(m, plan.tolerance)}
		}
		tries = append(tries, try)
	}
	return tries, nil
}

// mends reports whether the move is about as good as the best, and does not repeat what was wrong with a mistake.
func (c choice) mends(m Mistake, tolerance float64) bool {
	switch side := c.position.Turn(); {
	case m.Played.Score.Chances() >= decided: // The mistake missed a mate.
		return c.forcesMate(side, c.played.Score)
	case m.Better.Score.Chances() <= 100-decided: // The mistake allowed a mate.
		return !c.forcesMate(side.Other(), -c.played.Score) && c.cost() < tolerance
	}
	return !c.wrong(tolerance) && c.played.Score.Chances() >= m.Played.Score.Chances()+tolerance
}

// judgeMove judges one move that could be played at the end of a game.
func judgeMove(ctx context.Context, e engine.Engine, g rules.Game, m rules.Move, nodes int) (engine.Judgement, error) {
	if g = g.Then(m); g.Drawn() {
		return through(m, engine.Judgement{}), nil
	}
	after, err := judge(ctx, e, g, nodes)
	return through(m, after), err
}
