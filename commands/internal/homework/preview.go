package homework

import (
	"context"
	"fmt"
	"slices"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

// PreviewLine shows a coach one of a homework's puzzles, counting from 1.
func PreviewLine(homework store.Series, step int) string {
	return fmt.Sprintf("club preview %s step:%d", homework.ID, step)
}

func (c *Commands) preview(ctx context.Context, req chat.Request, homework store.Series, _ calendar.Schedule) (chat.Reply, error) {
	steps := deal.Total(homework.Tasks)
	step := min(max(req.Int("step"), 1), steps)
	a, about, err := c.previewed(ctx, req, homework, step)
	if err != nil {
		return chat.Reply{}, err
	}
	card := a.Statement()
	card.Title, card.Diagram = say.Todo(fmt.Sprintf("Preview, %d of %d: %s", step, steps, a.Question.Title().Todo())), a.Kind.Pose(a.Question).Diagram
	card.Lines = slices.Concat(card.Lines, []say.Message{say.Message{}, say.Todo("**Answer**")}, play.AcceptedAnswers(a.Puzzle).Lines)
	reply := card.Reply()
	reply.Footer = say.Todo(about)
	row := []chat.Button{{Label: say.Todo("Back"), Line: PreviewLine(homework, step-1)}, {Label: say.Todo("Forward"), Line: PreviewLine(homework, step+1), Style: chat.Primary}}
	if step == 1 {
		row[0].Style = chat.Disabled
	}
	if step == steps {
		row[1].Style = chat.Disabled
	}
	if homework.Same && homework.Due.Before(c.Clock.Now()) {
		row = append(row, chat.Button{Label: say.Todo("Show the class"), Line: "club show " + a.ID})
	}
	reply.Buttons = [][]chat.Button{append(row, chat.Button{Label: say.Todo("The homework"), Line: "club view " + homework.ID})}
	return reply, nil
}

// previewed returns the puzzle that pupils get, or else one like it, and says which.
func (c *Commands) previewed(ctx context.Context, req chat.Request, homework store.Series, step int) (a store.Assignment, about string, err error) {
	if homework.Same {
		if a, _, err = c.puzzleAt(ctx, req.Origin, homework, step); err != nil {
			return a, "", err
		}
		about, err = c.howItWent(ctx, homework, step)
		return a, about, refusal.CannotSave(err)
	}
	at := dealing.Rising(deal.TaskAt(homework.Tasks, step))
	switch about = "This is a sample. Each pupil gets their own."; {
	case at.FromAccount:
		at, about = at.FromBank(), "This is a sample from my own puzzles. Each pupil gets theirs from their own games."
	case at.Puzzles != nil:
		about = "Everybody gets this one."
	}
	a.Puzzle, err = c.Dealer.ForAll(ctx, req.Origin, c.Random(), at)
	return a, about, err
}

func (c *Commands) howItWent(ctx context.Context, homework store.Series, step int) (string, error) {
	results, err := c.Store.StepResults(ctx, homework.ID)
	tally := report.ByStep(results, step, func(user string) bool { return user != homework.Author })[step-1]
	if tally.Begun == 0 {
		return "Everybody gets this one.", err
	}
	return fmt.Sprintf("%d of %s had it right at the first try, with no hint.", tally.FirstTry, explain.Counted(tally.Begun, "pupil")), err
}
