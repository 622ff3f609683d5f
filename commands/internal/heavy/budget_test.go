package heavy_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/effort"
	"boardsight/internal/markup"
	"boardsight/internal/testkit/slow"
)

// nearlySpent runs a line with only a few steps left in its budget.
func nearlySpent(t *testing.T, m ct.Member, left int, line string) (chat.Reply, error) {
	return tryIn(heavy.Within(t.Context(), left), m, line)
}

func TestARequestHasABudgetWithNoSetting(t *testing.T) {
	// At the command's first checkpoint, the test spends a whole budget. The command must then give up.
	claimed := false
	ctx := effort.Watch(t.Context(), func(ctx context.Context, _ int) error {
		if claimed {
			return nil
		}
		claimed = true
		return effort.Spend(ctx, heavy.Budget)
	})
	if _, err := tryIn(ctx, ct.MemberOn(t, ct.NoDatabase), "worksheet mate 1"); !errors.Is(err, heavy.ErrOverBudget) {
		t.Errorf("got %v", err)
	}
}

func TestPastItsBudgetARequestSaysHowFarItGot(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberWithLichess(t, database)
		game := randomGame(1, 200)
		for line, want := range map[string]string{
			"worksheet win 120 from:" + game:       "for `win` when I stopped",
			"club homework tactics 9 from:" + game: "Ask for fewer puzzles",
			"king a1 1000,1000 board:1000":         "more work than I can do",
		} {
			_, err := nearlySpent(t, coach, 900_000, line)
			if e := chat.Explain(err); e.Cause != chat.GaveUp || !strings.Contains(e.Message.English(), want) {
				t.Errorf("%s: got %v", markup.Clip(line, 50), err)
			}
		}

		posed, err := nearlySpent(t, coach, 1_000_000, "drill tactics from:"+lichessRows(30))
		if err != nil {
			t.Fatal(err)
		}
		ct.Expect(t, *posed.Aside, "I read 30 puzzles", "I had no time to check the solutions from puzzle 9 on.")

		// A pupil's homework must go on even when the budget runs out.
		ada := coach.Pupil("21")
		ada.Ask(ct.PupilsAccount)
		posed, err = nearlySpent(t, ada, 50_000, ada.Line(coach.Ask("club homework tactics 1 from:own"), "Start"))
		if err != nil {
			t.Fatal(err)
		}
		ct.Expect(t, posed, "Not your game")
	})
}
