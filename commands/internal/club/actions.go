package club

import (
	"context"
	"fmt"
	"slices"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// ReportButtons defines the commands behind a report's buttons Teach this and Set this.
func (c *Commands) ReportButtons() []chat.Command {
	task := chat.Option{Name: "task", Syntax: chat.Phrase, Required: true, Description: msg.ClubReportTaskOption()}
	options := slices.DeleteFunc(append([]chat.Option{task}, reportOptions()...), func(o chat.Option) bool { return o.Name == "member" })
	return []chat.Command{
		{Name: "club teach", Summary: msg.ClubReportTeachSummary(), ButtonOnly: true, Publishes: true, Audience: chat.Managers, Options: options, Run: c.teach},
		{Name: "club prepare", Summary: msg.ClubReportPrepareSummary(), ButtonOnly: true, Private: true, Audience: chat.Managers, Options: options, Run: c.prepare},
		{Name: "club assign", Summary: msg.ClubReportAssignSummary(), ButtonOnly: true, Publishes: true, Audience: chat.Managers, Options: options, Run: c.assign},
	}
}

// actionButtons returns the buttons to teach the class's weakest subject and to set it as homework, if there is such a subject.
func (r gathered) actionButtons() [][]chat.Button {
	const puzzles = 8
	weakest := r.Weakest()
	if weakest == nil {
		return nil
	}
	task := fmt.Sprint(deal.Task{Spec: deal.Spec{Kind: weakest[0].Kind, Theme: weakest[0].Theme}}.Typed(), " ", puzzles)
	prepare := chat.Button{Label: msg.ClubReportSetThis(), Line: "club prepare " + task + r.scope}
	return [][]chat.Button{{{Label: msg.ClubReportTeachThis(), Line: "club teach " + task + r.scope, Style: chat.Primary}, prepare}}
}

// scopeOf returns the options by which a button names a report's group and period. Each is left out if it is empty.
func scopeOf(role, period, since string) string {
	scope := roleOption(role)
	if period != "" {
		scope += " period:" + period
	}
	if since != "" {
		scope += " since:" + since
	}
	return scope
}

func roleOption(role string) string {
	if role == "" {
		return ""
	}
	return " role:" + role
}

func (c *Commands) readTask(args chat.Args) (deal.Task, error) {
	tasks, err := deal.ParseTasks(args.Text("task"), c.Dealer.Themes)
	if err != nil {
		return deal.Task{}, refusal.Misread(args, "task", err)
	}
	return tasks[0], nil
}

// teach opens the most missed puzzles of a subject on the class's board. Puzzles with walls or stars cannot go there,
// so if all are like that, it posts the first as a challenge.
func (c *Commands) teach(ctx context.Context, req chat.Request) (chat.Reply, error) {
	task, err := c.readTask(req.Args)
	if err != nil {
		return chat.Reply{}, err
	}
	missed, err := c.mostMissedOf(ctx, req, task)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case missed == nil:
		return chat.Reply{}, chat.Refuse(msg.ClubReportNothingToTeach())
	}
	var puzzles []puzzle.Puzzle
	for _, a := range missed {
		if a.Game != nil {
			puzzles = append(puzzles, a.Puzzle)
		}
	}
	if puzzles == nil {
		return c.Contests.Repost(ctx, req, missed[0])
	}
	return c.Lessons.Teach(ctx, req, puzzles...)
}

// mostMissedOf returns the few puzzles of a task's kind and theme that the class missed most.
func (c *Commands) mostMissedOf(ctx context.Context, req chat.Request, task deal.Task) (found []store.Assignment, err error) {
	// A puzzle's theme is known only once it has been read, so mostRead limits the search.
	const wanted, mostRead = 5, 300
	r, err := c.readReport(ctx, req)
	if err != nil {
		return nil, err
	}
	read := 0
	for _, missed := range r.MostMissed() {
		if missed.Kind != task.Name() || len(found) == wanted || read == mostRead {
			continue
		}
		read++
		a, err := c.Store.Assignment(ctx, req.Guild, missed.Puzzle)
		if err != nil {
			return nil, refusal.CannotSave(err)
		}
		if task.Theme == "" || a.Theme == task.Theme {
			found = append(found, a)
		}
	}
	return found, nil
}

// prepare shows the homework that Set this would post, and the command with which to change it.
func (c *Commands) prepare(_ context.Context, req chat.Request) (chat.Reply, error) {
	task, err := c.readTask(req.Args)
	if err != nil {
		return chat.Reply{}, err
	}
	role, group := req.Text("role"), msg.ClubReportForEverybody()
	if role != "" {
		group = msg.ClubReportForGroup(chat.MentionRole(role))
	}
	lines := append(dealing.TaskLines([]deal.Task{task}), group, msg.ClubReportDueInAWeek(), msg.ClubReportChangeIt("/club homework task:"+req.Text("task")))
	return chat.Reply{Title: msg.ClubReportPreparedTitle(), Body: say.Lines(lines...), Buttons: [][]chat.Button{{
		{Label: msg.ClubReportPostIt(), Line: "club assign " + req.Text("task") + roleOption(role), Style: chat.Primary},
		{Label: msg.ClubReportBackToReport(), Line: "club report" + scopeOf(role, req.Text("period"), req.Text("since"))},
	}}}, nil
}

// assign runs /club homework for a button on a private message. If the button ran that command directly, its post would stay private.
func (c *Commands) assign(ctx context.Context, req chat.Request) (chat.Reply, error) {
	call, err := c.App.ParseLine("club homework " + req.Text("task") + roleOption(req.Text("role")))
	if err != nil {
		return chat.Reply{}, err
	}
	return call.Run(ctx, req.Origin)
}
