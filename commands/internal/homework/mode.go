package homework

import (
	"context"

	"boardsight/commands/internal/play"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// Mode is for a puzzle in a homework.
func (c *Commands) Mode() play.Mode {
	return play.Mode{
		InOrder: true,
		Title: func(a store.Assignment) say.Message {
			return msg.HomeworkDoTitle(a.Step, deal.Total(a.Series.Tasks), a.Question.Title())
		},
		Stakes: func(turn play.Turn) progress.Stakes {
			return progress.Homework{
				Drill: progress.Drill{Level: turn.Level, Advanced: turn.Kind.Advanced},
				Step:  turn.Step, Steps: deal.Total(turn.Series.Tasks), Now: turn.Now, Due: turn.Series.Due, Own: setByThem(turn),
			}
		},
		Frame:     sayWhoseGames,
		MayAnswer: c.checkPupil,
		Forfeit:   c.forfeit,
		News:      news,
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

// finishes reports whether the turn has finished the whole homework.
func finishes(o play.Outcome) bool { return o.Change.Run != nil && !o.Change.Run.Finished.IsZero() }

func sayWhoseGames(a store.Assignment, reply *chat.Reply) {
	switch {
	case a.FromAccount:
		reply.Footer, reply.Prompt = msg.HomeworkDoFromOwnGames(), say.Message{}
	case a.Series.Tasks[0].FromAccount:
		reply.Footer = msg.HomeworkDoNotFromOwnGames()
	}
}

func (c *Commands) checkPupil(ctx context.Context, turn play.Turn) error {
	switch {
	case !turn.Series.Closed.IsZero():
		return chat.Refuse(msg.HomeworkCancelled())
	case turn.Series.Same:
		return c.Series.CheckReached(ctx, turn.Assignment, turn.From.User)
	case turn.Author != turn.From.User:
		return chat.Refuse(msg.HomeworkDoNotYourPuzzle())
	}
	return nil
}

// forfeit says how many points the whole homework loses if the pupil gives up this puzzle. It says nothing if it loses none.
func (c *Commands) forfeit(ctx context.Context, turn play.Turn, r progress.Result) (say.Message, error) {
	run, err := c.Store.Run(ctx, turn.Series.ID, turn.From.User)
	if err != nil || turn.Now.After(turn.Series.Due) || setByThem(turn) || run.NextStep() != turn.Step {
		return say.Message{}, err
	}
	if lost := run.CostOfGivingUp(r, deal.Total(turn.Series.Tasks)); lost > 0 {
		return msg.GiveUpLosesHomeworkPoints(lost), nil
	}
	return say.Message{}, nil
}

// news tells a pupil their new level, or how far they have come. After the last puzzle, there is room only for the points.
func news(o play.Outcome) say.Message {
	switch {
	case finishes(o):
		return finishingNews(o)
	case o.Change.Run == nil || o.Change.Tally.Solved == 0:
		return say.Message{}
	case o.Change.Reached > 0:
		return msg.GainLevel(o.Change.Reached)
	}
	return msg.GainHomework(o.Change.Run.Done, deal.Total(o.Series.Tasks))
}

func finishingNews(o play.Outcome) say.Message {
	switch {
	case o.Change.Points == 1:
		return msg.HomeworkDoneTriedAll()
	case o.Change.Points > 0:
		return msg.HomeworkDoneSolvedHalf(o.Change.Points)
	case setByThem(o.Turn):
		return msg.HomeworkDoneSetByYou()
	case o.Change.Run.Worth() == 0:
		return msg.HomeworkDoneTooLittle()
	}
	return msg.HomeworkDoneLate()
}

func (c *Commands) recountFinishers(discord chat.Discord, homework store.Series) func(context.Context) error {
	return c.Captions.Recount(discord, homework.Guild, homework.Channel, homework.Message, func(ctx context.Context) (say.Message, error) {
		_, finished, err := c.Store.CountRuns(ctx, homework.ID)
		return finishersCaption(finished), err
	})
}
