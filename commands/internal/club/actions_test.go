package club_test

import (
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chess/terms"
	"boardsight/internal/say/msg"
	"boardsight/internal/testkit/slow"
)

func TestTheReportLeadsWithTheClassAndEndsInAnAction(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	var pins []string
	for n, user := range []string{"21", "22", "23"} {
		if report := coach.Ask("club report"); slices.Contains(ct.Labels(report), "Teach this") {
			t.Errorf("%d answers were enough to tell:%s", 3*n, ct.Words(report))
		}
		pupil := coach.Pupil(user)
		for range 3 {
			posed := pupil.Ask("drill tactics theme:" + string(terms.PinTheme) + " level:2")
			pins = append(pins, pupil.Puzzle(posed).Main.Numbered(1))
			pupil.GiveUp(posed)
			pupil.Solve(pupil.Ask("drill checks"))
		}
	}
	coach.Pupil("24").GiveUp(coach.Pupil("24").Ask("drill tactics theme:fork"))
	report := coach.Ask("club report")
	if body := report.Body.English(); !strings.HasPrefix(body, "**Hardest for the class**\nTactics: pin, 0 of 9 right\nIn all") || strings.Contains(body, "user24") {
		t.Errorf("the report is:\n%s", body)
	}

	board := coach.Tap(report, "Teach this")
	for chapter := range 5 {
		board = coach.Ask(board.Menus[0].Line + board.Menus[0].Choices[chapter].Value)
		board = coach.Tap(board, "Next")
		if !slices.ContainsFunc(pins, func(move string) bool { return strings.Contains(board.Body.English(), move) }) {
			t.Errorf("none of %q is on the board:%s", pins, ct.Words(board))
		}
	}

	prepared := coach.Tap(report, "Set this")
	ct.Expect(t, coach.Pupil("21").Ask("homework"), "No homework")
	if p := coach.Pupil("21").Puzzle(coach.Pupil("21").Tap(coach.Tap(prepared, "Post it"), "Start")); p.Theme != terms.PinTheme {
		t.Errorf("the homework deals %s", p.Summary)
	}
}

func TestAPuzzleWithWallsIsTaughtAsAChallenge(t *testing.T) {
	coach := ct.NewMember(t)
	for range 8 {
		coach.Pupil("21").Miss(coach.Pupil("21").Ask("drill count"))
	}
	ct.Expect(t, coach.Tap(coach.Ask("club report"), "Teach this"), "Try this one together")
}

func TestBackFromAPreparedHomeworkLeadsToTheSamePeriod(t *testing.T) {
	coach := ct.NewMember(t)
	for range 8 {
		coach.Pupil("21").Miss(coach.Pupil("21").Ask("drill count"))
	}
	for _, period := range []string{"", "period:month", "since:7 sep"} {
		report := coach.Ask("club report " + period)
		ct.Expect(t, coach.TapAll(report, "Set this", msg.ClubReportBackToReport().English()), report.Title.English())
	}
}

func TestAPupilsPageShowsWhatTheyPlayedHere(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberWithLichess(t, database)
		ada := coach.Pupil("21")
		ada.Answer(ada.Answer(ada.Ask("drill tactics from:"+ct.Skewer), "Rh8"), "Kf1")
		ada.Solve(ada.Ask("learn rook go:on"))
		ada.In("2").Solve(ada.In("2").Ask("learn pins go:on"))
		ada.In("2").Miss(ada.In("2").Ask("drill mate"))
		ada.Ask(ct.PupilsAccount)
		ada.Miss(ada.Ask("drill captures from:own"))
		post := coach.Ask("challenge mate fen:7k/8/6K1/8/8/8/8/R7 w")
		coach.Wait(1e9)
		ada.Answer(post, "a1a7")

		page := coach.Ask("club report member:21")
		ct.Expect(t, page, "stage 2 of 23, The rook")
		open := coach.Tap(page, "What they missed")
		ct.Expect(t, open, "1 of 2", "user21 played Ra7", "still being played")
		if slices.Contains(ct.Labels(open), "Teach on the board") {
			t.Error("an open challenge is offered to the class")
		}
		ct.Expect(t, coach.Tap(open, "Forward"), "user21 played 1. Rh8 Rxa7 2. Kf1")
		for _, want := range []string{",gave_up,moves\r\n", ",a1a7,no,no,0,no,Ra7\r\n", ",1. Rh8 Rxa7 2. Kf1\r\n"} {
			if file := string(coach.Ask("club results").File.Content); !strings.Contains(file, want) {
				t.Errorf("%q is not in:\n%s", want, file)
			}
		}
	})
}
