package endtoend

import (
	"strings"
	"testing"
	"time"

	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

// newClub has a post at noon UTC each day, in channel 15.
func newClub(t *testing.T) (s *season, coach dt.Client) {
	s = newSeason(t, storetest.SQLite(t))
	coach = s.member("10", "1", true)
	expect(t, coach.Command("club daily", dt.With("time", "noon")).Message, "is on")
	return s, coach
}

func (s *season) failPosts(fault *dt.Fault) {
	s.discord.Intercept(func(r dt.Request) *dt.Fault { return map[string]*dt.Fault{dt.CreatePost: fault}[r.Route] })
}

func (s *season) expectTries(tries, posts int) {
	s.t.Helper()
	if state := s.discord.State(); state.Requests[dt.CreatePost] != tries || len(state.Posts) != posts {
		s.t.Errorf("%d tries and %d posts, want %d and %d", state.Requests[dt.CreatePost], len(state.Posts), tries, posts)
	}
}

func TestCloudflareOnlyDelaysAPost(t *testing.T) {
	slow.Test(t)
	s, coach := newClub(t)
	s.failPosts(&dt.CloudflareBlock)
	s.at(22, 12, 0)
	s.clock.Advance(10 * time.Second)
	expect(t, coach.Command("club daily").Message, "is on", "still trying")
	s.failPosts(nil)
	if posts := s.at(22, 12, 1); len(posts) != 1 {
		t.Errorf("%d posts", len(posts))
	}
}

func TestARefusedPostIsGivenUpAndExplained(t *testing.T) {
	slow.Test(t)
	s, coach := newClub(t)
	s.failPosts(&dt.Fault{Status: 400, Body: `{"code":200000,"message":"Message was blocked by automatic moderation"}`})
	for minute := range 3 {
		s.at(22, 12, minute)
	}
	s.expectTries(1, 0)
	expect(t, coach.Command("club daily").Message, "Monday 22 March", "blocked by automatic moderation", "AutoMod", "next post is on Tuesday")
	s.failPosts(nil)
	s.at(23, 12, 0)
	s.expectTries(2, 1)
	refute(t, coach.Command("club daily").Message, "refused")
}

func TestALockedOutClubIsToldAndTriedEachDay(t *testing.T) {
	slow.Test(t)
	s, coach := newClub(t)
	s.discord.SetChannel("15", dt.Channel{BotLacks: dt.EmbedLinks | dt.AttachFiles})
	s.at(22, 12, 0)
	s.at(22, 13, 0)
	s.expectTries(1, 0)
	expect(t, coach.Command("club daily").Message, "I cannot post", "**Embed Links and Attach Files** in <#15>")
	expect(t, s.member("10", "1", true).Command("club daily", dt.With("time", "11am")).Message, "I cannot post", "**11:00**")
	s.at(23, 11, 0)
	s.expectTries(2, 0)

	// Once the channel is mended, the posts return by themselves.
	s.discord.SetChannel("15", dt.Channel{})
	expect(t, coach.Command("club daily", dt.With("time", "10am")).Message, "was refused", "refused the post for Tuesday", "looks open now")
	s.at(24, 10, 0)
	s.expectTries(3, 1)
	expect(t, coach.Command("club daily").Message, "is on")

	// Naming a channel gives today another try.
	s.discord.SetChannel("15", dt.Channel{Deleted: true})
	s.at(25, 10, 0)
	coach.Channel = "16"
	expect(t, coach.Command("club daily").Message, "no longer exists")
	expect(t, coach.Command("club daily", dt.With("channel", "16")).Message, "is on", "moved from <#15> to <#16>", "within a minute")
	if posts := s.at(25, 10, 1); len(posts) != 2 || posts[1].Channel != "16" {
		t.Errorf("got %v", posts)
	}
}

func TestWhatKeepsTheBotOutIsNamed(t *testing.T) {
	slow.Test(t)
	for want, c := range map[string]struct {
		absent  bool
		channel dt.Channel
	}{
		"client_id=" + dt.ApplicationID + "&scope=bot": {absent: true},
		"lacks **View Channel** in <#15>":              {channel: dt.Channel{BotLacks: dt.ViewChannel}},
		"not a member of the private thread <#15>":     {channel: dt.Channel{Parent: "14", Private: true}},
	} {
		s := newSeason(t, storetest.SQLite(t))
		coach := s.member("10", "1", true)
		s.discord.SetBotPresent("1", !c.absent)
		s.discord.SetChannel("15", c.channel)
		expect(t, coach.Command("club daily", dt.With("channel", "15")).Message, "I cannot post", want)
		challenge := coach.Command("challenge", dt.With("question", "queen d4"))
		expect(t, challenge.Message, "cannot count the solvers", want)
		expect(t, s.member("11", "1", false).Fill(challenge.Message, "Answer", "27").Message, "2 points")

		s.discord.SetBotPresent("1", true)
		s.discord.SetChannel("15", dt.Channel{})
		expect(t, coach.Command("club daily").Message, "looks open now")
	}
	s := newSeason(t, storetest.SQLite(t))
	s.discord.SetChannel("15", dt.Channel{Parent: "14", Private: true, BotInvited: true})
	expect(t, s.member("10", "1", true).Command("challenge", dt.With("question", "queen d4")).Message, "Not solved yet")
}

func TestAStreakFollowsThePostsThatWentOut(t *testing.T) {
	slow.Test(t)
	s, coach := newClub(t)
	ada, ben := s.member("11", "1", false), s.member("12", "1", false)
	latest := func(day int) *dt.Message {
		posts := s.at(day, 12, 0)
		return posts[len(posts)-1]
	}
	streaks := func(want string) {
		t.Helper()
		board := ada.Command("leaderboard", dt.With("period", "all"))
		expect(t, board.Message, want)
		if strings.Count(board.Text(), "streak") != 1 {
			t.Errorf("Ben's lapsed streak is back:\n%s", board.Text())
		}
	}
	for _, day := range []int{22, 23} {
		s.solve(latest(day), ada)
		s.solve(latest(day), ben)
	}
	s.solve(latest(24), ada)

	// By these days, Tuesday's post would have been the last one.
	s.at(25, 9, 0)
	coach.Command("club daily", dt.With("days", "tue"))
	streaks("3-day streak")
	coach.Command("club off")
	s.at(28, 13, 0)
	coach.Command("club daily", dt.With("days", "daily"), dt.With("time", "2pm"))
	streaks("3-day streak")
	posts := s.at(28, 14, 0)
	s.solve(posts[len(posts)-1], ada)
	s.solve(posts[len(posts)-1], ben)
	streaks("4-day streak")
}

func TestMovingWestNeverBringsBackYesterday(t *testing.T) {
	slow.Test(t)
	s := newSeason(t, storetest.SQLite(t))
	coach := s.member("10", "1", true)
	coach.Command("club daily", dt.With("time", "01:00"), dt.With("timezone", "auckland"), dt.With("days", "tue-sun"))
	expect(t, s.at(22, 12, 0)[0], "23 Mar")
	moved := coach.Command("club daily", dt.With("timezone", "los angeles"), dt.With("days", "daily"))
	expect(t, moved.Message, "next post is on Wednesday 24 March")
	expect(t, coach.Command("daily").Message, "23 Mar")
	s.at(22, 20, 0)
	s.at(23, 20, 0)
	s.expectTries(1, 1)
	expect(t, s.at(24, 8, 0)[1], "24 Mar")
}

func TestNuukGetsThePostThatItsClocksSkip(t *testing.T) {
	slow.Test(t)
	s := newSeason(t, storetest.SQLite(t))
	s.member("10", "1", true).Command("club daily", dt.With("time", "11pm"), dt.With("timezone", "nuuk"), dt.With("days", "sat"))
	s.at(27, 23, 59)
	s.expectTries(0, 0)
	expect(t, s.at(28, 0, 0)[0], "27 Mar")
}
