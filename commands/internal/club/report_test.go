package club_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// homeworkColumns returns the headers of a report's file that name a homework.
func homeworkColumns(t *testing.T, report chat.Reply, name string) []string {
	t.Helper()
	header, err := csv.NewReader(bytes.NewReader(report.File.Content)).Read()
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(header, func(column string) bool { return !strings.Contains(column, name) })
}

func TestTheReportHasAYearOfHomeworkEachUnderItsOwnName(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		const weeks, title = 30, "Forks; 2 pins"
		coach := ct.MemberOn(t, database)
		coach.Pupil("21").Solve(coach.Pupil("21").Ask("drill mate"))
		for range weeks {
			for _, role := range []string{"71", "72"} {
				coach.Ask("club homework mate 1 due:friday role:"+role, chat.Field{Name: "title", Value: title})
			}
			coach.Wait(7 * 24 * time.Hour)
		}
		perHomework := len(homeworkColumns(t, coach.Ask("club report period:last-week role:71"), title))
		for line, want := range map[string]int{"club report period:all": 2 * weeks, "club report period:all role:71": weeks} {
			columns := homeworkColumns(t, coach.Ask(line), title)
			slices.Sort(columns)
			if distinct := len(slices.Compact(columns)); perHomework == 0 || distinct != want*perHomework {
				t.Errorf("%s: %d distinct columns, want %d homeworks of %d", line, distinct, want, perHomework)
			}
		}
	})
}

func TestMovingTheClubWestLosesNoAnswers(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		coach.Wait(14 * time.Hour) // It is now 02:00 on Tuesday.
		ada := coach.Pupil("21")
		for range 5 {
			ada.Miss(ada.Ask("drill mate"))
		}
		coach.Ask("club daily timezone:los angeles")
		for _, period := range []string{"", " period:week", " period:month", " period:all"} {
			ct.Expect(t, coach.Ask("club report"+period), "user21: mate, 0 of 5 right")
		}
		if weeks := ada.Ask("stats weeks:true").Picture.Alt; !strings.Contains(weeks.English(), "From 4 Jan: 0 of 5") {
			t.Error(weeks.English())
		}
	})
}

func TestTheReportLeadsWithWhatHasFallenDueAndLeavesCoachesOut(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	ada, ben := coach.Pupil("21"), coach.Pupil("22")
	old := coach.Ask("club homework 1 mate, 1 pins, 1 checks, 1 win due:thursday title:Old")
	ada.Work(old, 4, func(m ct.Member, posed chat.Reply) chat.Reply { return m.Solve(m.Miss(posed)) })
	for range 4 {
		ben.Miss(ben.Ask("drill fork"))
		ben.Solve(ben.Ask("drill count"))
		coach.GiveUp(coach.Ask("drill pins"))
	}
	coach.Wait(5 * 24 * time.Hour)
	for range 3 {
		coach.Ask("club homework mate 1 due:monday title:New")
	}
	report := coach.Ask("club report")
	ct.Expect(
		t,
		report,
		"\nStruggling\nuser21: several kinds, 0 of 4 right, at level 1\nuser22: fork, 0 of 4 right, at level 1\n\nHomework `Old`, was due Thu 7 Jan\nNot started: user22\nFinished: 1 of 2\n",
		"`New`, due Mon 11 Jan. Finished: 0 of 2",
		"In all, 2 pupils",
	)
	ct.Expect(t, coach.Pupil("23").Solve(coach.TapAll(report, ct.MostMissed, "Post as a challenge")), "No points: some have seen it")

	coach.Wait(9 * 24 * time.Hour)
	ben.Work(old, 4, ct.Member.Solve)
	ct.Expect(t, coach.Ask("club report"), "Late: user22")
	if text := ct.Words(coach.Ask("club report period:last-week")); !strings.Contains(text, "`New`") {
		t.Errorf("last week's homework is missing:%s", text)
	}
}

func TestTheReportHasLevelsAndCoversATerm(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach := ct.MemberOn(t, url)
		ada, ben := coach.Pupil("21"), coach.Pupil("22")
		// Ada plays on Monday, Wednesday, Friday and the Sunday of the next week, at levels 1, 1, 2 and 2.
		for _, days := range []time.Duration{2, 2, 9, 2} {
			ada.Solve(ada.Ask("drill mate"))
			ben.Miss(ben.Ask("drill tactics theme:skewer level:4"))
			ada.Solve(coach.Ask(fmt.Sprintf("challenge queen a1 board:%d", coach.Clock.Now().Day())))
			coach.Wait(days * 24 * time.Hour)
		}
		ada.In("2").Solve(ada.In("2").Ask("drill fork"))
		report := coach.Ask("club report since:4 jan")
		ct.Expect(t, report, "Report since Monday 4 January 2027", "user22: tactics, 0 of 4 right, at level 4", "Moved up: user21 (mate to level 3)")
		ct.Expect(t, coach.Tap(report, "user22"), "skewer 0/4")
		if file := string(report.File.Content); !strings.Contains(file, ",level,moved_up,") || !strings.Contains(file, ",1.5,mate to level 3,") {
			t.Errorf("the file is\n%s", file)
		}
		pupil := coach.Tap(report, "user21")
		ct.Expect(t, pupil, "4 of 4 at the first try, at level 1.5")
		if want := "From 4 Jan: 6 of 6, at level 1.3. From 11 Jan: 2 of 2, at level 2."; !strings.HasSuffix(pupil.Picture.Alt.English(), want) ||
			len(pupil.Picture.Encode(say.English)) == 0 {
			t.Errorf("the chart says %q", pupil.Picture.Alt.English())
		}
		for since, points := range map[string]string{"1 dec": "8", "4 jan": "8", "5 jan": "6", "8 jan": "4", "9 jan": "2", "2027-01-17": "2"} {
			ct.Expect(t, ben.Ask("leaderboard since:"+since), "user21: "+points+" points")
		}
		ct.Expect(t, ben.Ask("leaderboard since:yesterday"), "Nobody has scored")
		for _, command := range []string{"leaderboard", "club report"} {
			coach.Refused(command+" since:2027-02-01", "still to come")
			coach.Refused(command+" since:4 jan period:all", "but not both")
		}
	})
}

func TestEachOfFourGroupsIsReportedInFull(t *testing.T) {
	coach := ct.NewMember(t)
	var wants []string
	for group := range 4 {
		coach.Ask(fmt.Sprintf("club pupils role:7%d add:2%[1]d", group))
		coach.Ask(fmt.Sprintf("club homework mate 1 role:7%d", group))
		wants = append(wants, fmt.Sprintf("Not started: user2%d\n", group))
	}
	ct.Expect(t, coach.Ask("club report"), wants...)
}
