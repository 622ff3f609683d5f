package games

import (
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// solvingSteps is the work that finding a file's missing solutions may take. It leaves enough of a request's budget
// for checking and dealing the puzzles.
const solvingSteps = heavy.Budget / 4

var errNoTime = &notation.Error{Complaint: msg.WrittenFileNoTime()}

// solveMissing gives the engine's solution to each entry that has none, or else a fault that says why it cannot.
// It runs as one job, so a queue that fills meanwhile cannot refuse it.
func (r *Reviewer) solveMissing(ctx context.Context, from chat.Origin, entries []entry) error {
	if !slices.ContainsFunc(entries, entry.lacksSolution) {
		return nil
	}
	from.Tell(msg.WrittenListSolving())
	return r.Heavy.Do(heavy.Within(ctx, solvingSteps), from.Guild, from.User, func(ctx context.Context) (err error) {
		solved := 0
		for i := 0; i < len(entries) && solved < MostPuzzles; i++ {
			if entries[i].lacksSolution() {
				if entries[i], err = r.solve(ctx, from, entries[i]); err != nil {
					return err
				}
			}
			if entries[i].HasSolution() {
				solved++
			}
		}
		return nil
	})
}

func (r *Reviewer) solve(ctx context.Context, from chat.Origin, e entry) (entry, error) {
	p := e.Lead.Last()
	if !p.Unplayable().IsZero() || len(p.Moves()) == 0 {
		return leftOutFor(msg.WrittenFileNoMove()), nil
	}
	line, err := heavy.With(ctx, r.Heavy, from, r.engine(), func(ctx context.Context) (rules.Game, error) {
		return review.Solve(ctx, r.Engines, p)
	})
	switch {
	case errors.Is(err, heavy.ErrOverBudget):
		return entry{fault: errNoTime}, nil
	case err != nil:
		return e, err
	case line.Plies() == 0:
		return leftOutFor(msg.WrittenFileNoClearMove()), nil
	}
	return entry{Puzzle: e.SolvedBy(line), cut: e.cut, byEngine: true}, nil
}

func leftOutFor(reason say.Message) entry { return entry{fault: &notation.Error{Complaint: reason}} }
