package endtoend

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"boardsight/commands"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func TestTheServersOverridesForClubAreHonoured(t *testing.T) {
	slow.Test(t)
	s := newSeason(t, storetest.SQLite(t))
	helper := s.member("11", "1", false)
	helper.Roles = []string{"70", "71"}
	role, user := func(id string, allow bool) dt.Override { return dt.Override{Role: id, Allow: allow} }, func(allow bool) dt.Override { return dt.Override{User: "11", Allow: allow} }
	// Allowing the app or another command grants nothing here.
	s.discord.SetOverrides("1", "", role("70", true))
	s.discord.SetOverrides("1", "challenge", role("70", true))
	for name, c := range map[string]struct {
		overrides []dt.Override
		allowed   bool
	}{
		"none":                    {nil, false},
		"their role":              {[]dt.Override{role("1", false), role("70", true)}, true},
		"another role":            {[]dt.Override{role("72", true)}, false},
		"one role of two":         {[]dt.Override{role("70", false), role("71", true)}, true},
		"themselves":              {[]dt.Override{role("70", false), user(true)}, true},
		"their role but not them": {[]dt.Override{role("70", true), user(false)}, false},
		"everyone":                {[]dt.Override{role("1", true)}, true},
		"everyone but their role": {[]dt.Override{role("1", true), role("70", false)}, false},
	} {
		s.discord.SetOverrides("1", "club", c.overrides...)
		if got := helper.Command("club results").Text(); strings.Contains(got, "Server Settings > Integrations") == c.allowed {
			t.Errorf("%s: got %q", name, got)
		}
	}

	// A button checks again.
	s.discord.SetOverrides("1", "club", user(true))
	first, second := helper.Command("club erase"), helper.Command("club erase")
	expect(t, helper.Tap(first.Message, "Delete it all").Message, "Erased")
	s.discord.SetOverrides("1", "club")
	expect(t, helper.Tap(second.Message, "Delete it all").Message, "needs the Manage Server permission")
}

func TestNamesAreShownAsTextAndAskedForWithinTheLimits(t *testing.T) {
	slow.Test(t)
	const members = 300
	s := newSeason(t, storetest.SQLite(t))
	coach := s.member("10", "1", true)
	challenge := coach.Command("challenge", dt.With("question", "queen d4"))
	s.discord.SetName("1000", "**[x](https://a.b)_@everyone")
	for i := range members {
		// Only two are right, so that the post is not edited 300 times.
		s.member(strconv.Itoa(1000+i), "1", false).Fill(challenge.Message, "Answer", strconv.Itoa(27+i/2))
	}
	expect(t, coach.Command("leaderboard").Message, `\*\*\[x\](https\:\/\/a.b)\_\@everyone: **2 points**`, "user1001")
	if asked := s.discord.State().Requests[dt.GetMember]; asked > 0 {
		t.Errorf("%d names were asked for, though each came with an interaction", asked)
	}

	s.restart()
	s.discord.SetName("1001", "")
	s.at(22, 10, 0)
	file := string(s.withLookUps(coach, "club results").Files[0].Content)
	if named, state := strings.Count(file, ",user1"), s.discord.State(); named != members-2 || state.RateLimited > 0 {
		t.Errorf("%d names, and %d requests drew a 429", named, state.RateLimited)
	}
	expect(t, coach.Command("leaderboard").Message, "A former member")
	if asked := s.discord.State().Requests[dt.GetMember]; asked != members {
		t.Errorf("%d requests for %d members", asked, members)
	}
}

func TestWhoeverForgetsIsANewcomerAndNothingChangesForOthers(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		coach, ada, ben, cleo := s.member("10", "1", true), s.member("11", "1", false), s.member("12", "1", false), s.member("13", "1", false)
		// An obstacle off the queen's lines makes each a question of its own.
		obstacles := []string{"a2", "a3", "a5", "a6", "a8", "b1", "b3", "b5"}
		pose := func(author dt.Client) *dt.Message {
			question := "queen d4 obstacles:" + obstacles[0]
			obstacles = obstacles[1:]
			return author.Command("challenge", dt.With("question", question)).Message
		}
		solvedLastWeek := pose(coach)
		s.at(28, 23, 0)
		ada.Fill(solvedLastWeek, "Answer", "27")
		s.at(29, 9, 0)
		own, peeked, hinted, missed, solved, unseen := pose(ada), pose(coach), pose(coach), pose(coach), pose(coach), pose(coach)
		ada.Tap(ada.Tap(peeked, "Show solution").Message, "Yes, show it")
		ada.Tap(hinted, "Hint")
		ada.Tap(ada.Command("daily").Message, "Hint")
		ada.Fill(missed, "Answer", "26")
		ada.Fill(solved, "Answer", "27")
		ben.Command("drill", dt.With("kind", "count"))

		s.clock.Advance(time.Second)
		ada.Tap(ada.Command("forget").Message, "Delete it all")
		refute(t, ben.Command("leaderboard", dt.With("period", "all")).Message, "user11")
		for _, post := range []*dt.Message{own, peeked, hinted, missed, solved, solvedLastWeek, unseen} {
			expect(t, cleo.Fill(post, "Answer", "27").Message, "You earn **2 points**")
		}
		expect(t, ben.Fill(hinted, "Answer", "27").Message, "You earn **2 points**")
		expect(t, s.solveFrom(s.member("99", "1", false).Command("daily").Message, cleo.Command("daily").Message, cleo).Message, "You earn **2 points**")
		expect(t, ada.Fill(peeked, "Answer", "27").Message, "You earn **2 points**")
		expect(t, ben.Command("leaderboard", dt.With("period", "all")).Message, "user11: **2 points**")
	})
}

func TestACancelledHomeworksPostLosesItsButtonAndItsDate(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		coach := s.member("10", "1", true)
		setAndCancel := func() (post, told *dt.Message) {
			x, err := s.discord.Command(coach.Member, "club homework", dt.With("task", "mate 2"))
			post = coach.Answer(x, err).Message
			aside, err := x.AwaitAside()
			check(t, err)
			return post, coach.Tap(coach.Tap(aside, "Cancel it").Message, "Cancel the homework").Message
		}
		post, told := setAndCancel()
		refute(t, told, "could not change")
		post, err := s.discord.AwaitText(post, "Homework cancelled")
		check(t, err)
		if refute(t, post, "Due"); len(post.Buttons) > 0 {
			t.Errorf("it still has %v", post.Buttons)
		}

		for _, route := range []string{dt.GetResponse, dt.EditPost} {
			s.discord.Intercept(func(r dt.Request) *dt.Fault {
				return map[string]*dt.Fault{route: {Status: http.StatusNotFound, Body: `{"message":"Unknown Message","code":10008}`}}[r.Route]
			})
			post, told = setAndCancel()
			expect(t, told, "is cancelled. I could not change its post")
			expect(t, s.member("11", "1", false).Tap(post, "Start").Message, "cancelled")
		}
	})
}

func TestErasingAClubAsksFirst(t *testing.T) {
	slow.Test(t)
	s, coach := newClub(t)
	ada, elsewhere := s.member("11", "1", false), s.member("11", "2", false)
	post := s.at(22, 12, 0)[0]
	s.solve(post, ada)
	elsewhere.Fill(s.member("20", "2", true).Command("challenge", dt.With("question", "queen d4")).Message, "Answer", "27")

	expect(t, coach.Tap(coach.Command("club erase").Message, "Keep it").Message, "Nothing was deleted")
	expect(t, ada.Command("leaderboard").Message, "2 points")
	expect(t, coach.Tap(coach.Command("club erase").Message, "Delete it all").Message, "Erased")
	expect(t, ada.Command("leaderboard").Message, "Nobody has scored")
	expect(t, ada.Tap(post, "Hint").Message, "no longer have")
	expect(t, coach.Command("club daily").Message, "No daily post")
	expect(t, elsewhere.Command("leaderboard").Message, "2 points")
	// Today's puzzle comes back as it was, so that its post cannot mislead.
	expect(t, ada.Command("daily").Message, post.Embeds[0].Description)
	s.at(23, 12, 0)
	s.expectTries(1, 1)
}

func TestKeepDaysDeletesOnlyTheIdle(t *testing.T) {
	slow.Test(t)
	for keep, want := range map[int]int{0: 2, 5: 1} {
		s := newSeasonWith(t, commands.Config{DatabaseURL: storetest.SQLite(t), KeepDays: keep}, dt.Options{})
		coach, ada, ben := s.member("10", "1", true), s.member("11", "1", false), s.member("12", "1", false)
		challenge := coach.Command("challenge", dt.With("question", "queen d4"))
		ada.Fill(challenge.Message, "Answer", "27")
		ben.Fill(challenge.Message, "Answer", "27")
		passDays := func(day int) {
			s.clock.Await(t, time.Hour, min(keep, 1))
			s.at(day, 9, 0)
			s.clock.Await(t, time.Hour, min(keep, 1))
		}
		passDays(25)
		ada.Command("stats")
		passDays(29)
		if board := ada.Command("leaderboard", dt.With("period", "all")).Text(); !strings.Contains(board, "user11") || strings.Count(board, "user1") != want {
			t.Errorf("keeping %d days:\n%s", keep, board)
		}
	}
}

func TestHelpLinksToThePrivacyPolicy(t *testing.T) {
	const policy = "https://club.example/privacy"
	s := newSeasonWith(t, commands.Config{DatabaseURL: storetest.SQLite(t)}, dt.Options{PrivacyPolicy: policy})
	expect(t, s.member("11", "1", false).Command("help", dt.With("command", "all")).Message, policy)
	refute(t, newSeason(t, storetest.SQLite(t)).member("11", "1", false).Command("help", dt.With("command", "all")).Message, "Privacy")
}

func TestHelpHasEveryCommandReadyToTap(t *testing.T) {
	s := newSeason(t, storetest.SQLite(t))
	coach := s.member("11", "1", true)
	help := coach.Tap(coach.Command("help").Message, "All commands").Message
	for _, c := range s.discord.State().Commands {
		names := []string{c.Name}
		if len(c.Options) > 0 && c.Options[0].Type == 1 {
			names = nil
			for _, subcommand := range c.Options {
				names = append(names, c.Name+" "+subcommand.Name)
			}
		}
		for _, name := range names {
			if name != "help" && name != "Show position" {
				expect(t, help, "</"+name+":"+c.ID+">")
			}
		}
	}
}
