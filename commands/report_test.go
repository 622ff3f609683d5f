package commands_test

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/storetest"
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
	storetest.Each(t, func(t *testing.T, database string) {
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
	storetest.Each(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		coach.Wait(14 * time.Hour) // 02:00 on Tuesday
		ada := coach.Pupil("21")
		for range 5 {
			ada.Miss(ada.Ask("drill mate"))
		}
		coach.Ask("club daily timezone:los angeles")
		for _, period := range []string{"", " period:week", " period:month", " period:all"} {
			ct.Expect(t, coach.Ask("club report"+period), "user21: mate, 0 of 5 right")
		}
		if weeks := ada.Ask("stats weeks:true").Picture.Alt; !strings.Contains(weeks, "From 4 Jan: 0 of 5") {
			t.Error(weeks)
		}
	})
}

func TestCommandsSentTogetherKeepToTheLimitOfHomework(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		processes := []ct.Member{ct.MemberOn(t, database), ct.MemberOn(t, database)}
		var set atomic.Int64
		var all sync.WaitGroup
		for n := range 2 * maxOpenHomework {
			all.Go(func() {
				if _, err := processes[n%2].Try("club homework mate 1"); err == nil {
					set.Add(1)
				} else if !strings.Contains(err.Error(), "limit of 20") {
					t.Error(err)
				}
			})
		}
		all.Wait()
		if set.Load() != maxOpenHomework {
			t.Errorf("%d were set", set.Load())
		}
	})
}
