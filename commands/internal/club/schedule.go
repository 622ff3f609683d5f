package club

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

const clubDailyExample = "club daily time:7pm timezone:london days:mon-fri"

// DailyCommand defines /club daily.
func (c *Commands) DailyCommand() chat.Command {
	return chat.Command{
		Name:    "club daily",
		Summary: say.Todo("Post a puzzle every day, or see the schedule."),
		Details: say.Todo("What you leave out stays as it was; at first that is this channel, at 09:00, every day. " +
			"The time zone is the club's, as in `/club setup`."),
		Examples: []chat.Example{
			{Line: clubDailyExample, Meaning: say.Todo("post in this channel on weekday evenings")},
			{Line: "club daily", Meaning: say.Todo("show the schedule")},
		},
		Options: []chat.Option{
			{Name: "channel", Syntax: chat.Channel, Description: say.Todo("Where to post.")},
			{Name: "time", Description: say.Todo("When to post, such as 7pm or 19.30.")},
			zoneOption(),
			{Name: "days", Description: say.Todo("Which days, such as mon-fri, tue,thu or daily.")},
			{
				Name:        "level",
				Syntax:      chat.Integer,
				Max:         progress.MaxLevel,
				Example:     "club daily level:2",
				Description: say.Todo("From 1 (easiest) to 5, or 0 to let it rise through the week."),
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
		Summary:  say.Todo("Stop the daily post."),
		Details:  say.Todo("The schedule, the results and the leaderboard are kept, and `/daily` still works."),
		Examples: []chat.Example{{Line: "club off", Meaning: say.Todo("no more posts")}},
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
		readInto(&schedule.Time, req.Args, "time", when.ParseTime),
		readInto(&schedule.Zone, req.Args, "timezone", when.ParseZone),
		readInto(&schedule.Days, req.Args, "days", when.ParseDays),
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
	// Keeping the schedule spares the coach from typing it again. A new time does
	// not mend a channel, so only naming one lifts a lock-out.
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
	reply.Body = say.Todo(strings.Join(append([]string{reply.Body.Todo()}, say.TodoWords(news)...), "\n"))
	if changed.Level != club.Level {
		reply.Footer = say.Todo("If somebody has already seen today's puzzle, the new level begins tomorrow.")
	}
	if club.Channel != "" && club.Channel != changed.Channel {
		reply.Body = say.Todo("The post has moved from " + chat.MentionChannel(club.Channel) + " to " + chat.MentionChannel(changed.Channel) + ".\n" + reply.Body.Todo())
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
