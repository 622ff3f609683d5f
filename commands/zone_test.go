package commands

import (
	"testing"
	"time"

	"boardsight/internal/testkit/storetest"
)

// It is noon UTC on Monday 4 January, which is 23:00 in Sydney.
func TestWaitingHomeworkKeepsItsTimeOnTheClock(t *testing.T) {
	for _, command := range []string{"club setup", "club daily"} {
		storetest.Each(t, func(t *testing.T, url string) {
			coach := memberWith(t, url)
			expect(t, coach.ask("club setup"), "No time zone is set")
			first := coach.ask("club homework mate 1 start:monday 4pm due:friday title:Week")
			expect(t, first, "`/club setup` sets one")
			coach.tap(first, "Set it again")
			open := coach.ask("club homework mate 1 due:tomorrow 6pm").Aside

			expect(t, coach.ask(command+" timezone:sydney"), "Australia/Sydney", "keeps its time on the clock", "`Week`, on Monday 11 January at 16:00", "keeps the deadline")
			expect(t, coach.ask("club view "+idOf(coach, first)), "Starts Monday 11 January at 16:00 `Australia/Sydney`", "Due Friday 15 January at 23:59")
			expect(t, coach.ask("club view "+idOf(coach, *open)), "Due Wednesday 6 January at 05:00")
			expect(t, coach.tap(first, "Set it again"), "already set", "Starts Monday 18 January at 16:00")
			expect(t, coach.ask("club setup"), "23:00 on Monday 4 January")
		})
	}
}

func TestHomeworkWhoseTimeTheNewZoneHasPassedStartsNow(t *testing.T) {
	coach := newMember(t)
	coach.ask("club homework mate 1 start:today 4pm due:today 11:02pm title:Tonight")
	expect(t, coach.ask("club setup timezone:sydney"), "`Tonight` has already come there, so it starts now")
	coach.wait(time.Minute)
	expect(t, coach.pupil("21").ask("homework"), "`Tonight`", "Due Tuesday 5 January at 06:02")
}

func TestSettingTheZoneLeavesTheDailyPostAsItWas(t *testing.T) {
	coach := newMember(t)
	coach.ask("club setup timezone:sydney")
	expect(t, coach.ask("club daily"), "No daily post is set")
	expect(t, coach.ask("club daily time:7pm level:2"), "is on", "<#5> at 19:00 `Australia/Sydney`")
	expect(t, coach.ask("club setup timezone:london"), "stays at 19:00")
	expect(t, coach.ask("club daily"), "is on", "19:00 `Europe/London`", "level 2")
	coach.refused("club setup timezone:atlantis", "timezone")
}
