package contest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

const (
	leaderboardLength   = 10
	leaderboardNameTime = 10 * time.Second
	scoring             = "2 points for a first try with no hint, 1 for a later solve."
)

// LeaderboardCommand defines /leaderboard.
func (c *Commands) LeaderboardCommand() chat.Command {
	return chat.Command{
		Name:    "leaderboard",
		Summary: say.Todo("Who has the most points?"),
		Details: say.Todo("Daily puzzles and other people's challenges score 2 points for a first try with no hint, 1 for a later solve " +
			"and 0 once the solution was shown. Homework on time scores up to 2. " +
			"Among equals, whoever got there first is listed first. Weeks start on Monday in the club's time zone."),
		Examples: []chat.Example{
			{Line: "leaderboard", Meaning: say.Todo("this week")},
			{Line: "leaderboard since:7 sep", Meaning: say.Todo("this term")},
			{Line: "leaderboard period:all", Meaning: say.Todo("since the club began")},
		},
		Options: []chat.Option{{
			Name: "period", Choices: calendar.PeriodNames(), Example: "leaderboard period:month",
			Description: say.Todo("This week, unless you choose otherwise."),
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
	period, err := options.ReadPeriod(req.Args, today, "week")
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Title: say.Todo("Leaderboard " + period.Title.Todo()), Footer: say.Todo(scoring)}
	standings, err := c.standings(ctx, req.Guild, period, req.User)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}

	var users, lines []string
	for _, s := range standings {
		users = append(users, s.User)
	}
	names := server.LookUpNames(ctx, req.Origin, users, leaderboardNameTime)
	for _, s := range standings {
		line := fmt.Sprintf(
			"**#%d** %s: **%s** from %s",
			s.Place,
			names.InChat(s.User).Todo(),
			explain.Counted(s.Points, "point"),
			explain.Counted(s.Solved, "puzzle"),
		)
		if days := s.Streak.Length(clubDays); days > 1 {
			line += fmt.Sprintf(", 🔥 %d-day streak", days)
		}
		lines = append(lines, line)
	}
	reply.Body = say.Todo(cmp.Or(strings.Join(lines, "\n"), "Nobody has scored yet. Be the first with `/daily`."))
	if lines == nil && period.Last.Before(today) {
		reply.Body = say.Todo("Nobody scored then.")
	}
	return reply, nil
}

// standings returns the leaders, and the asker too if they are further down.
func (c *Commands) standings(ctx context.Context, guild string, period calendar.Period, asker string) ([]store.Standing, error) {
	if period.Board == "" {
		return c.standingsSince(ctx, guild, period, asker)
	}
	ranking := store.Ranking{Guild: guild, Period: period.Board}
	leaders, err := c.Store.Leaders(ctx, ranking, leaderboardLength)
	if err != nil || slices.ContainsFunc(leaders, func(s store.Standing) bool { return s.User == asker }) {
		return leaders, err
	}
	own, err := c.Store.Standing(ctx, ranking, asker)
	if own.Place > 0 {
		leaders = append(leaders, own)
	}
	return leaders, err
}

func (c *Commands) standingsSince(ctx context.Context, guild string, period calendar.Period, asker string) (shown []store.Standing, err error) {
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
