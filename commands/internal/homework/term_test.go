package homework_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/testkit/slow"
)

func TestHomeworkThatWaitsIsHiddenAndHasItsOwnLimit(t *testing.T) {
	slow.Test(t)
	const mostWaiting = 250
	coach := ct.NewMember(t)
	ada := coach.Pupil("21")
	card := coach.Ask("club homework mate 1 start:11 jan due:friday title:Later")
	ct.Expect(t, card, "Starts Monday 11 January at 09:00", "Due Friday 15 January at 23:59", "Pupils see nothing")
	ct.Expect(t, ada.Ask("homework"), "No homework")
	ada.Refused("start "+ct.HomeworkID(coach, card), "not started yet")
	if text := ct.Words(coach.Ask("club report period:month")); strings.Contains(text, "Later") {
		t.Errorf("the report has it already:%s", text)
	}
	for line, want := range map[string]string{
		"start:today 9am": "has passed", "start:3/4": "ambiguous", "start:1 feb due:2027-01-20": "not after the start", "start:tonight": "needs a time",
		"ping:true": "mentions the homework's `role`", "ping:true role:@everyone": "mentions the homework's `role`", "member:21 role:71": "only one of the two",
		"same:true from:own": "leave one of the two out", "start monday": "needs a colon",
	} {
		coach.Refused("club homework mate 1 "+line, want)
	}
	for range maxOpenHomework {
		coach.Ask("club homework mate 1")
	}
	for range mostWaiting - 1 {
		coach.Ask("club homework mate 1 start:1 june")
	}
	coach.Refused("club homework mate 1 start:1 june", "limit of 250")
	listed := 0
	for page := range 14 {
		listed += len(coach.Ask(fmt.Sprint("club homework list page:", page)).Menus[0].Choices)
	}
	if listed != maxOpenHomework+mostWaiting {
		t.Errorf("the pages list %d", listed)
	}
	coach.Wait(8 * 24 * time.Hour)
	ct.Expect(t, ada.Ask("homework"), "1. `Later`\n0 of 1 done. Due Friday 15 January")
}

func TestACoachPreviewsMovesAndRepeatsAHomework(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach := ct.MemberOn(t, url)
		ada := coach.Pupil("21")
		post := coach.Ask("club homework mate 1, skewer 1 due:tomorrow title:Mates")
		card := ct.FirstHomework(coach)
		preview := coach.Tap(card, "Preview")
		ct.Expect(t, preview, "Preview, 1 of 2: Mate in one", "Answer", "This is a sample")
		ct.Expect(t, coach.Tap(preview, "Forward"), "2 of 2: Tactics: skewer")
		move := coach.Line(card, "Move the due date")
		for _, b := range slices.Concat(ct.Buttons(card), ct.Buttons(preview), ct.Buttons(coach.Ask("club homework list"))) {
			if _, err := ada.Try(b.Line); err == nil {
				t.Errorf("a pupil may use %s", b.Line)
			}
			if _, err := coach.In("2").Try(b.Line); err == nil && b.Label.English() != "All homework" {
				t.Errorf("another server's coach may use %s", b.Line)
			}
		}

		coach.Wait(3 * 24 * time.Hour)
		coach.Refused(move, "has passed", chat.Field{Name: "due", Value: "today 9am"})
		ct.Expect(t, coach.Ask(move, chat.Field{Name: "due", Value: "saturday 6pm"}), "has moved", "Saturday 9 January at 18:00")
		ct.Expect(t, ada.Work(post, 2, ct.Member.Solve), "finished! You earn 2 points")

		again := coach.Tap(card, "Set it again")
		ct.Expect(t, again, "another week", "Starts Monday 11 January at 12:00", "Due Saturday 16 January at 18:00")
		ct.Expect(t, coach.Tap(card, "Set it again"), "already set")
		ct.Expect(t, coach.Tap(again, "Set it again"), "Starts Monday 18 January")
		coach.Tap(coach.Tap(again, "Cancel it"), "Cancel the homework")
		ct.Expect(t, coach.Tap(again, "Preview"), "`Mates` is cancelled")
		ct.Expect(t, coach.Tap(card, "Set it again"), "another week", "Starts Monday 11 January")
		coach.Ask(move, chat.Field{Name: "due", Value: "friday 6pm"})
		ct.Expect(t, coach.Tap(card, "Set it again"), "already set", "Starts Monday 11 January")
		// Go to an hour before week two is due. Repeating week one now means week three, which is already set.
		coach.Wait(8*24*time.Hour + 5*time.Hour)
		ct.Expect(t, coach.Tap(card, "Set it again"), "already set", "Starts Monday 18 January")
	})
}

func TestHomeworkForOnePupilIsTheirsAlone(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach := ct.MemberOn(t, url)
		ada, ben := coach.Pupil("21"), coach.Pupil("22")
		ben.Solve(ben.Ask("drill mate"))
		card := coach.Ask("club homework checks 2 member:21 ahead:2 blindfold:true title:Extra")
		ct.Expect(t, card, "For user21", "2 × Checks, 2 half-moves ahead, blindfold", "no post")
		ben.Refused("start "+ct.HomeworkID(coach, card), "somebody else")
		ct.Expect(t, ben.Ask("homework"), "No homework")
		ct.Expect(t, coach.Ask("club report"), "`Extra` for user21", "Not started: user21\nFinished: 0 of 1")

		posed := ada.Tap(ada.Ask("homework"), "Start")
		if ct.Expect(t, posed, "in your head"); posed.Picture != nil {
			t.Error("the board is shown")
		}
		ada.Solve(posed)
		ct.Expect(t, ada.Ask("homework"), "1 of 2 done")
		ada.Solve(ada.Tap(ada.Ask("homework"), "Continue"))
		ct.Expect(t, ada.Ask("homework"), "Finished")
		ada.Ask("forget confirm:true")
		ct.Expect(t, coach.Ask("club homework list"), "No homework is open")
	})
}

func TestACoachsOwnPositionsCanBeSeenAhead(t *testing.T) {
	coach := ct.NewMember(t)
	ada := coach.Pupil("21")
	posed := ada.Tap(coach.Posted("club homework mate 1 ahead:2 from:"+ct.ScholarsMate), "Start")
	ct.Expect(t, posed, "Play 3. Qh5 Nf6 in your head")
	ada.Miss(posed)
	if ct.OffersToShow(coach.Ask("club report")) {
		t.Error("it is offered while it is still being played")
	}
	ct.Expect(t, ada.Answer(posed, "Qxf7"), "Correct!")
}

func TestSharedPuzzlesAreTheSameAndEachIsReported(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach := ct.MemberOn(t, url)
		ada, ben := coach.Pupil("21"), coach.Pupil("22")
		post := coach.Ask("club homework tactics 1, mate 2 same:true due:tomorrow")
		previewed := coach.Tap(coach.Tap(*post.Aside, "Preview"), "Forward")
		first := ada.Tap(post, "Start")
		ben.Refused(ada.Line(first, "Show solution"), "not reached")
		second := ada.Tap(ada.Solve(first), "Next")
		if ben.Tap(post, "Start").AnswerLine != first.AnswerLine || !bytes.Equal(second.Picture.Encode(say.English), previewed.Picture.Encode(say.English)) {
			t.Error("the pupils' puzzles differ, or are not those of the preview")
		}
		ben.Refused(ada.Line(second, "Hint"), "not reached")
		ada.Work(post, 2, ct.Member.Solve)
		ben.Work(post, 1, ct.Member.Solve)
		ben.Work(post, 1, ct.Member.GiveUp)
		coach.Work(post, 3, ct.Member.GiveUp)
		ada.Ask("forget confirm:true")
		ada.Work(post, 3, ct.Member.Solve)

		coach.Wait(48 * time.Hour)
		report := coach.Ask("club report")
		ct.Expect(t, report, "Right with no help: #1 2/2, #2 1/2, #3 1/1")
		hardest := coach.Tap(coach.Tap(report, "Go through the shared puzzles"), "Forward")
		ct.Expect(t, hardest, "1 of 2 pupils had it right")
		ct.Expect(t, coach.Tap(hardest, "Post as a challenge"), "Try this one together")
	})
}

func TestHomeworkFromEachPupilsGamesHidesThePositions(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach := ct.MemberWithLichess(t, url)
		ada, ben := coach.Pupil("21"), coach.Pupil("22")
		ada.Ask(ct.PupilsAccount)
		post := coach.Ask("club homework tactics 3 from:own due:tomorrow")
		ct.Expect(t, coach.Tap(*post.Aside, "Preview"), "from their own games")
		ct.Expect(t, ben.Tap(post, "Start"), "Not your game: /games needs your account")

		own := ada.Tap(post, "Start")
		ct.Expect(t, own, "3... Nf6 was a mistake", "Coaches see only results")
		for _, line := range []string{"solution ", "club show "} {
			coach.Refused(line+ada.Puzzle(own).ID, "no longer have that puzzle")
		}
		ada.Answer(own, "a6")
		second := ada.Tap(ada.Solve(own), "Next")
		ct.Expect(t, second, "Qg5 was a mistake. Find the best reply")
		last := ada.Tap(ada.Solve(second), "Next")
		ct.Expect(t, last, "Not your game: I found no more")
		ct.Expect(t, ada.Solve(last), "2 points")

		coach.Wait(48 * time.Hour)
		report, results := coach.Ask("club report"), string(coach.Ask("club results").File.Content)
		ct.Expect(t, report, "Finished: 1 of 2")
		ct.Expect(t, coach.Tap(report, "user21"), "Tactics, weakest first")
		if ct.OffersToShow(report) || strings.Count(results, ",,1,(own game),") != 2 || strings.Contains(results, "was a mistake") {
			t.Errorf("the coach can see a position:\n%s", results)
		}
		ct.Expect(t, ada.Ask("drill mistakes"), "3... Nf6 was a mistake", "no coach sees it")
		if slices.ContainsFunc(ct.Buttons(coach.Tap(report, "user21")), func(b chat.Button) bool { return b.Label.English() == "Where they go wrong" }) {
			t.Error("the coach can see a square")
		}

		ada.Ask("games account:off")
		ct.Expect(t, ada.Ask("drill mistakes"), "No mistakes")
		ct.Expect(t, ben.Ask("leaderboard since:4 jan"), "user21: 2 points")
		ada.Refused(ada.Line(own, "Show solution"), "no longer have that puzzle")
		if after := string(coach.Ask("club results").File.Content); strings.Count(after, "(own game)") != 3 || len(after) != len(results) {
			t.Errorf("the club's results have become\n%s", after)
		}
	})
}

func TestOneLateFinisherBringsNoHomeworkBackForOthers(t *testing.T) {
	coach := ct.NewMember(t)
	post := coach.Ask("club homework mate 1")
	coach.Wait(14 * 24 * time.Hour)
	ct.Expect(t, coach.Pupil("22").Ask("homework"), "It was due")
	coach.Wait(14 * 24 * time.Hour)
	coach.Pupil("21").Work(post, 1, ct.Member.Solve)
	ct.Expect(t, coach.Pupil("22").Ask("homework"), "No homework")
}
