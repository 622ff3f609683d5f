package homework

import (
	"cmp"
	"context"
	"slices"
	"time"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

// readHomework reads the options of /club homework. The note is for the coach alone.
func (c *Commands) readHomework(ctx context.Context, req chat.Request, schedule calendar.Schedule) (homework store.Series, note say.Message, err error) {
	now := c.Clock.Now()
	homework = store.Series{
		ID: store.NewID(now), Guild: req.Guild, Channel: req.Channel, Author: req.User, Source: store.Homework, Created: now,
		Member: req.Text("member"), Same: req.Flag("same"), Ping: req.Flag("ping"),
	}
	if req.Has("start") {
		if homework.Started, err = when.In(req.Language).Start(req.Text("start"), schedule.Zone, now); err != nil {
			return homework, say.Message{}, refusal.Misread(req.Args, "start", err)
		}
	}
	homework.Due, err = c.readDue(req, schedule, homework)
	if err == nil {
		homework.Title, err = options.ReadTitle(req.Args)
	}
	if err == nil {
		homework.Role, err = server.ReadRole(ctx, req)
	}
	if err == nil {
		err = checkTogether(req, homework)
	}
	if err == nil {
		homework.Tasks, note, err = c.Dealer.ReadTasks(ctx, req, dealing.Limits{Most: maxHomeworkPuzzles, Spare: positionsPerPuzzle, Personal: true})
	}
	return homework, note, err
}

// readDue reads the option due. It counts from the homework's start, if that is still to come.
func (c *Commands) readDue(req chat.Request, schedule calendar.Schedule, homework store.Series) (due time.Time, err error) {
	text := cmp.Or(req.Text("due"), "in a week")
	if c.waits(homework) {
		due, err = when.In(req.Language).DueAfter(text, schedule.Zone, homework.Started)
	} else {
		due, err = when.In(req.Language).Due(text, schedule.Zone, c.Clock.Now())
	}
	return due, refusal.Misread(req.Args, "due", err)
}

func checkTogether(req chat.Request, homework store.Series) error {
	switch {
	case homework.Member != "" && homework.Role != "":
		return req.Refuse("member", msg.HomeworkSetMemberAndRole())
	case homework.Member != "" && homework.Same:
		return req.Refuse("same", msg.HomeworkSetSameForOne())
	case slices.Contains(req.Bots, homework.Member):
		return req.Refuse("member", msg.HomeworkSetForBot())
	case homework.Ping && homework.Role == "":
		return req.Refuse("ping", msg.HomeworkSetPingWithoutRole())
	case homework.Same && games.WantsOwn(req.Args):
		return req.Refuse("same", msg.HomeworkSetSameAndOwn())
	}
	return nil
}
