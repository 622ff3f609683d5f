package club

import (
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/homework"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

const clubSetupExample = "club setup timezone:london"

func zoneOption() chat.Option {
	return chat.Option{Name: "timezone", Syntax: chat.Name, Suggest: when.SuggestZones, Description: msg.SetupZoneOption()}
}

// SetupCommand defines /club setup.
func (c *Commands) SetupCommand() chat.Command {
	return chat.Command{
		Name:     "club setup",
		Summary:  msg.SetupSummary(),
		Details:  msg.SetupDetails(),
		Examples: []chat.Example{{Line: clubSetupExample, Meaning: msg.SetupExampleSet()}, {Line: "club setup", Meaning: msg.SetupExampleShow()}},
		Options:  []chat.Option{zoneOption(), languageOption(msg.SetupLanguageOption())},
		Audience: chat.Managers, Private: true,
		Run: c.clubSetup,
	}
}

// clubSetup deals with the time zone first, since a misspelt one must leave everything as it was.
func (c *Commands) clubSetup(ctx context.Context, req chat.Request) (chat.Reply, error) {
	reply, err := c.setUpZone(ctx, req)
	if err != nil {
		return reply, err
	}
	language := req.ClubLanguage
	if req.Has("language") {
		language, _ = say.Find(req.Text("language"))
		if err := c.Store.SetClubLanguage(ctx, req.Guild, language.Conventions().Code, c.Clock.Now()); err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		}
		reply.Title, reply.Tone = msg.SetupTitle(), chat.Success
	}
	reply.Body = say.Lines(reply.Body, msg.SetupLanguage(language.Conventions().Name))
	return reply, nil
}

func (c *Commands) setUpZone(ctx context.Context, req chat.Request) (chat.Reply, error) {
	schedule, club, err := c.Clubs.Schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if !req.Has("timezone") && club.TimeZone == "" {
		return chat.Reply{Title: msg.SetupNoZoneTitle(), Body: msg.SetupNoZone(clubSetupExample)}, nil
	}
	if !req.Has("timezone") {
		return chat.Reply{Title: msg.SetupTitle(), Body: c.describeZone(schedule)}, nil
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
	lines := slices.Insert(news, 0, c.describeZone(schedule))
	if club.State != store.Off {
		lines = append(lines, msg.SetupDailyStays(schedule.Time.String()))
	}
	return chat.Reply{Title: msg.SetupDoneTitle(), Tone: chat.Success, Body: say.Lines(lines...)}, nil
}

// describeZone names the club's zone and the time there, so that a coach can see that the right zone was understood.
func (c *Commands) describeZone(schedule calendar.Schedule) say.Message {
	now := c.Clock.Now().In(schedule.Zone)
	return msg.SetupZone(when.ZoneName(schedule.Zone), now.Format("15:04"), msg.DayAndDate(now))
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
		return nil, chat.Refuse(msg.SetupJustChanged())
	}
	return news, refusal.CannotSave(err)
}
