package contest_test

import (
	"fmt"
	"strings"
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
		const order = "#1 user22: 2 points\n#1 user23: 2 points\n#1 user21"
		ct.Expect(t, coach.Ask("leaderboard last-week"), "Nobody scored then")
		coach.Wait(7 * 24 * time.Hour)
		ct.Expect(t, coach.Ask("leaderboard period:last week"), "week from 4 January", order)
		coach.Wait(28 * 24 * time.Hour)
		ct.Expect(t, coach.Ask("leaderboard period:last-month"), "January 2027", order)
	})
}

func TestOnlyTheAskerSeesWhatTheirPointsWereFor(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		ada, post := coach.Pupil("21"), coach.Ask("challenge queen d4")
		ada.Solve(ada.Ask("daily"))
		ada.Solve(ada.Tap(post, "Hint"))
		ada.Work(coach.Ask("club homework count 3"), 3, ct.Member.Solve)
		ada.In("2").Solve(ada.In("2").Ask("daily"))
		for n := range 10 {
			coach.Pupil(fmt.Sprint(30 + n)).Solve(post)
		}
		last := coach.Pupil("22")
		last.Solve(last.Tap(post, "Hint"))

		for _, line := range []string{"leaderboard", "leaderboard all", "leaderboard since:1 jan"} {
			board := ada.Ask(line)
			ct.Expect(t, board, "#1 user21: 5 points\n")
			ct.Expect(t, *board.Aside, "You are #1, with 5 points", "2 points for 1 daily puzzle\n1 point for 1 challenge\n2 points for finishing 1 homework")
			ct.Expect(t, last.Ask(line), "#12 user22: 1 point")
			board = coach.Pupil("23").Ask(line)
			if ct.Expect(t, *board.Aside, "no points"); strings.Contains(ct.Words(board), "user23") {
				t.Error("the club is told who has no points")
			}
		}
		coach.Wait(7 * 24 * time.Hour)
		ada.Solve(ada.Ask("daily"))
		if own := ct.Words(*ada.Ask("leaderboard").Aside); strings.Contains(own, "for finishing") || !strings.Contains(own, "2 points for 1 daily") {
			t.Errorf("in the next week:%s", own)
		}
	})
}
