package endtoend

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/puzzle"
	"boardsight/internal/store"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

const juniors, seniors = "71", "72"

// A classroom has pupils who know the answers, by looking in the database.
type classroom struct {
	t       *testing.T
	discord *dt.Server
	db      *store.Store
}

func newClassroom(t *testing.T, discord *dt.Server, database string) classroom {
	db := store.New(database)
	t.Cleanup(func() { check(t, db.Close()) })
	return classroom{t, discord, db}
}

func (c classroom) member(id, name string, roles ...string) dt.Client {
	c.discord.SetName(id, name)
	return c.discord.Client(c.t, dt.Member{ID: id, Guild: "1", Channel: "15", Roles: roles, Manager: name == "Coach"})
}

// reply types what choose makes of the puzzle in a message.
func (c classroom) reply(pupil dt.Client, posed *dt.Message, choose func(puzzle.Puzzle) string) *dt.Message {
	c.t.Helper()
	i := slices.IndexFunc(posed.Buttons, func(b dt.Component) bool { return b.Label == "Type" || b.Label == "Answer" })
	if i < 0 {
		c.t.Fatalf("there is no puzzle in:\n%s", posed.Text())
	}
	a, err := c.db.Assignment(c.t.Context(), "1", strings.Fields(posed.Buttons[i].CustomID)[1])
	check(c.t, err)
	return pupil.Fill(posed, posed.Buttons[i].Label, choose(a.Puzzle)).Message
}

// play taps a post's button and answers, so many times over.
func (c classroom) play(pupil dt.Client, post *dt.Message, label string, times int, choose func(puzzle.Puzzle) string) (last *dt.Message) {
	c.t.Helper()
	for range times {
		last = c.reply(pupil, pupil.Tap(post, label).Message, choose)
	}
	return last
}

func (c classroom) awaitText(m *dt.Message, text string) *dt.Message {
	c.t.Helper()
	latest, err := c.discord.AwaitText(m, text)
	if err != nil {
		c.t.Fatalf("%q never came to:\n%s", text, latest.Text())
	}
	return latest
}

func TestATwoGroupClubsMonth(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		c := newClassroom(t, s.discord, url)
		coach := c.member("10", "Coach")
		ada, ben, cy, dee := c.member("11", "Ada", juniors), c.member("12", "=Ben", juniors), c.member("13", "Cy_", juniors), c.member("14", "Dee", seniors)
		s.discord.AddRole(juniors, "Juniors", "18", "19")
		s.discord.AddRole(seniors, "Seniors")
		coach.Command("club daily", dt.With("timezone", "london"))
		coach.Command("club off")

		for week := range 4 {
			monday := 22 + 7*week
			s.at(monday, 9, 0)
			junior := coach.Command("club homework", dt.With("task", "pins 4 due:friday role:@Juniors"), dt.With("title", fmt.Sprint("Week ", week+1))).Message
			senior := coach.Command(
				"club homework",
				dt.With("task", "2 mates"),
				dt.With("due", "thu 6pm"),
				dt.With("role", seniors),
				dt.With("level", 4),
			).Message
			expect(t, dee.Tap(junior, "Start").Message, "is for <@&71>")
			c.play(ada, junior, "Start", 3, drilltest.Right)
			s.at(monday+2, 18, 0)
			s.restart()
			expect(t, c.play(ada, junior, "Start", 1, drilltest.Right), "2 points")
			refute(t, c.awaitText(junior, "Finished by **1 member**"), "Ada")
			for range 2 {
				ben.Tap(c.play(ben, junior, "Start", 1, drilltest.Wrong), "Show solution")
			}
			// Giving up a third of the four costs a point, so Ben is asked first.
			ben.Tap(ben.Tap(c.play(ben, junior, "Start", 1, drilltest.Wrong), "Show solution").Message, "Yes, show it")
			ben.Tap(ben.Command("drill", dt.With("kind", "pins")).Message, "Show solution")
			s.at(monday+4, 19, 0)
			expect(t, c.play(dee, senior, "Start", 2, drilltest.Right), "late")
			clubNight(s, c, coach, ada, ben, dee)

			cy.Command("queen", dt.With("square", "d4"))
			s.at(monday+6, 12, 0)
			report := coach.Command("club report", dt.With("role", juniors), dt.With("period", "week"))
			expect(
				t,
				report.Message,
				fmt.Sprintf("`Week %d`", week+1),
				"Not started: Cy\\_. Also 2 whom I have not met.\nPart done: =Ben (3 of 4)\nFinished: **1 of 5**",
				"saw the solution: =Ben (4 puzzles)",
				"=Ben: several kinds, 0 of 7 right",
				"**Most missed**, by 2 pupils: `",
			)
			refute(t, report.Message, "Dee")
			rows, err := csv.NewReader(bytes.NewReader(report.Files[1].Content)).ReadAll()
			check(t, err)
			if want := "['=Ben <@12> 7 0 0 4 several kinds stopped after 3 of 4 4 0 3 0 1  1 1]"; len(rows) != 4 || fmt.Sprint(rows[1]) != want ||
				!report.Private {
				t.Errorf("the file has %q", rows)
			}
			expect(t, coach.Choose(report.Message, "=Ben").Message, "Pins: **0 of 4** at the first try, at level 1, gave up 4")
			report = coach.Command("club report")
			expect(t, report.Message, "Late: Dee")
			shown := coach.Tap(coach.Tap(report.Message, "Most missed").Message, "Post as a challenge")
			if shown.Private || !strings.Contains(shown.Text(), "Find every check") {
				t.Errorf("the class was shown %q, private: %v", shown.Text(), shown.Private)
			}
			coach.Tap(shown.Message, "Close") // or a later race might deal it while it is still being played
		}

		expect(t, ada.Command("leaderboard", dt.With("period", "last-month")).Message, "March 2027", "Ada: **4 points**")
		expect(t, ada.Command("leaderboard", dt.With("period", "all")).Message, "Ada: **8 points**")
		expect(t, coach.Command("club report", dt.With("member", "11"), dt.With("period", "all")).Message, "Pins: **16 of 16**")
		if results := string(
			coach.Command("club results").Files[0].Content,
		); strings.Count(results, ",0,yes,\r\n") != 16 ||
			!strings.Contains(results, ",homework,pins,1,Week 4,") {
			t.Errorf("the results are\n%s", results)
		}
		rival := s.member("10", "2", true)
		expect(t, rival.Command("club report", dt.With("member", "11"), dt.With("period", "all")).Message, "no puzzle here")

		ben.Tap(ben.Command("forget").Message, "Delete it all")
		refute(t, coach.Command("club report", dt.With("period", "month")).Message, "Ben")
		coach.Tap(coach.Command("club erase").Message, "Delete it all")
		expect(t, coach.Command("club report", dt.With("period", "all")).Message, "Nobody has answered")
	})
}

func clubNight(s *season, c classroom, coach, ada, ben, dee dt.Client) {
	post := coach.Command("club race", dt.With("kind", "checks"), dt.With("minutes", 5)).Message
	ada.Tap(post, "Join")
	c.awaitText(post, "**1 racer**")
	expect(s.t, ada.Tap(post, "Start the race").Message, "for coaches")
	live := coach.Tap(post, "Start the race").Message
	c.play(dee, live, "Play", 2, drilltest.Right)
	s.tick(20 * time.Second)
	c.awaitText(post, "**#1** Dee: **2**")
	s.restart()
	c.play(ada, live, "Play", 2, drilltest.Right)
	c.play(ada, live, "Play", 1, drilltest.Wrong)
	expect(s.t, c.play(ben, live, "Play", 3, drilltest.Wrong), "You are out")
	s.tick(5 * time.Minute)
	expect(s.t, c.awaitText(post, "Race over"), "**3 racers**", "🥇 Dee: **2**", "🥈 Ada: **2**")
}

func TestTheAuthorAloneSeesTheAnswersUntilTheClose(t *testing.T) {
	slow.Test(t)
	url := storetest.SQLite(t)
	s := newSeason(t, url)
	c := newClassroom(t, s.discord, url)
	ada, ben, helper := c.member("11", "Ada"), c.member("12", "Ben"), c.member("13", "Helper")
	board := ada.Command("position", dt.With("of", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6")).Message
	choice := ada.Tap(ada.Tap(board, "More").Message, "Ask the club")
	x, err := s.discord.Choose(ada.Member, choice.Message, "White to move. Give checkmate in one move.")
	post := ada.Answer(x, err)
	aside, err := x.AwaitAside()
	check(t, err)
	expect(t, aside, "Qxf7#")
	refute(t, post.Message, "f7")
	if !choice.Private || post.Private || choice.ID == board.ID {
		t.Errorf("the choice is private: %v, and the post: %v", choice.Private, post.Private)
	}
	c.reply(ben, post.Message, drilltest.Right)
	c.awaitText(post.Message, "Solved by")
	expect(t, helper.Tap(post.Message, "Close").Message, "Only its author")
	s.discord.SetOverrides("1", "club", dt.Override{User: "13", Allow: true})
	closed := helper.Tap(post.Message, "Close")
	expect(t, closed.Message, "Qxf7#", "🥇 Ben")
	if closed.ID != post.ID {
		t.Error("the post itself must show the solution")
	}
	if sheet := ben.Command("worksheet", dt.With("task", "fork 6, mate 6")); !sheet.Private || !bytes.HasPrefix(sheet.Files[0].Content, []byte("%PDF-")) {
		t.Error("the worksheet is public, or no PDF")
	}
}
