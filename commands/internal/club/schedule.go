package club

import (
	"cmp"
	"context"
	"slices"

	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

const clubDailyExample = "club daily time:7pm timezone:london days:mon-fri"

// DailyCommand defines /club daily.
func (c *Commands) DailyCommand() chat.Command {
	return chat.Command{
		Name:    "club daily",
		Summary: msg.ScheduleSummary(),
		Details: msg.ScheduleDetails(),
		Examples: []chat.Example{
			{Line: clubDailyExample, Meaning: msg.ScheduleExampleSet()},
			{Line: "club daily", Meaning: msg.ScheduleExampleShow()},
		},
		Options: []chat.Option{
			{Name: "channel", Syntax: chat.Channel, Description: msg.ScheduleChannelOption()},
			{Name: "time", Description: msg.ScheduleTimeOption()},
			zoneOption(),
			{Name: "days", Description: msg.ScheduleDaysOption()},
			{
				Name:        "level",
				Syntax:      chat.Integer,
				Max:         progress.MaxLevel,
				Example:     "club daily level:2",
				Description: msg.ScheduleLevelOption(),
			},
		},
		Audience: chat.Managers, Private: true,
		Run: c.clubDaily,
	}
}

// OffCommand defines /club off.
func (c *Commands) OffCommand() chat.Command {
	return chat.Command{
		Name:     "club off",
		Summary:  msg.ScheduleOffSummary(),
		Details:  msg.ScheduleOffDetails(),
		Examples: []chat.Example{{Line: "club off", Meaning: msg.ScheduleOffExample()}},
		Audience: chat.Managers, Private: true,
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			schedule, club, err := c.Clubs.Schedule(ctx, req.Guild)
			if err == nil {
				club.State, err = store.Off, c.Store.SwitchOff(ctx, req.Guild)
			}
			if err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			}
			return c.describeClub(ctx, req, schedule, club, chat.ChannelAccess{}, false), nil
		},
	}
}

func (c *Commands) clubDaily(ctx context.Context, req chat.Request) (chat.Reply, error) {
	schedule, club, err := c.Clubs.Schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if !slices.ContainsFunc([]string{"channel", "time", "timezone", "days", "level"}, req.Has) {
		var access chat.ChannelAccess
		var checked bool
		if club.State != store.Off {
			access, checked = server.ChannelAccess(ctx, c.Log, req, club.Channel)
		}
		return c.describeClub(ctx, req, schedule, club, access, checked), nil
	}
	old := schedule
	err = cmp.Or(
		readInto(&schedule.Time, req.Args, "time", when.In(req.Language).Time),
		readInto(&schedule.Zone, req.Args, "timezone", when.ParseZone),
		readInto(&schedule.Days, req.Args, "days", when.In(req.Language).Days),
	)
	if err != nil {
		return chat.Reply{}, err
	}
	changed := schedule.Club(req.Guild, cmp.Or(req.Text("channel"), club.Channel, req.Channel))
	changed.Level = club.Level
	if req.Has("level") {
		changed.Level = req.Int("level")
	}
	access, checked := server.ChannelAccess(ctx, c.Log, req, changed.Channel)
	// The schedule is kept even if the channel is closed, so that the coach need not type it again.
	// A new time does not open a channel, so a lock-out is lifted only when the coach names one.
	if access.Barrier != chat.NoBarrier || club.State == store.LockedOut && !req.Has("channel") {
		changed.State = store.LockedOut
	}
	news, err := c.saveSchedule(ctx, club, changed, old, schedule)
	if err == nil && req.Has("channel") {
		err = c.retryToday(ctx, req.Guild, schedule)
	}
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	reply := c.describeClub(ctx, req, schedule, changed, access, checked)
	reply.Body = say.Lines(reply.Body, say.Lines(news...))
	if changed.Level != club.Level {
		reply.Footer = msg.ScheduleNewLevel()
	}
	if club.Channel != "" && club.Channel != changed.Channel {
		reply.Body = say.Lines(msg.ScheduleMoved(chat.MentionChannel(club.Channel), chat.MentionChannel(changed.Channel)), reply.Body)
	}
	return reply, nil
}

// retryToday gives today's post another try, if Discord refused it.
func (c *Commands) retryToday(ctx context.Context, guild string, schedule calendar.Schedule) error {
	today, err := calendar.Today(ctx, c.Store, guild, schedule, c.Clock.Now())
	if err != nil {
		return err
	}
	return c.Store.RetryDay(ctx, guild, calendar.Day(today))
}

// readInto parses an option into value. It leaves value alone if the option was not given.
func readInto[T any](value *T, args chat.Args, option string, parse func(string) (T, error)) error {
	if !args.Has(option) {
		return nil
	}
	parsed, err := parse(args.Text(option))
	if err != nil {
		return refusal.Misread(args, option, err)
	}
	*value = parsed
	return nil
}
