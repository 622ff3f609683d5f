package commands

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/testkit/storetest"
)

func firstHomework(coach member) chat.Reply {
	menu := coach.ask("club homework list").Menus[0]
	return coach.ask(menu.Line + menu.Choices[0].Value)
}

func idOf(coach member, card chat.Reply) string {
	return strings.Fields(coach.line(card, "Cancel it"))[2]
}

func TestHomeworkThatWaitsIsHiddenAndHasItsOwnLimit(t *testing.T) {
	const mostWaiting = 250
	coach := newMember(t)
	ada := coach.pupil("21")
	card := coach.ask("club homework mate 1 start:11 jan due:friday title:Later")
	expect(t, card, "Starts Monday 11 January at 09:00", "Due Friday 15 January at 23:59", "Pupils see nothing")
	expect(t, ada.ask("homework"), "No homework")
	ada.refused("start "+idOf(coach, card), "not started yet")
	if text := words(coach.ask("club report period:month")); strings.Contains(text, "Later") {
		t.Errorf("the report has it already:%s", text)
	}
	for line, want := range map[string]string{
		"start:today 9am": "has passed", "start:3/4": "ambiguous", "start:1 feb due:2027-01-20": "not after the start", "start:tonight": "needs a time",
		"ping:true": "mentions the homework's `role`", "ping:true role:@everyone": "mentions the homework's `role`", "member:21 role:71": "only one of the two",
		"same:true from:own": "leave one of the two out", "start monday": "needs a colon",
	} {
		coach.refused("club homework mate 1 "+line, want)
	}
	for range maxOpenHomework {
		coach.ask("club homework mate 1")
	}
	for range mostWaiting - 1 {
		coach.ask("club homework mate 1 start:1 june")
	}
	coach.refused("club homework mate 1 start:1 june", "limit of 250")
	listed := 0
	for page := range 14 {
		listed += len(coach.ask(fmt.Sprint("club homework list page:", page)).Menus[0].Choices)
	}
	if listed != maxOpenHomework+mostWaiting {
		t.Errorf("the pages list %d", listed)
	}
	coach.wait(8 * 24 * time.Hour)
	expect(t, ada.ask("homework"), "1. `Later`\n0 of 1 done. Due Friday 15 January")
}

func TestACoachPreviewsMovesAndRepeatsAHomework(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach := memberWith(t, url)
		ada := coach.pupil("21")
		post := coach.ask("club homework mate 1, skewer 1 due:tomorrow title:Mates")
		card := firstHomework(coach)
		preview := coach.tap(card, "Preview")
		expect(t, preview, "Preview, 1 of 2: Mate in one", "Answer", "This is a sample")
		expect(t, coach.tap(preview, "Forward"), "2 of 2: Tactics: skewer")
		move := coach.line(card, "Move the due date")
		for _, b := range slices.Concat(buttons(card), buttons(preview), buttons(coach.ask("club homework list"))) {
			if _, err := ada.try(b.Line); err == nil {
				t.Errorf("a pupil may use %s", b.Line)
			}
			if _, err := coach.in("2").try(b.Line); err == nil && b.Label != "All homework" {
				t.Errorf("another server's coach may use %s", b.Line)
			}
		}

		coach.wait(3 * 24 * time.Hour)
		coach.refused(move, "has passed", chat.Field{Name: "due", Value: "today 9am"})
		expect(t, coach.ask(move, chat.Field{Name: "due", Value: "saturday 6pm"}), "has moved", "Saturday 9 January at 18:00")
		expect(t, ada.work(post, 2, member.solve), "on time. You earn 2 points")

		again := coach.tap(card, "Set it again")
		expect(t, again, "another week", "Starts Monday 11 January at 12:00", "Due Saturday 16 January at 18:00")
		expect(t, coach.tap(card, "Set it again"), "already set")
		expect(t, coach.tap(again, "Set it again"), "Starts Monday 18 January")
		coach.tap(coach.tap(again, "Cancel it"), "Cancel the homework")
		expect(t, coach.tap(again, "Preview"), "`Mates` is cancelled")
		expect(t, coach.tap(card, "Set it again"), "another week", "Starts Monday 11 January")
		coach.ask(move, chat.Field{Name: "due", Value: "friday 6pm"})
		expect(t, coach.tap(card, "Set it again"), "already set", "Starts Monday 11 January")
		// An hour before the second week's is due, the first leads to the third, which the second has set.
		coach.wait(8*24*time.Hour + 5*time.Hour)
		expect(t, coach.tap(card, "Set it again"), "already set", "Starts Monday 18 January")
	})
}

func TestHomeworkForOnePupilIsTheirsAlone(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach := memberWith(t, url)
		ada, ben := coach.pupil("21"), coach.pupil("22")
		ben.solve(ben.ask("drill mate"))
		card := coach.ask("club homework checks 2 member:21 ahead:2 blindfold:true title:Extra")
		expect(t, card, "For user21", "2 × Checks, 2 half-moves ahead, blindfold", "no post")
		ben.refused("start "+idOf(coach, card), "somebody else")
		expect(t, ben.ask("homework"), "No homework")
		expect(t, coach.ask("club report"), "`Extra` for user21", "Not started: user21\nFinished: 0 of 1")

		posed := ada.tap(ada.ask("homework"), "Start")
		if expect(t, posed, "in your head"); posed.Picture != nil {
			t.Error("the board is shown")
		}
		ada.solve(posed)
		expect(t, ada.ask("homework"), "1 of 2 done")
		ada.solve(ada.tap(ada.ask("homework"), "Carry on"))
		expect(t, ada.ask("homework"), "Finished")
		ada.ask("forget confirm:true")
		expect(t, coach.ask("club homework list"), "No homework is open")
	})
}

func TestACoachsOwnPositionsCanBeSeenAhead(t *testing.T) {
	coach := newMember(t)
	ada := coach.pupil("21")
	posed := ada.tap(coach.posted("club homework mate 1 ahead:2 from:"+scholarsMate), "Start")
	expect(t, posed, "Play 3. Qh5, 3... Nf6 in your head")
	ada.miss(posed)
	if offersToShow(coach.ask("club report")) {
		t.Error("it is offered while it is still being played")
	}
	expect(t, ada.answer(posed, "Qxf7"), "Correct!")
}

func TestSharedPuzzlesAreTheSameAndEachIsReported(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach := memberWith(t, url)
		ada, ben := coach.pupil("21"), coach.pupil("22")
		post := coach.ask("club homework tactics 1, mate 2 same:true due:tomorrow")
		previewed := coach.tap(coach.tap(*post.Aside, "Preview"), "Forward")
		first := ada.tap(post, "Start")
		ben.refused(ada.line(first, "Show solution"), "not reached")
		second := ada.tap(ada.solve(first), "Next")
		if ben.tap(post, "Start").AnswerLine != first.AnswerLine || !bytes.Equal(second.Picture.Encode(), previewed.Picture.Encode()) {
			t.Error("the pupils' puzzles differ, or are not those of the preview")
		}
		ben.refused(ada.line(second, "Hint"), "not reached")
		ada.work(post, 2, member.solve)
		ben.work(post, 1, member.solve)
		ben.work(post, 1, member.giveUp)
		coach.work(post, 3, member.giveUp)
		ada.ask("forget confirm:true")
		ada.work(post, 3, member.solve)

		coach.wait(48 * time.Hour)
		report := coach.ask("club report")
		expect(t, report, "Right with no help: #1 2/2, #2 1/2, #3 1/1")
		hardest := coach.tap(coach.tap(report, "Go through the shared puzzles"), "Forward")
		expect(t, hardest, "1 of 2 pupils had it right")
		expect(t, coach.tap(hardest, "Show the class"), "One to look at together")
	})
}

func TestHomeworkFromEachPupilsGamesHidesThePositions(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach := memberWithSites(t, url)
		ada, ben := coach.pupil("21"), coach.pupil("22")
		ada.ask(pupilsAccount)
		post := coach.ask("club homework tactics 3 from:own due:tomorrow")
		expect(t, coach.tap(*post.Aside, "Preview"), "from their own games")
		expect(t, ben.tap(post, "Start"), "I do not know your account", "from my puzzles")

		own := ada.tap(post, "Start")
		expect(t, own, "3... Nf6 was a mistake", "not the position")
		for _, line := range []string{"solution ", "club show "} {
			coach.refused(line+ada.puzzle(own).ID, "no longer have that puzzle")
		}
		ada.answer(own, "a6")
		second := ada.tap(ada.solve(own), "Next")
		expect(t, second, "Qg5 was a mistake. Punish it")
		last := ada.tap(ada.solve(second), "Next")
		expect(t, last, "no more to ask about", "from my puzzles")
		expect(t, ada.solve(last), "2 points")

		coach.wait(48 * time.Hour)
		report, results := coach.ask("club report"), string(coach.ask("club results").File.Content)
		expect(t, report, "Finished: 1 of 2", "Tactics, weakest first")
		if offersToShow(report) || strings.Count(results, ",,1,(own game),") != 2 || strings.Contains(results, "was a mistake") {
			t.Errorf("the coach can see a position:\n%s", results)
		}
		expect(t, ada.ask("drill mistakes"), "3... Nf6 was a mistake", "no coach sees it")
		if slices.ContainsFunc(buttons(coach.tap(report, "user21")), func(b chat.Button) bool { return b.Label == "Where they go wrong" }) {
			t.Error("the coach can see a square")
		}

		ada.ask("games account:off")
		expect(t, ada.ask("drill mistakes"), "No mistakes")
		expect(t, ben.ask("leaderboard since:4 jan"), "user21: 2 points")
		ada.refused(ada.line(own, "Show solution"), "no longer have that puzzle")
		if after := string(coach.ask("club results").File.Content); strings.Count(after, "(own game)") != 3 || len(after) != len(results) {
			t.Errorf("the club's results have become\n%s", after)
		}
	})
}

func TestTheReportHasLevelsAndCoversATerm(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach := memberWith(t, url)
		ada, ben := coach.pupil("21"), coach.pupil("22")
		// Levels 1, 1, 2 and 2, over Monday, Wednesday, Friday and the Sunday of the next week.
		for _, days := range []time.Duration{2, 2, 9, 2} {
			ada.solve(ada.ask("drill mate"))
			ben.miss(ben.ask("drill tactics theme:skewer level:4"))
			ada.solve(coach.ask(fmt.Sprintf("challenge queen a1 board:%d", coach.clock.Now().Day())))
			coach.wait(days * 24 * time.Hour)
		}
		ada.in("2").solve(ada.in("2").ask("drill fork"))
		report := coach.ask("club report since:4 jan")
		expect(t, report, "Report since Monday 4 January 2027", "user22: tactics, 0 of 4 right, at level 4", "Moved up: user21 (mate to level 3)", "skewer 0/4")
		if file := string(report.File.Content); !strings.Contains(file, ",level,moved_up,") || !strings.Contains(file, ",1.5,mate to level 3,") {
			t.Errorf("the file is\n%s", file)
		}
		pupil := coach.tap(report, "user21")
		expect(t, pupil, "4 of 4 at the first try, at level 1.5")
		if want := "From 4 Jan: 6 of 6, at level 1.3. From 11 Jan: 2 of 2, at level 2."; !strings.HasSuffix(pupil.Picture.Alt, want) ||
			len(pupil.Picture.Encode()) == 0 {
			t.Errorf("the chart says %q", pupil.Picture.Alt)
		}
		for since, points := range map[string]string{"1 dec": "8", "4 jan": "8", "5 jan": "6", "8 jan": "4", "9 jan": "2", "2027-01-17": "2"} {
			expect(t, ben.ask("leaderboard since:"+since), "user21: "+points+" points")
		}
		expect(t, ben.ask("leaderboard since:yesterday"), "Nobody has scored")
		for _, command := range []string{"leaderboard", "club report"} {
			coach.refused(command+" since:2027-02-01", "still to come")
			coach.refused(command+" since:4 jan period:all", "only one of the two")
		}
	})
}

func TestEachOfFourGroupsIsReportedInFull(t *testing.T) {
	coach := newMember(t)
	var wants []string
	for group := range 4 {
		coach.ask(fmt.Sprintf("club pupils role:7%d add:2%[1]d", group))
		coach.ask(fmt.Sprintf("club homework mate 1 role:7%d", group))
		wants = append(wants, fmt.Sprintf("Not started: user2%d\n", group))
	}
	expect(t, coach.ask("club report"), wants...)
}

func TestOneLateFinisherBringsNoHomeworkBackForOthers(t *testing.T) {
	coach := newMember(t)
	post := coach.ask("club homework mate 1")
	coach.wait(14 * 24 * time.Hour)
	expect(t, coach.pupil("22").ask("homework"), "It was due")
	coach.wait(14 * 24 * time.Hour)
	coach.pupil("21").work(post, 1, member.solve)
	expect(t, coach.pupil("22").ask("homework"), "No homework")
}

func TestARaceCanBeForOneGroup(t *testing.T) {
	coach := newMember(t)
	ada, live := coach.pupil("21"), coach.race("tactics theme:skewer role:@Juniors")
	expect(t, live, "For <@&71>", "Tactics: skewer")
	ada.refused(ada.line(live, "Play"), "is for <@&71>")
	ada.origin.Roles = []string{"71"}
	expect(t, ada.tap(live, "Play"), "with a skewer")
}
