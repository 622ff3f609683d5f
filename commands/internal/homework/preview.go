package homework

import (
	"context"
	"fmt"
	"slices"

	"boardsight/commands/internal/contest"
	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// PreviewLine returns the line that shows a coach one of a homework's puzzles, counting from 1.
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
	card.Title, card.Diagram = msg.HomeworkPreviewTitle(step, steps, a.Question.Title()), a.Kind.Pose(a.Question).Diagram
	card.Lines = slices.Concat(card.Lines, []say.Message{{}, say.Bold(msg.HomeworkPreviewAnswer())}, play.AcceptedAnswers(a.Puzzle).Lines)
	card.Footer = about
	// The question and the solution are always shown. The explanation is left out if there is no room.
	card = card.KeepingFirst(len(a.Statement().Lines)+3, explain.WordsInAVerdict)
	reply := card.Reply()
	row := []chat.Button{
		{Label: msg.HomeworkPreviewBack(), Line: PreviewLine(homework, step-1)},
		{Label: msg.HomeworkPreviewForward(), Line: PreviewLine(homework, step+1), Style: chat.Primary},
	}
	if step == 1 {
		row[0].Style = chat.Disabled
	}
	if step == steps {
		row[1].Style = chat.Disabled
	}
	reply.Buttons = [][]chat.Button{append(row, chat.Button{Label: msg.HomeworkPreviewHomework(), Line: "club view " + homework.ID})}
	if homework.Same && homework.Due.Before(c.Clock.Now()) {
		reply.Buttons = append(reply.Buttons, contest.ClassButtons(a))
	}
	return reply, nil
}

// previewed returns the puzzle that all pupils get at a step, or a sample if each gets their own. The message says which it is.
func (c *Commands) previewed(ctx context.Context, req chat.Request, homework store.Series, step int) (a store.Assignment, about say.Message, err error) {
	if homework.Same {
		if a, _, err = c.puzzleAt(ctx, req.Origin, homework, step); err != nil {
			return a, about, err
		}
		about, err = c.howItWent(ctx, homework, step)
		return a, about, refusal.CannotSave(err)
	}
	at := dealing.Rising(deal.TaskAt(homework.Tasks, step))
	switch about = msg.HomeworkPreviewSample(); {
	case at.FromAccount:
		at, about = at.FromBank(), msg.HomeworkPreviewSampleForOwnGames()
	case at.Puzzles != nil:
		about = msg.HomeworkPreviewSameForAll()
	}
	a.Puzzle, err = c.Dealer.ForAll(ctx, req.Origin, c.Random(), at)
	return a, about, err
}

func (c *Commands) howItWent(ctx context.Context, homework store.Series, step int) (say.Message, error) {
	results, err := c.Store.StepResults(ctx, homework.ID)
	tally := report.ByStep(results, step, func(user string) bool { return user != homework.Author })[step-1]
	if tally.Begun == 0 {
		return msg.HomeworkPreviewSameForAll(), err
	}
	return msg.HomeworkPreviewFirstTries(tally.FirstTry, tally.Begun), err
}
