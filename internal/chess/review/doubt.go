package review

import (
	"context"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// A Doubt is the first move of a written line that an engine finds much worse than another.
type Doubt struct {
	// Ply counts the line's half-moves up to and including the doubted move.
	Ply    int
	Better rules.Move
}

// Doubts checks both sides' moves in some puzzles, and returns one Doubt for each puzzle. Its Ply is 0 if no move is
// in doubt. With an error, Doubts still returns the results of the puzzles that it finished.
func Doubts(ctx context.Context, engines *engine.Runner, lines []rules.Game) (doubts []Doubt, err error) {
	err = engines.Do(ctx, func(e engine.Engine) error {
		doubts = nil
		for _, line := range lines {
			doubt, err := firstDoubt(ctx, e, line)
			if err != nil {
				return err
			}
			doubts = append(doubts, doubt)
		}
		return nil
	})
	return doubts, err
}

func firstDoubt(ctx context.Context, e engine.Engine, line rules.Game) (Doubt, error) {
	const muchWorse = 20
	r := newReviewer(e, planFor(e), line, nil)
	if err := r.look(ctx, r.everyPly(), 2*r.plan.quick, 0, 0); err != nil {
		return Doubt{}, err
	}
	for i, c := range r.choices() {
		if c.cost() >= muchWorse || i%2 == 0 && c.missesMate() {
			return Doubt{i + 1, c.best.Line[0]}, nil
		}
	}
	return Doubt{}, nil
}
