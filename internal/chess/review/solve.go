package review

import (
	"context"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/effort"
)

const (
	// A position is searched for solveNodes. Each other move gets rivalNodes, and closeRivalNodes if it seems close.
	solveNodes, rivalNodes, closeRivalNodes = 60_000, 2_000, 20_000
	// mateSteps is about what the search for a short mate takes, in the steps of package effort.
	mateSteps = 20_000
	// A move is a clear solution if it keeps holdingChances, and leads every other by clearLead points of chances.
	holdingChances, clearLead = 40, 20
)

// Solve looks for the solution of a position that was given as a puzzle. That is a forced mate, or a move that is far
// better than any other and does not lose. The line goes on until it mates or wins material, if it does so soon.
// It has no moves if there is no clear solution.
func Solve(ctx context.Context, engines *engine.Runner, p rules.Position) (line rules.Game, err error) {
	if err := effort.Spend(ctx, mateSteps); err != nil {
		return line, err
	}
	if mate, forced := terms.ForcedMate(p, terms.LongestMate); forced {
		return mate, nil
	}
	err = engines.Do(ctx, func(e engine.Engine) (err error) {
		line, err = clearSolution(ctx, e, rules.NewGame(p, nil))
		return err
	})
	return line, err
}

// clearSolution returns the start, which has no moves, if no move stands out.
func clearSolution(ctx context.Context, e engine.Engine, start rules.Game) (rules.Game, error) {
	moves := start.Last().Moves()
	if len(moves) < 2 {
		return start, nil
	}
	best, err := judge(ctx, e, start, solveNodes)
	if err != nil || best.Score.Chances() < holdingChances {
		return start, err
	}
	line, shown := terms.UntilPlain(start.Then(best.Line...))
	if !shown {
		line = line.Part(0, 1)
	}
	if _, mates := best.Score.MateIn(); mates && line.Last().Checkmate() {
		return line, nil
	}
	for _, m := range moves {
		if m == best.Line[0] {
			continue
		}
		if rivals, err := isRival(ctx, e, start, m, best.Score); rivals || err != nil {
			return start, err
		}
	}
	return line, nil
}

// isRival reports whether a move comes too near the best score for the best move to be clear.
func isRival(ctx context.Context, e engine.Engine, start rules.Game, m rules.Move, best engine.Score) (bool, error) {
	// A quick look may be far out, so a move that is well short of the lead still gets a second one.
	const doubt = 10
	rival, err := judgeMove(ctx, e, start, m, rivalNodes)
	if err == nil && best.Chances()-rival.Score.Chances() < clearLead+doubt {
		rival, err = judgeMove(ctx, e, start, m, closeRivalNodes)
	}
	return best.Chances()-rival.Score.Chances() < clearLead, err
}
