package endtoend

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/commands"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func TestAClubsWeek(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) { playAWeek(t, newSeason(t, url)) })
	t.Run("over TLS", func(t *testing.T) {
		playAWeek(t, newSeasonWith(t, commands.Config{DatabaseURL: storetest.SQLite(t)}, overTLS(t, dt.Options{})))
	})
}

func playAWeek(t *testing.T, s *season) {
	coach, ada, ben := s.member("10", "1", true), s.member("11", "1", false), s.member("12", "1", false)
	s.discord.SetName("11", "=Ada")
	set := coach.Command("club daily", dt.With("time", "7pm"), dt.With("timezone", "london days:mon–fri"))
	expect(t, set.Message, "<#15> at **19:00** `Europe/London`", "next post is today")
	if !set.Private || len(s.at(22, 18, 59)) != 0 {
		t.Error("the schedule is public, or the post is early")
	}

	// Monday to Thursday: Ada solves each at once, Ben takes a hint and skips a day.
	for day := 22; day <= 25; day++ {
		post := s.at(day, 19, 0)[day-22]
		verdict := s.solve(post, ada)
		expect(t, verdict.Message, "Correct!", "2 points")
		if !verdict.Private || verdict.ID == post.ID {
			t.Error("a verdict is public")
		}
		if day != 24 {
			ben.Tap(ben.Command("daily").Message, "Hint")
			expect(t, s.solve(post, ben).Message, "1 point")
		}
	}
	challenge := coach.Command("challenge", dt.With("question", "knight b1 c1 avoid:Qd4"), dt.With("title", "[all](x) **look**"))
	expect(t, challenge.Message, "Not solved yet", "`[all](x) **look**`")
	miss := ben.Fill(challenge.Message, "Answer", "c3")
	expect(t, miss.Message, "attacked by the black queen on d4")
	expect(t, ben.Fill(miss.Message, "Type", "a3 c2 e1 f3 h2 f1 g3 e2 c1").Message, "Correct!", "1 point")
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
	expect(t, ben.Command("leaderboard").Message, "**#1** =Ada: **12 points** 🔥 5-day streak", "**#2** user12: **4 points**\n")
	expect(t, ben.Command("stats").Message, "**4** points in this club")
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
	if all := ada.Command("leaderboard", dt.With("period", "all")); strings.Contains(all.Text(), "user12") || len(s.at(30, 20, 0)) != 6 {
		t.Errorf("Ben is still ranked, or the posts go on:\n%s", all.Text())
	}
}

func checkResults(t *testing.T, results dt.Answer) {
	const spied = 6
	rows, err := csv.NewReader(bytes.NewReader(results.Files[0].Content)).ReadAll()
	check(t, err)
	if want := []string{"2027-03-26 22:01:00", "'=Ada", "<@11>", "daily"}; len(rows) != 1+11+spied || !slices.Equal(rows[1][:4], want) || !results.Private {
		t.Errorf("got %q", rows)
	}
}

func TestServersAreKeptApartAndClubIsGuarded(t *testing.T) {
	slow.Test(t)
	s := newSeason(t, storetest.SQLite(t))
	coach, ada := s.member("10", "1", true), s.member("11", "1", false)
	challenge := coach.Command("challenge", dt.With("question", "queen d4"))
	ada.Fill(challenge.Message, "Answer", "27")

	rival := s.member("11", "2", true)
	expect(t, rival.Command("leaderboard").Message, "Nobody has scored")
	expect(t, rival.Command("stats").Message, "No practice yet")
	expect(t, rival.Command("club results").Message, "No results yet")
	expect(t, rival.Tap(challenge.Message, "Show solution").Message, "no longer have")
	expect(t, s.member("11", "", false).Command("stats").Message, "**1** puzzle solved")

	for _, name := range []string{"club daily", "club off", "club results", "club erase", "club report"} {
		expect(t, ada.Command(name).Message, "needs the Manage Server permission")
	}
	rival.OwnInstall = true
	expect(t, rival.Command("club results").Message, "server that has added Boardsight")
}
