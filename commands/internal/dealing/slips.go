package dealing

import (
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/review"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// mostReviewed is how many games of one source are searched for mistakes.
const mostReviewed = 10

// Slips makes up to most puzzles from the mistakes in some games, and skips those whose fingerprints are in seen. It reviews one
// game at a time, and no more games than it needs. If it fails, it still returns the puzzles that it had made.
func (d *Dealer) Slips(ctx context.Context, from chat.Origin, source games.Source, spec deal.Spec, seen []string, most int) ([]puzzle.Puzzle, error) {
	var puzzles []puzzle.Puzzle
	for i := 0; i < min(len(source.Games), mostReviewed) && len(puzzles) < most; i++ {
		subject := source.Subject(i)
		reviewed, err := d.Reviewer.Review(ctx, from, subject, false)
		if err != nil {
			return puzzles, err
		}
		for _, slip := range deal.Slips(subject.Game, reviewed.Review, spec) {
			if len(puzzles) == most || slices.Contains(seen, slip.Fingerprint()) || subject.Side != nil && slip.Side != *subject.Side {
				continue
			}
			var tries []review.Try
			if !slip.Main.Last().Checkmate() {
				if tries, err = d.Reviewer.Tries(ctx, from, subject, reviewed, slip.Mistake); err != nil {
					return puzzles, err
				}
			}
			puzzles, seen = append(puzzles, slip.Accepting(tries)), append(slices.Clip(seen), slip.Fingerprint())
		}
	}
	return puzzles, nil
}

// findTactics fills a task with the source's written puzzles, or else with the
// mistakes in its games. It returns remarks for the coach.
func (d *Dealer) findTactics(ctx context.Context, req chat.Request, task *deal.Task, source games.Source, most int) (remarks []say.Message, err error) {
	if task.Uncounted && source.Puzzles != nil {
		task.Count = min(len(source.Puzzles), most)
	}
	if source.Puzzles == nil {
		task.Puzzles, err = d.Slips(ctx, req.Origin, source, task.Spec, nil, task.Count)
	} else if task.Puzzles, err = Written(req, source, task.Spec); err == nil {
		task.Puzzles = task.Puzzles[:min(len(task.Puzzles), task.Count)]
		remarks, err = d.Reviewer.Doubts(ctx, req.Origin, task.Puzzles)
	}
	switch found := len(task.Puzzles); {
	case errors.Is(err, heavy.ErrOverBudget):
		return nil, stoppedAt(*task, found)
	case err != nil:
		return nil, err
	case found == 0:
		return nil, d.NoPuzzleOf(ctx, req, task.Name(), source, 0)
	case found < task.Count && !task.Uncounted:
		return nil, tooFew(req, *task, found, source)
	case found < len(source.Puzzles):
		remarks = append(remarks, msg.DealingTookFirst(found))
	}
	task.Count = len(task.Puzzles)
	return remarks, nil
}

// Written returns a source's written puzzles, made blindfold if the spec asks for that.
func Written(req chat.Request, source games.Source, spec deal.Spec) ([]puzzle.Puzzle, error) {
	if spec.Ahead > 0 {
		return nil, req.Refuse("ahead", msg.DealingWrittenHasNothingAhead())
	}
	for i := range source.Puzzles {
		source.Puzzles[i].Blindfold = spec.Blindfold
	}
	return source.Puzzles, nil
}
