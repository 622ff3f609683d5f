package commands

import (
	"context"
	"errors"
	"fmt"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

func (t *trainer) startHomeworkCommand() chat.Command {
	return chat.Command{
		Name: "start", Summary: "Begin a homework, or carry on.", ButtonOnly: true, Private: true, Audience: chat.Members,
		Options: []chat.Option{seriesOption()},
		Run:     t.startHomework,
	}
}

func (t *trainer) startHomework(ctx context.Context, req chat.Request) (chat.Reply, error) {
	homework, err := t.findSeries(ctx, req, store.Homework)
	if err != nil {
		return chat.Reply{}, err
	}
	if !homework.Closed.IsZero() {
		markPost := func(ctx context.Context) error { return markCancelled(ctx, req.Discord, homework) }
		return chat.Reply{Title: "Nothing to do", Body: homeworkCancelled, After: markPost}, nil
	}
	run, err := t.store.Run(ctx, homework.ID, req.User)
	if errors.Is(err, store.ErrNotFound) {
		if !holdsRole(req, homework.Role) && req.User != homework.Author {
			return chat.Reply{}, chat.Refuse("This homework is for %s. If you are in that group, ask your coach for the role.", chat.MentionRole(homework.Role))
		}
		err = t.store.BeginRun(ctx, homework, req.User, t.clock.Now())
	}
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	if !run.Finished.IsZero() {
		return homeworkResult(homework, run), nil
	}
	a := store.Assignment{Series: &homework, Step: run.NextStep(), Author: req.User, NextLine: "start " + homework.ID}
	a, err = t.seriesPuzzle(ctx, a, func(seen []string) (drill.Puzzle, error) {
		rng := t.random()
		return dealTask(rng, drill.TaskAt(homework.Tasks, a.Step), seen, func(spec drill.Spec) (drill.Puzzle, error) { return t.deal(ctx, req.User, rng, spec) })
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return t.pose(a), nil
}

func homeworkResult(homework store.Series, run progress.Run) chat.Reply {
	reply := chat.Reply{
		Title: "Homework finished", Tone: chat.Success,
		Body:    fmt.Sprintf("You solved **%d of %d** at the first try with no hint.", run.Clean, run.Done),
		Buttons: [][]chat.Button{{{Label: "Go over mistakes", Line: "drill " + mistakes}, {Label: "Practise more", Line: "drill " + drill.Mixed}}},
	}
	if run.Finished.After(homework.Due) {
		reply.Title += ", late"
	}
	return reply
}
