package club

import (
	"context"
	"errors"
	"strings"

	"boardsight/commands/internal/homework"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

const clubSetupExample = "club setup timezone:london"

func zoneOption() chat.Option {
	return chat.Option{Name: "timezone", Syntax: chat.Name, Suggest: when.SuggestZones, Description: say.Todo("A large city in your time zone, such as london.")}
}

// SetupCommand defines /club setup.
func (c *Commands) SetupCommand() chat.Command {
	return chat.Command{
		Name:    "club setup",
		Summary: say.Todo("Set the club's time zone."),
		Details: say.Todo("It decides the times of homework, and when the club's days and weeks begin. " +
			"Homework that waits to start keeps its time on the clock. This starts no daily post."),
		Examples: []chat.Example{{Line: clubSetupExample, Meaning: say.Todo("go by London's clocks")}, {Line: "club setup", Meaning: say.Todo("show the time zone")}},
		Options:  []chat.Option{zoneOption()},
		Audience: chat.Managers, Private: true,
		Run: c.clubSetup,
	}
}

func (c *Commands) clubSetup(ctx context.Context, req chat.Request) (chat.Reply, error) {
	schedule, club, err := c.Clubs.Schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if !req.Has("timezone") && club.TimeZone == "" {
		return chat.Reply{Title: say.Todo("No time zone is set"), Body: say.Todo("Times are in `UTC` until you set one, as in `/" + clubSetupExample + "`.")}, nil
	}
	if !req.Has("timezone") {
		return chat.Reply{Title: say.Todo("Club set-up"), Body: say.Todo(c.describeZone(schedule))}, nil
	}
	old := schedule
	if err := readInto(&schedule.Zone, req.Args, "timezone", when.ParseZone); err != nil {
		return chat.Reply{}, err
	}
	changed := schedule.Club(req.Guild, club.Channel)
	changed.State, changed.Level = club.State, club.Level
	news, err := c.saveSchedule(ctx, club, changed, old, schedule)
	if err != nil {
		return chat.Reply{}, err
	}
	lines := append([]string{c.describeZone(schedule)}, say.TodoWords(news)...)
	if club.State != store.Off {
		lines = append(lines, "The daily puzzle stays at **"+schedule.Time.String()+"** on the clock.")
	}
	return chat.Reply{Title: say.Todo("The time zone is set"), Tone: chat.Success, Body: say.Todo(strings.Join(lines, "\n"))}, nil
}

// describeZone gives the time too, by which a coach can see that the right zone was understood.
func (c *Commands) describeZone(schedule calendar.Schedule) string {
	now := c.Clock.Now().In(schedule.Zone).Format("15:04 on " + when.LongDate)
	return "The club goes by `" + when.ZoneName(schedule.Zone) + "`, where it is now " + now + "."
}

// saveSchedule stores a club's schedule, and tells the coach what a new time zone has done to the homework.
func (c *Commands) saveSchedule(ctx context.Context, stored, changed store.Club, from, to calendar.Schedule) (news []say.Message, err error) {
	if from.Zone.String() == to.Zone.String() {
		return nil, refusal.CannotSave(c.Store.SetClub(ctx, changed))
	}
	change := store.ZoneChange{From: stored.TimeZone}
	change.Homework, news, err = homework.InNewZone(ctx, c.Store, changed.Guild, from, to, c.Clock.Now())
	if err == nil {
		err = c.Store.SetClubInZone(ctx, changed, change)
	}
	if errors.Is(err, store.ErrZoneChanged) {
		return nil, chat.RefuseTodo("The time zone has just been changed, so I have left it as it is. `/club setup` shows it.")
	}
	return news, refusal.CannotSave(err)
}
