package endtoend

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"boardsight/internal/outbox"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"

	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/storetest"
)

// lostReply leaves a post as a kill would: Discord has it, and the bot has not heard.
func lostReply(r dt.Request) *dt.Fault {
	if r.Route != dt.CreatePost {
		return nil
	}
	return &dt.Fault{Drop: true, AfterEffect: true}
}

func TestATwelveWeekTermIsSetInOneSitting(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		const weeks = 12
		s := newSeason(t, url)
		c := newClassroom(t, s.discord, url)
		coach := c.member("10", "Coach")
		ada, dee := c.member("11", "Ada", juniors), c.member("14", "Dee", seniors)
		s.discord.SetName("13", "Cy_")
		s.discord.AddRole(juniors, "Juniors", "11", "13")
		s.discord.AddRole(seniors, "Seniors", "14")
		s.discord.AllowMentions(juniors)
		coach.Command("club daily", dt.With("timezone", "london"))
		coach.Command("club off")
		coach.Pick(coach.Command("club pupils", dt.With("role", juniors)).Message, "Add", "11", "13")
		for _, first := range []string{"pins 2 ping:true role:@Juniors", "mate 1 same:true role:@Seniors"} {
			card := coach.Command("club homework", dt.With("task", first), dt.With("start", "today 4pm"), dt.With("due", "friday 6pm"))
			for range weeks - 1 {
				card = coach.Tap(card.Message, "Set it again")
			}
			if expect(t, card.Message, "Starts **Monday 7 June at 16:00**", "Due **Friday 11 June at 18:00**"); !card.Private {
				t.Error("pupils can see what is waiting")
			}
			refute(t, card.Message, "⚠️")
		}

		for week := range weeks {
			// The clocks go forward after the first week, so 16:00 is then 15:00 UTC.
			monday, shift := 22+7*week, min(week, 1)
			if posts := s.at(monday, 15-shift, 59); len(posts) != 3*week {
				t.Fatalf("week %d: %d posts before its time", week+1, len(posts))
			}
			refute(t, ada.Command("homework").Message, "0 of 2")
			if week%3 == 1 {
				s.discord.Intercept(lostReply)
				s.at(monday, 16-shift, 0)
				s.discord.Intercept(nil)
				s.restartAfter(outbox.Interval)
			}
			posts := s.at(monday, 16-shift, 1)[3*week:]
			slices.SortFunc(posts, func(a, b *dt.Message) int { return len(b.Pinged) - len(a.Pinged) })
			if len(posts) != 2 || !slices.Equal(posts[0].Pinged, []string{juniors}) || posts[1].Pinged != nil {
				t.Fatalf("week %d has the posts %+v", week+1, posts)
			}
			c.play(ada, posts[0], "Start", 1, drilltest.Right)
			c.play(dee, posts[1], "Start", 1, drilltest.Right)

			early := len(s.at(monday+3, 16-shift, 59))
			s.restartAfter(outbox.Interval)
			reminders := s.at(monday+3, 17-shift, 0)[early:]
			if early != 3*week+2 || len(reminders) != 1 || !slices.Equal(reminders[0].Pinged, []string{juniors}) {
				t.Fatalf("week %d has %d posts, and then the reminders %+v", week+1, early, reminders)
			}
			expect(t, c.play(ada, ada.Command("homework").Message, "Continue", 1, drilltest.Right), "2 points")
			s.at(monday+5, 12, 0)
			expect(t, coach.Command("club report", dt.With("role", juniors)).Message, "Not started: Cy\\_\nFinished: **1 of 2**")
			expect(t, coach.Command("club report", dt.With("role", seniors)).Message, "Finished: **1 of 1**\nRight with no help: **#1** 1/1")
		}

		expect(t, ada.Command("leaderboard", dt.With("since", "22 march")).Message, "Ada: **24 points**", "Dee: **24 points**")
		term := coach.Command("club report", dt.With("since", "22 march"))
		expect(t, term.Message, "The file has 19 more", "**Moved up**: Ada (pins to level 5)")
		if chart := coach.Choose(term.Message, "Ada").Files[0].Alt; strings.Count(chart, ": 2 of 2") != weeks {
			t.Errorf("her chart says %q", chart)
		}
		if posts := s.at(22+7*(weeks+1), 12, 0); len(posts) != 3*weeks {
			t.Errorf("the term had %d posts", len(posts))
		}
	})
}

func TestTheCoachHearsWhyAHomeworkWasNotPosted(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		c := newClassroom(t, s.discord, url)
		coach, ada := c.member("10", "Coach"), c.member("11", "Ada", juniors)
		s.discord.AddRole(juniors, "Juniors")
		set := func(more string) *dt.Message {
			return coach.Command("club homework", dt.With("task", "mate 1 role:@Juniors "+more)).Message
		}
		expect(t, set("ping:true due:thursday title:Now"), "I cannot mention <@&71>", "Wednesday 24 March at 17:00")
		s.discord.AllowMentions(juniors)
		now := s.discord.State().Posts[0]
		moved := coach.Fill(coach.Choose(coach.Command("club homework", dt.With("task", "list")).Message, "1. Now, due Thu 25 Mar 23:59").Message,
			"Move the due date", "saturday")
		expect(t, moved.Message, "Friday 26 March at 17:00")
		c.awaitText(now, "Saturday 27 March")
		coach.Tap(coach.Tap(set("start:tomorrow title:Never"), "Cancel it").Message, "Cancel the homework")

		s.discord.SetChannel("15", dt.Channel{BotLacks: dt.SendMessages})
		expect(t, set("start:tomorrow due:friday title:Shut"), "I cannot post it", "**Send Messages**")
		s.at(23, 9, 0)
		const refused = "Its post in <#15> failed: `Missing Permissions (code 50013)`"
		list := coach.Command("club homework", dt.With("task", "list")).Message
		expect(t, list, refused)
		expect(t, coach.Command("club report").Message, refused)
		expect(t, ada.Command("homework").Message, "`Shut`")
		card := coach.Choose(list, "1. Shut, due Fri 26 Mar 23:59").Message
		expect(t, coach.Tap(card, "Post it here").Message, refused, "**Send Messages**")
		coach.Channel = "16"
		for range 2 {
			refute(t, coach.Tap(card, "Post it here").Message, "⚠️")
		}
		if posts := s.discord.State().Posts; len(posts) != 2 || posts[1].Channel != "16" {
			t.Fatalf("there are %d posts", len(posts))
		}
		refute(t, coach.Command("club report").Message, "⚠️")

		s.discord.SetChannel("15", dt.Channel{})
		if len(s.at(26, 16, 59)) != 2 || len(s.at(26, 17, 0)) != 3 {
			t.Error("the reminder did not move with the due date")
		}
		// The bot is down from before one opens until after it is due, and until just before the other's reminder.
		set("start:27 march due:28 march ping:true title:Missed")
		set("start:27 march due:31 march ping:true title:Late")
		s.restartAfter((4*24 - 1) * time.Hour)
		if posts := s.at(30, 20, 5); len(posts) != 4 || !strings.Contains(posts[3].Text(), "`Late`") {
			t.Errorf("there are %d posts", len(posts))
		}
		expect(t, coach.Command("club homework", dt.With("task", "list")).Message, "offline until it was due")
	})
}

func TestTheClassListNamesThoseWhoNeverStart(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		coach, ada := s.member("10", "1", true), s.member("100", "1", false)
		var ids []string
		for n := range 30 {
			ids = append(ids, strconv.Itoa(100+n))
			s.discord.SetName(ids[n], fmt.Sprintf("Pupil %02d", n))
		}
		s.discord.AddBot("99", "Robot")
		list := coach.Pick(coach.Command("club pupils").Message, "Add", ids[:25]...)
		list = coach.Pick(list.Message, "Add", append(ids[24:], "99")...)
		expect(t, list.Message, "left out 1 bot", "**30 pupils** on the list for the whole club")
		list = coach.Pick(coach.Tap(list.Message, "5 more").Message, "Remove", ids[28:]...)
		expect(t, list.Message, "**28 pupils**")
		s.discord.AddRole(juniors, "Juniors", "101")
		expect(t, coach.Pick(coach.Command("club pupils", dt.With("role", juniors)).Message, "Add", "101", "102").Message, "Pupil 01, Pupil 02 ⚠️")
		expect(t, coach.Command("club homework", dt.With("task", "mate 1"), dt.With("member", "99")).Message, "that is a bot")
		expect(t, coach.Command("club report").Message, "**Not started** any puzzle in this time: Pupil 00, Pupil 01")

		demoted := s.member("10", "1", false)
		expect(t, demoted.Pick(list.Message, "Add", "128").Message, "needs the Manage Server permission")
		coach.Command("club homework", dt.With("task", "mate 1"))
		ada.Tap(ada.Command("forget").Message, "Delete it all")
		s.restartAfter(time.Minute)
		expect(t, s.withLookUps(coach, "club report", dt.With("role", juniors)).Message, "Not started: Pupil 01, Pupil 02\n")
		report := coach.Command("club report").Message
		expect(t, report, "Not started: Pupil 01, ", "Pupil 27\nFinished: **0 of 27**")
		coach.Tap(coach.Command("club erase").Message, "Delete it all")
		expect(t, coach.Command("club pupils").Message, "**0 pupils**")
	})
}
