package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/bot"
	"boardsight/commands"
	"boardsight/internal/clocktest"
	"boardsight/internal/daily"
	dt "boardsight/internal/discordtest"
	"boardsight/internal/storetest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, m *dt.Message, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(m.Text(), want) {
			t.Errorf("%q is not in:\n%s", want, m.Text())
		}
	}
}

func await(t *testing.T, discord *dt.Server, done func(dt.State) bool) dt.State {
	t.Helper()
	state, err := discord.Await(done)
	check(t, err)
	return state
}

// A season is the bot inside the test, on a clock that the test moves.
type season struct {
	t        *testing.T
	clock    *clocktest.Clock
	discord  *dt.Server
	database string
	stop     func()
}

func newSeason(t *testing.T, database string) *season {
	s := &season{t: t, clock: clocktest.New(time.Date(2027, 3, 22, 9, 0, 0, 0, time.UTC)), database: database}
	s.discord = dt.Start(t, dt.Options{Now: s.clock.Now})
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *season) start() {
	log := slog.New(slog.NewTextHandler(s.t.Output(), nil))
	app := commands.New(commands.Config{DatabaseURL: s.database, Clock: s.clock, Log: log})
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() {
		stopped <- bot.Run(ctx, bot.Config{Token: dt.Token, APIURL: s.discord.URL, App: app, Clock: s.clock, Log: log})
	}()
	s.stop = func() {
		cancel()
		check(s.t, <-stopped)
		check(s.t, app.Close())
		await(s.t, s.discord, func(state dt.State) bool { return !state.Live })
	}
	await(s.t, s.discord, func(state dt.State) bool { return state.Live })
	s.clock.Await(s.t, daily.Interval, 1)
}

// at moves to a day of March 2027 and a time in UTC, and returns the daily
// posts once the bot has looked for those that are due.
func (s *season) at(day, hour, minute int) []*dt.Message {
	s.clock.Set(time.Date(2027, 3, day, hour, minute, 0, 0, time.UTC))
	s.clock.Await(s.t, daily.Interval, 1)
	return s.discord.State().Posts
}

func (s *season) member(id, guild string, manager bool) dt.Client {
	return s.discord.Client(s.t, dt.Member{ID: id, Guild: guild, Channel: guild + "5", Manager: manager})
}

// solve has one member read the solution, and another give it as their answer.
func (s *season) solve(post *dt.Message, solver dt.Client) dt.Answer {
	return s.solveFrom(post, post, solver)
}

func (s *season) solveFrom(spysCopy, post *dt.Message, solver dt.Client) dt.Answer {
	solution := s.member("99", solver.Guild, false).Tap(spysCopy, "Show solution").Text()
	find := func(pattern string) string { return regexp.MustCompile(pattern).FindStringSubmatch(solution)[1] }
	switch {
	case strings.Contains(solution, "How many moves"):
		return solver.Tap(post, find(`takes \*\*(\d+)`))
	case strings.Contains(solution, "How many squares"):
		return solver.Fill(post, "Answer", find(`reaches \*\*(\d+)`))
	case strings.Contains(solution, "which empty square"):
		return solver.Fill(post, "Answer", find(`From \*\*(\w+)`))
	}
	return solver.Fill(post, "Answer", find(`\*\*: (.*)`))
}

func TestAClubsWeek(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		coach, ada, ben := s.member("10", "1", true), s.member("11", "1", false), s.member("12", "1", false)
		s.discord.SetName("11", "=Ada")
		set := coach.Command("club daily", dt.With("time", "7pm"), dt.With("timezone", "london days:mon–fri"))
		if expect(t, set.Message, "<#15> at **19:00** `Europe/London`", "next post is today"); !set.Private || len(s.at(22, 18, 59)) != 0 {
			t.Error("the schedule is public, or the post is early")
		}

		// Monday to Thursday: Ada solves each at once, Ben takes a hint and skips a day.
		for day := 22; day <= 25; day++ {
			post := s.at(day, 19, 0)[day-22]
			verdict := s.solve(post, ada)
			if expect(t, verdict.Message, "Correct!", "2 points"); !verdict.Private || verdict.ID == post.ID {
				t.Error("a verdict is public")
			}
			if day != 24 {
				ben.Tap(ben.Command("daily").Message, "Hint")
				expect(t, s.solve(post, ben).Message, "1 point")
			}
		}
		challenge := coach.Command("challenge", dt.With("question", "knight b1 c1 avoid:Qd4"), dt.With("title", "@everyone **look**"))
		expect(t, challenge.Message, "Nobody has solved", "`@everyone **look**`")
		miss := ben.Fill(challenge.Message, "Answer", "c3")
		expect(t, miss.Message, "attacked by the black queen on d4")
		expect(t, ben.Fill(miss.Message, "Try again", "a3 c2 e1 f3 h2 f1 g3 e2 c1").Message, "Correct!", "1 point")
		expect(t, s.solve(challenge.Message, ada).Message, "2 points")
		if counted, err := s.discord.AwaitText(challenge.Message, "Solved by **2 members**"); err != nil || len(counted.Files) != 1 {
			t.Errorf("the post does not count its solvers, or lost its picture: %v", err)
		}

		// Friday: the bot is down at seven, and back at ten.
		s.stop()
		s.clock.Set(time.Date(2027, 3, 26, 22, 0, 0, 0, time.UTC))
		s.start()
		s.solve(s.at(26, 22, 1)[4], ada)
		if posts := s.at(28, 20, 0); len(posts) != 5 {
			t.Errorf("%d posts by Sunday", len(posts))
		}
		expect(t, ben.Command("leaderboard").Message, "**#1** <@11>: **12 points** from 6 puzzles, 🔥 5-day streak", "**#2** <@12>: **4 points** from 4 puzzles\n")
		expect(t, ben.Command("stats").Message, "**c3** (1)")
		checkResults(t, coach.Command("club results"))

		// The clocks went forward on Sunday, and Monday starts a new week.
		if len(s.at(29, 17, 59)) != 5 || len(s.at(29, 18, 0)) != 6 {
			t.Error("the post did not follow the clock change")
		}
		expect(t, ben.Command("leaderboard").Message, "Nobody has scored")
		spy := s.member("99", "1", false)
		s.solveFrom(spy.Command("daily").Message, ada.Command("daily").Message, ada)
		if _, err := s.discord.AwaitText(s.at(29, 18, 1)[5], "Solved by **1 member**"); err != nil {
			t.Errorf("a solve through /daily is not counted on the post: %v", err)
		}
		expect(t, ben.Command("leaderboard", dt.With("period", "month")).Message, "**14 points**", "6-day streak")

		expect(t, ben.Tap(ben.Command("forget").Message, "Keep it").Message, "Nothing was deleted")
		expect(t, ben.Tap(ben.Command("forget").Message, "Delete it all").Message, "Forgotten")
		expect(t, ben.Command("stats").Message, "No practice yet")
		expect(t, coach.Command("club off").Message, "is off")
		if all := ada.Command("leaderboard", dt.With("period", "all")); strings.Contains(all.Text(), "<@12>") || len(s.at(30, 20, 0)) != 6 {
			t.Errorf("Ben is still ranked, or the posts go on:\n%s", all.Text())
		}
	})
}

func checkResults(t *testing.T, results dt.Answer) {
	rows, err := csv.NewReader(bytes.NewReader(results.Files[0].Content)).ReadAll()
	check(t, err)
	if want := []string{"2027-03-26 22:01:00", "'=Ada", "<@11>", "daily"}; len(rows) != 1+11 || !slices.Equal(rows[1][:4], want) || !results.Private {
		t.Errorf("got %q", rows)
	}
}

func TestServersAreKeptApartAndClubIsGuarded(t *testing.T) {
	s := newSeason(t, storetest.SQLite(t))
	coach, ada := s.member("10", "1", true), s.member("11", "1", false)
	challenge := coach.Command("challenge", dt.With("question", "queen d4"))
	ada.Fill(challenge.Message, "Answer", "27")

	rival := s.member("11", "2", true)
	expect(t, rival.Command("leaderboard").Message, "Nobody has scored")
	expect(t, rival.Command("stats").Message, "No practice yet")
	expect(t, rival.Command("club results").Message, "No results yet")
	expect(t, rival.Tap(challenge.Message, "Show solution").Message, "no longer have")
	expect(t, s.member("11", "", false).Command("stats").Message, "100%")

	for _, name := range []string{"club daily", "club off", "club results"} {
		expect(t, ada.Command(name).Message, "needs the Manage Server permission")
	}
	rival.OwnInstall = true
	expect(t, rival.Command("club results").Message, "server that has added Boardsight")
}

func TestAChannelThatIsClosedToTheBotIsReported(t *testing.T) {
	s := newSeason(t, storetest.SQLite(t))
	coach := s.member("10", "1", true)
	coach.BotLacks = 1<<14 | 1<<15
	expect(t, coach.Command("club daily", dt.With("channel", "77"), dt.With("time", "noon")).Message, "**Embed Links and Attach Files** in <#77>")
	if len(s.at(22, 13, 0)) != 0 {
		t.Error("it posted all the same")
	}

	// The coach mends that, but the permission is taken away again before the post.
	coach.BotLacks = 0
	expect(t, coach.Command("club daily", dt.With("channel", "77")).Message, "**12:00**", "within a minute")
	s.discord.Intercept(func(r dt.Request) *dt.Fault {
		return map[bool]*dt.Fault{true: {Status: 403, Body: `{"code":50013}`}}[r.Route == dt.CreatePost && r.Count == 1]
	})
	s.at(22, 13, 1)
	if posts := s.at(22, 14, 0); len(posts) != 0 {
		t.Error("it kept trying")
	}
	expect(t, coach.Command("club daily").Message, "I cannot post")
	coach.Command("club daily", dt.With("channel", "78"))
	if posts := s.at(22, 14, 1); len(posts) != 1 || posts[0].Channel != "78" {
		t.Errorf("got %v", posts)
	}
}
