package homework_test

import (
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
)

// It is noon UTC on Monday 4 January, which is 23:00 in Sydney.
func TestWaitingHomeworkKeepsItsTimeOnTheClock(t *testing.T) {
	for _, command := range []string{"club setup", "club daily"} {
		ct.EachDatabase(t, func(t *testing.T, url string) {
			coach := ct.MemberOn(t, url)
			ct.Expect(t, coach.Ask("club setup"), "No time zone is set")
			first := coach.Ask("club homework mate 1 start:monday 4pm due:friday title:Week")
			ct.Expect(t, first, "`/club setup` sets one")
			coach.Tap(first, "Set it again")
			open := coach.Ask("club homework mate 1 due:tomorrow 6pm").Aside

			ct.Expect(t, coach.Ask(command+" timezone:sydney"), "Australia/Sydney", "keeps its time on the clock", "`Week`, on Monday 11 January at 16:00", "keeps the deadline")
			ct.Expect(t, coach.Ask("club view "+ct.HomeworkID(coach, first)), "Starts Monday 11 January at 16:00 `Australia/Sydney`", "Due Friday 15 January at 23:59")
			ct.Expect(t, coach.Ask("club view "+ct.HomeworkID(coach, *open)), "Due Wednesday 6 January at 05:00")
			ct.Expect(t, coach.Tap(first, "Set it again"), "already set", "Starts Monday 18 January at 16:00")
			ct.Expect(t, coach.Ask("club setup"), "23:00 on Monday 4 January")
		})
	}
}

func TestHomeworkWhoseTimeTheNewZoneHasPassedStartsNow(t *testing.T) {
	coach := ct.NewMember(t)
	coach.Ask("club homework mate 1 start:today 4pm due:today 6pm title:Tonight")
	ct.Expect(t, coach.Ask("club setup timezone:sydney"), "`Tonight` has already come there, so it starts now")
	coach.Wait(time.Minute)
	ct.Expect(t, coach.Pupil("21").Ask("homework"), "`Tonight`", "Due Tuesday 5 January at 01:00")
}
