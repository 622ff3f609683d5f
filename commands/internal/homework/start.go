package homework

import (
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/series"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// StartCommand defines the button to begin a homework, or carry on.
func (c *Commands) StartCommand() chat.Command {
	return chat.Command{
		Name: "start", Summary: msg.HomeworkDoSummary(), ButtonOnly: true, Private: true, Audience: chat.Members,
		Options: []chat.Option{series.Option()},
		Run:     c.startHomework,
	}
}

func (c *Commands) startHomework(ctx context.Context, req chat.Request) (chat.Reply, error) {
	homework, err := c.Series.Find(ctx, req, store.Homework)
	if err != nil {
		return chat.Reply{}, err
	}
	if !homework.Closed.IsZero() {
		markPost := func(ctx context.Context) error { return c.rewritePost(ctx, req.Discord, req.Guild, homework.ID) }
		return chat.Reply{Title: msg.HomeworkDoCancelledTitle(), Body: msg.HomeworkCancelled(), After: markPost}, nil
	}
	run, err := c.Store.Run(ctx, homework.ID, req.User)
	if errors.Is(err, store.ErrNotFound) {
		if err := c.checkNewcomer(req, homework); err != nil {
			return chat.Reply{}, err
		}
		err = c.Store.BeginRun(ctx, homework, req.User, c.Clock.Now())
	}
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if !run.Finished.IsZero() {
		return homeworkResult(homework, run), nil
	}
	a, whyFromBank, err := c.puzzleAt(ctx, req.Origin, homework, run.NextStep())
	if err != nil {
		return chat.Reply{}, err
	}
	notice, err := c.Player.CoachNotice(ctx, req.Origin)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.Player.Resume(ctx, a, req.User)
	// There is room for one note, and then none for the prompt.
	if note := whyFromBank.Or(reply.Footer).Or(notice); !note.IsZero() {
		reply.Footer, reply.Prompt = note, say.Message{}
	}
	return reply, err
}

func isFor(req chat.Request, homework store.Series) bool {
	return server.HoldsRole(req, homework.Role) && (homework.Member == "" || homework.Member == req.User)
}

// checkNewcomer refuses a member who may not begin a homework. The coach who set a group's homework may try it too.
func (c *Commands) checkNewcomer(req chat.Request, homework store.Series) error {
	switch {
	case c.waits(homework):
		return chat.Refuse(msg.HomeworkDoNotStarted())
	case isFor(req, homework):
	case homework.Member != "":
		return chat.Refuse(msg.HomeworkDoForSomebodyElse())
	case req.User != homework.Author:
		return chat.Refuse(msg.HomeworkDoForRole(chat.MentionRole(homework.Role)))
	}
	return nil
}

// puzzleAt returns a member's puzzle at a step, or everybody's. If it deals from the bank
// instead of their own games, it says why.
func (c *Commands) puzzleAt(ctx context.Context, from chat.Origin, homework store.Series, step int) (a store.Assignment, whyFromBank say.Message, err error) {
	a = store.Assignment{Series: &homework, Step: step, NextLine: startLine(homework)}
	if !homework.Same {
		a.Author = from.User
	}
	a, err = c.Series.Puzzle(ctx, a, func(a *store.Assignment, seen []string) (err error) {
		rng, at := c.Random(), dealing.Rising(deal.TaskAt(homework.Tasks, step))
		if at.Seen = seen; homework.Same {
			a.Puzzle, err = c.Dealer.ForAll(ctx, from, rng, at)
			return err
		}
		at.Solver = from.User
		if at.Level, err = c.Dealer.Level(ctx, from.User); err != nil {
			return err
		}
		if at.FromAccount {
			a.Puzzle, whyFromBank, err = c.Dealer.FromAccount(ctx, from, rng, at)
			if a.FromAccount = whyFromBank.IsZero(); a.FromAccount {
				return err
			}
			at = at.FromBank()
		}
		a.Puzzle, err = c.Dealer.Deal(ctx, from, rng, at, func(spec deal.Spec) (puzzle.Puzzle, error) {
			return c.Dealer.ForMember(ctx, from, rng, spec)
		})
		return err
	})
	return a, whyFromBank, err
}

func homeworkResult(homework store.Series, run progress.Run) chat.Reply {
	reply := chat.Reply{Title: msg.HomeworkDoneTitle(), Tone: chat.Success, Body: msg.HomeworkDoneScore(run.Done-run.GaveUp, run.Done)}
	if run.Clean > 0 {
		reply.Body = say.Lines(reply.Body, msg.HomeworkDoneFirstTry(run.Clean))
	}
	row := []chat.Button{{Label: msg.HomeworkDonePractiseMore(), Line: "drill " + deal.Mixed}}
	if run.Clean < run.Done {
		row = slices.Insert(row, 0, chat.Button{Label: msg.RetryGoOver(), Line: "drill " + options.Mistakes})
	}
	row[0].Style = chat.Primary
	reply.Buttons = [][]chat.Button{row}
	if run.Finished.After(homework.Due) {
		reply.Title = msg.HomeworkDoneLateTitle()
	}
	return reply
}
