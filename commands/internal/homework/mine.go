package homework

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// MineCommand defines /homework.
func (c *Commands) MineCommand() chat.Command {
	return chat.Command{
		Name:     "homework",
		Summary:  say.Todo("What homework do you have?"),
		Details:  say.Todo("Shows what is open for you in this server, how far you are and when it is due. What you have not finished stays here for two weeks more."),
		Examples: []chat.Example{{Line: "homework", Meaning: say.Todo("yours, with a button to carry on")}},
		Options:  []chat.Option{options.Page()},
		Audience: chat.Members, Private: true,
		Run: c.mine,
	}
}

// A duty is a homework, and how far one pupil is with it.
type duty struct {
	store.Series
	run   progress.Run
	begun bool
}

// duties has first what is due soonest, then what is late, and last what is finished.
func (c *Commands) duties(ctx context.Context, req chat.Request) ([]duty, error) {
	now := c.Clock.Now()
	oldest := now.AddDate(0, 0, -daysListed)
	all, err := c.Store.Homework(ctx, req.Guild, now, oldest)
	var open, late, finished []duty
	for _, homework := range slices.Backward(all) {
		run, runErr := c.Store.Run(ctx, homework.ID, req.User)
		switch d := (duty{homework, run, runErr == nil}); {
		case !d.begun && !errors.Is(runErr, store.ErrNotFound):
			return nil, runErr
		case !d.begun && !isFor(req, homework), homework.Due.Before(oldest):
		case !homework.Due.Before(now) && run.Finished.IsZero():
			open = append(open, d)
		case !homework.Due.Before(now):
			finished = append(finished, d)
		case run.Finished.IsZero():
			late = append(late, d)
		}
	}
	return slices.Concat(open, late, finished), err
}

func (c *Commands) mine(ctx context.Context, req chat.Request) (chat.Reply, error) {
	const perPage, perRow = 10, 3
	schedule, _, scheduleErr := c.Clubs.Schedule(ctx, req.Guild)
	duties, err := c.duties(ctx, req)
	if err := cmp.Or(scheduleErr, err); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if len(duties) == 0 {
		return chat.Reply{
			Title: say.Todo("No homework"), Body: say.Todo("Nothing is open for you in this server."),
			Buttons: [][]chat.Button{{{Label: say.Todo("Try a drill"), Line: "drill " + deal.Mixed, Style: chat.Primary}}},
		}, nil
	}
	first, end, turns := options.PageOf("homework", req.Int("page"), len(duties), perPage)
	var lines []string
	var buttons []chat.Button
	for i, d := range duties[first:end] {
		name, number := msg.Quote(markup.Clip(report.Name(d.Series).Todo(), longestName)), ""
		if len(duties) > 1 {
			name, number = say.Todo(fmt.Sprintf("**%d.** %s", first+i+1, name.Todo())), fmt.Sprintf("%d. ", first+i+1)
		}
		lines = append(lines, name.Todo(), c.progressText(d, schedule))
		switch {
		case !d.begun:
			buttons = append(buttons, chat.Button{Label: say.Todo(number + "Start"), Line: startLine(d.Series), Style: chat.Primary})
		case d.run.Finished.IsZero():
			buttons = append(buttons, chat.Button{Label: say.Todo(number + "Carry on"), Line: startLine(d.Series), Style: chat.Primary})
		}
	}
	return chat.Reply{
		Title: say.Todo("Your homework"), Body: say.Todo(strings.Join(lines, "\n")), Footer: say.Todo(pointsRule + " " + server.CoachesSee),
		Buttons: append(slices.Collect(slices.Chunk(buttons, perRow)), turns...),
	}, nil
}

func (c *Commands) progressText(d duty, schedule calendar.Schedule) string {
	done, due := fmt.Sprintf("%d of %d done.", d.run.Done, deal.Total(d.Tasks)), timeText(d.Due, schedule)+"."
	switch {
	case !d.run.Finished.IsZero():
		return "✅ Finished."
	case d.Due.Before(c.Clock.Now()):
		return done + " It was due " + due
	}
	return done + " Due " + due
}
