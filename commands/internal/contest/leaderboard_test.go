package contest_test

import (
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
)

func TestPointsCannotBeFarmed(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		ada, friend := coach.Pupil("20"), coach.Pupil("21")
		for n := range 25 {
			want := map[bool]string{true: "2 points", false: "same question"}[n == 0]
			ct.Expect(t, ada.Solve(friend.Ask("challenge queen a1 board:1")), want)
		}
		ct.Expect(t, ada.Solve(coach.Ask("challenge queen d4 obstacles:d8 c5")), "2 points")
		ct.Expect(t, ada.Solve(coach.Ask("challenge queen D4 obstacles:c5,d8,c5 flip:true")), "same question")
		ada.GiveUp(friend.Ask("challenge rook d4"))
		ct.Expect(t, ada.Solve(coach.Ask("challenge rook d4")), "same question")
		ct.Expect(t, friend.Solve(coach.Ask("challenge rook d4")), "same question")

		copied := coach.Ask("challenge bishop d4")
		ada.Miss(friend.Ask("challenge bishop d4"))
		ct.Expect(t, ada.Solve(copied), "same question")
		coach.Wait(time.Second)
		friend.Tap(friend.Ask("challenge bishop d4"), "Close")
		ct.Expect(t, coach.Pupil("22").Solve(copied), "2 points")
		ct.Expect(t, coach.Pupil("23").Solve(coach.Ask("challenge bishop d4")), "same question")

		hinted := friend.Ask("challenge queen a1 board:2")
		ada.Tap(hinted, "Hint")
		ct.Expect(t, ada.Solve(hinted), "1 point")
		ct.Expect(t, ada.Solve(friend.Ask("challenge queen a1 board:3")), "1 point", "at most 4 points a day")
		ct.Expect(t, ada.Solve(friend.Ask("challenge queen a1 board:4")), "at most 4 points a day")
		ct.Expect(t, ada.Solve(coach.Ask("challenge queen a1 board:5")), "2 points")
		ct.Expect(t, ada.Ask("leaderboard"), "user20: 8 points")
		coach.Wait(24 * time.Hour)
		ct.Expect(t, ada.Solve(friend.Ask("challenge queen a1 board:6")), "2 points")
	})
}

func TestAmongEqualsWhoeverGotThereFirstLeads(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		post := coach.Ask("challenge queen d4")
		for _, user := range []string{"22", "23", "21"} {
			coach.Wait(time.Second)
			coach.Pupil(user).Solve(post)
		}
		const order = "#1 user22: 2 points from 1 puzzle\n#1 user23: 2 points from 1 puzzle\n#1 user21"
		ct.Expect(t, coach.Ask("leaderboard last-week"), "Nobody scored then")
		coach.Wait(7 * 24 * time.Hour)
		ct.Expect(t, coach.Ask("leaderboard period:last week"), "week from 4 January", order)
		coach.Wait(28 * 24 * time.Hour)
		ct.Expect(t, coach.Ask("leaderboard period:last-month"), "January 2027", order)
	})
}
