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
	"boardsight/internal/store"
)

// mostReviewed is how many games of one source are searched for mistakes.
const mostReviewed = 10

// slipNodes is the work of rating the moves at one turn of a puzzle from a game.
const slipNodes = 100_000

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
			p, err := d.rateSlip(ctx, from, subject, reviewed, slip)
			if err != nil {
				return puzzles, err
			}
			puzzles, seen = append(puzzles, p), append(slices.Clip(seen), slip.Fingerprint())
		}
	}
	return puzzles, nil
}

// rateSlip returns a slip's puzzle with its other moves rated. The first move is rated by the review's own
// tries, so that the puzzle and the review agree. A mate has no tries, since any mate as quick is right.
func (d *Dealer) rateSlip(ctx context.Context, from chat.Origin, s games.Subject, reviewed store.Review, slip deal.Slip) (p puzzle.Puzzle, err error) {
	p, rest := slip.Puzzle, slip.Main
	if !rest.Last().Checkmate() {
		tries, err := d.Reviewer.Tries(ctx, from, s, reviewed, slip.Mistake)
		if err != nil {
			return p, err
		}
		p = slip.Accepting(tries)
		p.Ratings = []review.Ratings{review.RateTries(p.Asked(), tries)}
		rest = rest.Part(min(2, rest.Plies()), rest.Plies())
	}
	if rest.Plies() == 0 || s.Unstored {
		return p, nil
	}
	later, err := d.Reviewer.RateLine(ctx, from, rest, slipNodes)
	p.Ratings = append(p.Ratings, later...)
	return p, err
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
		// Puzzles that are not stored are never graded, and so need no ratings.
		if source.Unstored {
			remarks, err = d.Reviewer.Doubts(ctx, req.Origin, task.Puzzles)
		} else {
			remarks, err = d.Reviewer.Prepare(ctx, req.Origin, task.Puzzles)
		}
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
