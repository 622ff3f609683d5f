package deal

import (
	"context"
	"errors"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
	"boardsight/internal/puzzle"
)

const (
	// ratingSteps is the work that rating one file may take, in the steps of package effort.
	ratingSteps = 16_000_000
	// The solver's turns share that work, within these bounds.
	fewestRatingNodes, mostRatingNodes = 30_000, 200_000
)

var errStepsSpent = errors.New("deal: the work for rating is spent")

// A LineRater runs [review.RateLine] with some engine.
type LineRater func(ctx context.Context, line rules.Game, nodes int) ([]review.Ratings, error)

// Rate fills in the ratings of a file's puzzles, with bounded work. If that runs out, the
// remaining puzzles get none, and their moves are rated at a glance when they are played.
func Rate(ctx context.Context, puzzles []puzzle.Puzzle, rateLine LineRater) error {
	stepsLeft, turnsLeft := ratingSteps, 0
	for _, p := range puzzles {
		turnsLeft += len(p.Turns())
	}
	ctx = effort.Watch(ctx, func(_ context.Context, steps int) error {
		if stepsLeft -= steps; stepsLeft < 0 {
			return errStepsSpent
		}
		return nil
	})
	// A line that a file has more than once is rated once.
	rated := make(map[string][]review.Ratings)
	for i := range puzzles {
		puzzles[i].Ratings = nil
		for _, branch := range puzzles[i].Branches() {
			turns, known := rated[branch.String()]
			if !known {
				var err error
				turns, err = rateLine(ctx, branch, min(max(stepsLeft/turnsLeft, fewestRatingNodes), mostRatingNodes))
				if errors.Is(err, errStepsSpent) {
					return nil
				} else if err != nil {
					return err
				}
				rated[branch.String()] = turns
			}
			puzzles[i].Ratings, turnsLeft = append(puzzles[i].Ratings, turns...), turnsLeft-len(turns)
		}
	}
	return nil
}

// ratingBytes is the most that the ratings along a line take when they are stored.
func ratingBytes(line rules.Game) (size int) {
	for ply := 0; ply < line.Plies(); ply += 2 {
		size += len(`"",`) + len(line.After(ply).Moves())
	}
	return size
}
