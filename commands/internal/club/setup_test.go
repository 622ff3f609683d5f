package club_test

import (
	"testing"

	ct "boardsight/commands/internal/commandtest"
)

func TestSettingTheZoneLeavesTheDailyPostAsItWas(t *testing.T) {
	coach := ct.NewMember(t)
	coach.Ask("club setup timezone:sydney")
	ct.Expect(t, coach.Ask("club daily"), "No daily post is set")
	ct.Expect(t, coach.Ask("club daily time:7pm level:2"), "is on", "<#5> at 19:00 `Australia/Sydney`")
	ct.Expect(t, coach.Ask("club setup timezone:london"), "stays at 19:00")
	ct.Expect(t, coach.Ask("club daily"), "is on", "19:00 `Europe/London`", "level 2")
	coach.Refused("club setup timezone:atlantis", "timezone")
}
