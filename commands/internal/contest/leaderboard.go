package contest

import (
	"context"
	"slices"
	"time"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

const (
	leaderboardLength   = 10
	leaderboardNameTime = 10 * time.Second
)

// LeaderboardCommand defines /leaderboard.
func (c *Commands) LeaderboardCommand() chat.Command {
	return chat.Command{
		Name:    "leaderboard",
		Summary: msg.LeaderboardSummary(),
		Details: msg.LeaderboardDetails(),
		Examples: []chat.Example{
			{Line: "leaderboard", Meaning: msg.LeaderboardExample()},
			{Line: "leaderboard since:7 sep", Meaning: msg.LeaderboardSinceExample()},
			{Line: "leaderboard period:all", Meaning: msg.LeaderboardAllExample()},
		},
		Options: []chat.Option{{
			Name: "period", Choices: calendar.PeriodNames(), Example: "leaderboard period:month",
			Description: msg.LeaderboardPeriodOption(),
		}, options.Since("leaderboard")},
		Audience: chat.Members,
		Run:      c.leaderboard,
	}
}

func (c *Commands) leaderboard(ctx context.Context, req chat.Request) (chat.Reply, error) {
	today, clubDays, err := c.Clubs.Calendar(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	period, err := options.ReadPeriod(req, today, "week")
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Title: msg.LeaderboardTitle(period.Title), Footer: msg.LeaderboardSources()}
	standings, err := c.standings(ctx, req.Guild, period, req.User)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}

	var users []string
	for _, s := range standings {
		users = append(users, s.User)
	}
	names := server.LookUpNames(ctx, req.Origin, users, leaderboardNameTime)
	var lines []say.Message
	for _, s := range standings {
		line := msg.LeaderboardStanding(s.Place, names.InChat(s.User), msg.SomePoints(s.Points))
		if days := s.Streak.Length(clubDays); days > 1 {
			line = say.Join(" ", line, msg.LeaderboardStreak(days))
		}
		lines = append(lines, line)
	}
	reply.Body = say.Lines(lines...).Or(msg.LeaderboardNobodyYet())
	if lines == nil && period.Last.Before(today) {
		reply.Body = msg.LeaderboardNobodyThen()
	}
	own, err := c.ownScore(ctx, req.Origin, period, standings)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	switch {
	case lines == nil:
	case req.Discord == nil:
		reply.Body = say.Join("\n\n", reply.Body, say.Lines(own.Title, own.Body))
	default:
		reply.Aside = &own
	}
	return reply, nil
}

// ownScore tells the asker their place, and what their points were for. The club must not see it, since only
// coaches may know who did their homework.
func (c *Commands) ownScore(ctx context.Context, from chat.Origin, period calendar.Period, shown []progress.Standing) (chat.Reply, error) {
	own := slices.IndexFunc(shown, func(s progress.Standing) bool { return s.User == from.User })
	if own < 0 {
		return chat.Reply{Title: msg.LeaderboardNoPlace(), Body: msg.LeaderboardHowToScore()}, nil
	}
	schedule, _, err := c.Clubs.Schedule(ctx, from.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	won, err := c.Store.Winnings(ctx, from.Guild, from.User, schedule.Span(period))
	var lines []say.Message
	add := func(w store.Winnings, line func(points say.Message, times int) say.Message) {
		if w.Points > 0 {
			lines = append(lines, line(msg.SomePoints(w.Points), w.Times))
		}
	}
	add(won[store.Daily], msg.LeaderboardForDailies)
	add(won[store.Challenge], msg.LeaderboardForChallenges)
	add(won[store.Homework], msg.LeaderboardForHomework)
	lines = append(lines, msg.LeaderboardHowToScore())
	return chat.Reply{Title: msg.LeaderboardOwnPlace(shown[own].Place, msg.SomePoints(shown[own].Points)), Body: say.Lines(lines...)}, err
}

// standings returns the leaders, and the asker too if they are further down.
func (c *Commands) standings(ctx context.Context, guild string, period calendar.Period, asker string) ([]progress.Standing, error) {
	if period.Board == "" {
		return c.standingsSince(ctx, guild, period, asker)
	}
	ranking := store.Ranking{Guild: guild, Period: period.Board}
	leaders, err := c.Store.Leaders(ctx, ranking, leaderboardLength)
	if err != nil || slices.ContainsFunc(leaders, func(s progress.Standing) bool { return s.User == asker }) {
		return leaders, err
	}
	own, err := c.Store.Standing(ctx, ranking, asker)
	if own.Place > 0 {
		leaders = append(leaders, own)
	}
	return leaders, err
}

func (c *Commands) standingsSince(ctx context.Context, guild string, period calendar.Period, asker string) (shown []progress.Standing, err error) {
	schedule, _, err := c.Clubs.Schedule(ctx, guild)
	if err != nil {
		return nil, err
	}
	all, err := c.Store.StandingsSince(ctx, guild, schedule.RestOfFirstWeek(period))
	for i, s := range all {
		if i < leaderboardLength || s.User == asker {
			shown = append(shown, s)
		}
	}
	return shown, err
}
