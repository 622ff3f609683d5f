package games

import (
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

const (
	// doubtSteps is the work that checking solutions may take. It leaves half of a request's budget for other tasks.
	doubtSteps = heavy.Budget / 2
	// puzzlesAtOnce is how many puzzles the engine checks before other jobs may use it. That many take about as long as
	// the review of one game.
	puzzlesAtOnce = 20
)

// Doubts returns remarks on the written puzzles in which the engine would play another move. The remarks may give
// answers away. If there are too many puzzles to check, the last remark says how far it got.
func (r *Reviewer) Doubts(ctx context.Context, from chat.Origin, puzzles []puzzle.Puzzle) (remarks []say.Message, err error) {
	var lines []rules.Game
	for _, p := range puzzles {
		lines = append(lines, p.Main)
	}
	from.Tell(msg.GamesEngineChecking())
	doubts, err := r.findDoubts(heavy.Within(ctx, doubtSteps), from, lines)
	for i, doubt := range doubts {
		if doubt.Ply > 0 {
			written, better := lines[i].Numbered(doubt.Ply), lines[i].After(doubt.Ply-1).Numbered(doubt.Better)
			remarks = append(remarks, msg.GamesEngineDoubt(i+1, written, better))
		}
	}
	remarks = firstOf(remarks, msg.GamesEngineMoreDoubts)
	if errors.Is(err, heavy.ErrOverBudget) {
		return append(remarks, msg.GamesEngineNoTime(len(doubts)+1)), nil
	}
	return remarks, err
}

// findDoubts checks the lines in order. With an error, it still returns the doubts of the lines that it finished. It
// runs as one job, so a queue that fills meanwhile cannot refuse it.
func (r *Reviewer) findDoubts(ctx context.Context, from chat.Origin, lines []rules.Game) ([]review.Doubt, error) {
	return heavy.Do(ctx, r.Heavy, from, func(ctx context.Context) (doubts []review.Doubt, _ error) {
		for some := range slices.Chunk(lines, puzzlesAtOnce) {
			found, err := heavy.With(ctx, r.Heavy, from, r.engine(), func(ctx context.Context) ([]review.Doubt, error) {
				return review.Doubts(ctx, r.Engines, some)
			})
			if doubts = append(doubts, found...); err != nil {
				return doubts, err
			}
		}
		return doubts, nil
	})
}
