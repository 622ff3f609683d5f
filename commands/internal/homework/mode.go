package homework

import (
	"context"
	"fmt"

	"boardsight/commands/internal/play"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

// Mode is for a puzzle in a homework.
func (c *Commands) Mode() play.Mode {
	return play.Mode{
		Name: "homework", InOrder: true,
		Title: func(a store.Assignment) say.Message {
			return say.Todo(fmt.Sprintf("Homework, %d of %d: %s", a.Step, deal.Total(a.Series.Tasks), a.Question.Title().Todo()))
		},
		Stakes: func(turn play.Turn) progress.Stakes {
			return progress.Homework{
				Drill: progress.Drill{Level: turn.Level, Advanced: turn.Kind.Advanced},
				Step:  turn.Step, Steps: deal.Total(turn.Series.Tasks), Now: turn.Now, Due: turn.Series.Due, Own: setByThem(turn),
			}
		},
		Frame:     sayWhoseGames,
		MayAnswer: c.checkPupil,
		News:      finishingNews,
		After: func(_ context.Context, o play.Outcome, reply *chat.Reply) error {
			if finishes(o) {
				reply.After = c.recountFinishers(o.From.Discord, *o.Series)
			}
			return nil
		},
		MayComeBack: func(a store.Assignment, r progress.Result) bool { return r.Over() || !a.Series.Closed.IsZero() },
	}
}

func setByThem(turn play.Turn) bool { return turn.Series.Author == turn.From.User }

func finishes(o play.Outcome) bool { return o.Change.Run != nil && !o.Change.Run.Finished.IsZero() }

func sayWhoseGames(a store.Assignment, reply *chat.Reply) {
	switch {
	case a.FromAccount:
		reply.Footer = say.Todo("This is from your own games. Your coach sees how it went, but not the position.")
	case a.Series.Tasks[0].FromAccount:
		reply.Footer = say.Todo("This one is from my puzzles, and not from your games.")
	}
}

func (c *Commands) checkPupil(ctx context.Context, turn play.Turn) error {
	switch {
	case !turn.Series.Closed.IsZero():
		return chat.RefuseTodo(homeworkCancelled)
	case turn.Series.Same:
		return c.Series.CheckReached(ctx, turn.Assignment, turn.From.User)
	case turn.Author != turn.From.User:
		return chat.RefuseTodo("That is somebody else's puzzle. Tap Start on the homework for your own.")
	}
	return nil
}

func finishingNews(o play.Outcome) say.Message {
	switch {
	case !finishes(o):
		return say.Message{}
	case o.Change.Points == 1:
		return say.Todo("That finishes your homework, on time. You tried them all, so you earn **1 point**. Solving half earns 2.")
	case o.Change.Points > 0:
		return say.Todo("That finishes your homework, on time. You earn **" + explain.Counted(o.Change.Points, "point") + "**.")
	case setByThem(o.Turn):
		return say.Todo("That finishes it. Your own homework earns you no points.")
	case o.Change.Run.Worth() == 0:
		return say.Todo("That finishes your homework. It earns no points, since you solved under half, and did not try them all.")
	}
	return say.Todo("That finishes your homework. It is late, so it earns no points.")
}

func (c *Commands) recountFinishers(discord chat.Discord, homework store.Series) func(context.Context) error {
	return c.Captions.Recount(discord, homework.Channel, homework.Message, func(ctx context.Context) (say.Message, error) {
		_, finished, err := c.Store.CountRuns(ctx, homework.ID)
		return say.Todo(finishersCaption(finished)), err
	})
}
