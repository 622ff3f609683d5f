package homework

import (
	"context"
	"errors"
	"fmt"

	"boardsight/commands/internal/deal"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/series"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// StartCommand defines the button to begin a homework, or carry on.
func (c *Commands) StartCommand() chat.Command {
	return chat.Command{
		Name: "start", Summary: "Begin a homework, or carry on.", ButtonOnly: true, Private: true, Audience: chat.Members,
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
		markPost := func(ctx context.Context) error { return markCancelled(ctx, req.Discord, homework) }
		return chat.Reply{Title: "Nothing to do", Body: homeworkCancelled, After: markPost}, nil
	}
	run, err := c.Store.Run(ctx, homework.ID, req.User)
	if errors.Is(err, store.ErrNotFound) {
		if !server.HoldsRole(req, homework.Role) && req.User != homework.Author {
			return chat.Reply{}, chat.Refuse("This homework is for %s. If you are in that group, ask your coach for the role.", chat.MentionRole(homework.Role))
		}
		err = c.Store.BeginRun(ctx, homework, req.User, c.Clock.Now())
	}
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if !run.Finished.IsZero() {
		return homeworkResult(homework, run), nil
	}
	a := store.Assignment{Series: &homework, Step: run.NextStep(), Author: req.User, NextLine: "start " + homework.ID}
	a, err = c.Series.Puzzle(ctx, a, func(seen []string) (drill.Puzzle, error) {
		rng, at := c.Random(), deal.Place{Seen: seen}
		at.Task, at.Before = drill.TaskAt(homework.Tasks, a.Step)
		if at.Level, err = c.Dealer.Level(ctx, req.User); err != nil {
			return drill.Puzzle{}, err
		}
		return at.Deal(rng, func(spec drill.Spec) (drill.Puzzle, error) { return c.Dealer.ForMember(ctx, req.User, rng, spec) })
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Player.Resume(ctx, a, req.User)
}

func homeworkResult(homework store.Series, run progress.Run) chat.Reply {
	reply := chat.Reply{
		Title: "Homework finished", Tone: chat.Success,
		Body:    fmt.Sprintf("You solved **%d of %d** at the first try with no hint.", run.Clean, run.Done),
		Buttons: [][]chat.Button{{{Label: "Go over mistakes", Line: "drill " + options.Mistakes}, {Label: "Practise more", Line: "drill " + drill.Mixed}}},
	}
	if run.Finished.After(homework.Due) {
		reply.Title += ", late"
	}
	return reply
}
