package homework

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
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
		Summary:  msg.HomeworkMineSummary(),
		Details:  msg.HomeworkMineDetails(),
		Examples: []chat.Example{{Line: "homework", Meaning: msg.HomeworkMineExample()}},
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

// duties returns a pupil's homework: first the open ones by their deadlines, then the late ones, and last the finished ones.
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

// Due is a homework that a pupil still has time to finish.
type Due struct {
	Done, Total int
	At          time.Time
	// Line opens its next puzzle.
	Line string
}

// NextDue returns the unfinished homework that is due soonest. Its Line is empty if there is none.
func (c *Commands) NextDue(ctx context.Context, req chat.Request) (Due, error) {
	if req.Guild == "" {
		return Due{}, nil
	}
	duties, err := c.duties(ctx, req)
	if len(duties) == 0 || !duties[0].run.Finished.IsZero() || duties[0].Due.Before(c.Clock.Now()) {
		return Due{}, err
	}
	first := duties[0]
	return Due{first.run.Done, deal.Total(first.Tasks), first.Due, startLine(first.Series)}, err
}

func (c *Commands) mine(ctx context.Context, req chat.Request) (chat.Reply, error) {
	const perPage, perRow = 5, 3
	schedule, _, scheduleErr := c.Clubs.Schedule(ctx, req.Guild)
	duties, err := c.duties(ctx, req)
	if err := cmp.Or(scheduleErr, err); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if len(duties) == 0 {
		return chat.Reply{
			Title: msg.HomeworkMineNoneTitle(), Body: msg.HomeworkMineNone(),
			Buttons: [][]chat.Button{{{Label: msg.PracticeTryADrill(), Line: "drill " + deal.Mixed, Style: chat.Primary}}},
		}, nil
	}
	first, end, turns := options.PageOf("homework", req.Int("page"), len(duties), perPage)
	var lines []say.Message
	var buttons []chat.Button
	for i, d := range duties[first:end] {
		name, label := msg.QuoteOf(report.ShortName(d.Series)), msg.HomeworkStart()
		if d.begun {
			label = msg.HomeworkMineCarryOn()
		}
		if number := first + i + 1; len(duties) > 1 {
			name, label = msg.HomeworkMineNumberedName(number, name), msg.HomeworkMineNumberedButton(number, label)
		}
		lines = append(lines, name, c.progressLine(d, schedule))
		if d.run.Finished.IsZero() {
			buttons = append(buttons, chat.Button{Label: label, Line: startLine(d.Series)})
		}
	}
	if buttons != nil {
		buttons[0].Style = chat.Primary
	}
	return chat.Reply{
		Title: msg.HomeworkMineTitle(), Body: say.Lines(lines...), Footer: msg.HomeworkPointsRule(),
		Buttons: append(slices.Collect(slices.Chunk(buttons, perRow)), turns...),
	}, nil
}

func (c *Commands) progressLine(d duty, schedule calendar.Schedule) say.Message {
	done, due := msg.HomeworkMineProgress(d.run.Done, deal.Total(d.Tasks)), fullTime(d.Due, schedule)
	switch {
	case !d.run.Finished.IsZero():
		return msg.HomeworkMineFinished()
	case d.Due.Before(c.Clock.Now()):
		return say.Sentences(done, msg.HomeworkMineWasDue(due))
	}
	return say.Sentences(done, msg.HomeworkDue(due))
}
