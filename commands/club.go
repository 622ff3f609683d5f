package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/daily"
	"boardsight/internal/store"
)

const clubDailyExample = "club daily time:7pm timezone:london days:mon-fri"

func (t *trainer) clubDailyCommand() chat.Command {
	return chat.Command{
		Name:    "club daily",
		Summary: "Post a puzzle every day, or see the schedule.",
		Details: "What you leave out stays as it was; at first that is this channel, 09:00 UTC, every day. " +
			"The time zone also decides when the club's days and weeks begin.",
		Examples: []chat.Example{
			{Line: clubDailyExample, Meaning: "post in this channel on weekday evenings"},
			{Line: "club daily", Meaning: "show the schedule"},
		},
		Options: []chat.Option{
			{Name: "channel", Kind: chat.Channel, Description: "Where to post."},
			{Name: "time", Description: "When to post, such as 7pm or 19.30."},
			{Name: "timezone", Kind: chat.Name, Suggest: daily.SuggestZones, Description: "A large city in your time zone, such as london."},
			{Name: "days", Description: "Which days, such as mon-fri, tue,thu or daily."},
		},
		Audience: chat.Managers, Private: true,
		Run: t.clubDaily,
	}
}

func (t *trainer) clubOffCommand() chat.Command {
	return chat.Command{
		Name:     "club off",
		Summary:  "Stop the daily post.",
		Details:  "The schedule, the results and the leaderboard are kept, and `/daily` still works.",
		Examples: []chat.Example{{Line: "club off", Meaning: "no more posts"}},
		Audience: chat.Managers, Private: true,
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			schedule, club, err := t.schedule(ctx, req.Guild)
			if err == nil && club.Channel != "" {
				club.State = store.Off
				err = t.store.SetClub(ctx, club)
			}
			if err != nil {
				return chat.Reply{}, cannotSave(err)
			}
			return t.describeClub(ctx, schedule, club), nil
		},
	}
}

// schedule returns a club's schedule and its record, which has no channel if
// the club never set one.
func (t *trainer) schedule(ctx context.Context, guild string) (daily.Schedule, store.Club, error) {
	club, err := t.store.Club(ctx, guild)
	if err != nil {
		if errors.Is(err, store.ErrNotFound) {
			err = nil
		}
		return daily.Default(), store.Club{Guild: guild, State: store.Off}, err
	}
	schedule, err := daily.ScheduleOf(club)
	return schedule, club, err
}

func (t *trainer) clubDaily(ctx context.Context, req chat.Request) (chat.Reply, error) {
	schedule, club, err := t.schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	if !slices.ContainsFunc([]string{"channel", "time", "timezone", "days"}, req.Has) {
		return t.describeClub(ctx, schedule, club), nil
	}
	err = cmp.Or(
		readInto(&schedule.Time, req.Args, "time", daily.ParseTime),
		readInto(&schedule.Zone, req.Args, "timezone", daily.ParseZone),
		readInto(&schedule.Days, req.Args, "days", daily.ParseDays),
	)
	if err != nil {
		return chat.Reply{}, err
	}
	club = schedule.Club(req.Guild, cmp.Or(req.Text("channel"), club.Channel, req.Channel))
	missing := req.Access[club.Channel].Missing
	if len(missing) > 0 {
		// Keeping the schedule spares the coach from typing it again.
		club.State = store.LockedOut
	}
	if err := t.store.SetClub(ctx, club); err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	reply := t.describeClub(ctx, schedule, club)
	if len(missing) > 0 {
		reply.Body = "I lack **" + listed(missing) + "** in <#" + club.Channel + ">.\n" + reply.Body
	}
	return reply, nil
}

func readInto[T any](value *T, args chat.Args, option string, parse func(string) (T, error)) (err error) {
	if !args.Has(option) {
		return nil
	}
	if *value, err = parse(args.Text(option)); err != nil {
		return args.Refuse(option, "%s %v.", chat.Quote(args.Text(option)), err)
	}
	return nil
}

func (t *trainer) describeClub(ctx context.Context, schedule daily.Schedule, club store.Club) chat.Reply {
	if club.Channel == "" {
		return chat.Reply{Title: "No daily post is set", Body: "To start one in this channel: `/" + clubDailyExample + "`"}
	}
	when := fmt.Sprintf("Schedule: <#%s> at **%s** `%s`, **%s**.\n", club.Channel, schedule.Time, daily.ZoneName(schedule.Zone), schedule.Days)
	switch club.State {
	case store.Off:
		return chat.Reply{Title: "The daily post is off", Body: when + "To start it again, use `/club daily` with any option."}
	case store.LockedOut:
		return chat.Reply{Title: "I cannot post in that channel", Tone: chat.Failure, Body: when +
			"Give my role View Channel, Send Messages, Embed Links and Attach Files there. Then use `/club daily` with a `channel` to start the posts."}
	default:
		return chat.Reply{Title: "The daily post is on", Tone: chat.Success, Body: when + t.nextPost(ctx, schedule, club.Guild)}
	}
}

func (t *trainer) nextPost(ctx context.Context, schedule daily.Schedule, guild string) string {
	now := t.clock.Now()
	next := "The next post is on " + schedule.NextDate(now).Format("Monday 2 January") + "."
	delivery, err := t.store.Delivery(ctx, guild, schedule.Calendar(now).Today, now)
	switch {
	case err != nil:
		return "" // the schedule is saved, which is what matters
	case delivery == store.InDoubt:
		return "Discord did not confirm today's post, and I never risk a second one. `/daily` shows the puzzle. " + next
	case delivery == store.Sent || !schedule.PostsToday(now):
		return next
	case schedule.Due(now):
		return "Today's time has passed, so today's post goes out within a minute."
	}
	return "The next post is today."
}
