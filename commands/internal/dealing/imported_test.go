package dealing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/dealing"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	lt "boardsight/internal/testkit/lichesstest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

// twoMates can be solved with either rook, though its line has only one.
var twoMates = lt.Row{
	ID: "aB3xZ", FEN: "6k1/5ppp/7q/8/8/8/r7/1R1R2K1 b - - 0 30", Moves: "a2a3 b1b8", Rating: 1350, Popularity: 90, Themes: "mate rookEndgame",
}

func TestAnImportedPuzzleIsDealtAsWrittenAndCredited(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		const credit = "From Lichess, rated 1350: https://lichess.org/training/aB3xZ"
		coach := ct.MemberOn(t, database)
		lt.Import(t, ct.MemberOn(t, database).Store, []lt.Row{twoMates})
		for i, mate := range []string{"Rb8", "Rd8"} {
			pupil := coach.Pupil(fmt.Sprint(21 + i))
			posed := pupil.Ask("drill tactics")
			if p := pupil.Puzzle(posed); p.FEN() != "6k1/5ppp/7q/8/8/r7/8/1R1R2K1 w - - 1 31" || p.Level != 3 {
				t.Errorf("got %s at level %d", p.FEN(), p.Level)
			}
			for _, unsolved := range []chat.Reply{posed, pupil.Answer(posed, "Kf1"), pupil.Tap(posed, "Hint")} {
				if strings.Contains(ct.Words(unsolved), "aB3xZ") {
					t.Errorf("the link gives the solution away:%s", ct.Words(unsolved))
				}
			}
			ct.Expect(t, pupil.Answer(posed, mate), "Correct", credit)
		}
		ada := coach.Pupil("23")
		ct.Expect(t, ada.GiveUp(ada.Ask("drill tactics ahead:1")), "Rook ending", credit)
		ct.Expect(t, coach.Ask("club report member:23"), "rook ending 0/1")

		// The bank has the moves before a puzzle, and a mistake outlives its import.
		if p := coach.Puzzle(coach.Ask("drill tactics ahead:2")); p.LichessID != "" {
			t.Errorf("got %s", p.LichessID)
		}
		coach.Refused("drill tactics theme:rook-ending ahead:2", "only one move before it")
		lt.Import(t, coach.Store, lt.Rows(1, "fork"))
		ct.Expect(t, ada.Solve(ada.Ask("drill mistakes")), credit)
	})
}

func TestAThemeIsOfferedOnceItIsImported(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	lines := []string{"drill tactics theme:Hanging pieces", "club race tactics theme:hanging", "club homework hanging pieces 2", "worksheet 2 hanging pieces"}
	offers := func() (places []bool) {
		for _, typo := range []string{"drill tactics theme:nonsense", "worksheet nonsense 5"} {
			_, err := coach.Try(typo)
			if !strings.Contains(err.Error(), "`skewer`") || strings.Contains(err.Error(), "rook") {
				t.Errorf("%s: %v", typo, err)
			}
			places = append(places, strings.Contains(err.Error(), "`hanging"))
		}
		return append(places, slices.Contains(coach.App.Suggest("drill", "theme", ""), "hanging"),
			slices.Contains(coach.App.Suggest("club homework", "task", "han"), "hanging piece"))
	}
	if places := offers(); slices.Contains(places, true) {
		t.Errorf("before the import: %v", places)
	}
	for _, line := range lines {
		coach.Refused(line, "`boardsight import")
	}
	lt.Import(t, coach.Store, lt.Rows(8, "hangingPiece"))
	if places := offers(); slices.Contains(places, false) {
		t.Errorf("after the import: %v", places)
	}
	for _, line := range lines {
		ct.Expect(t, coach.Ask(line), "Tactics: hanging piece")
	}
	coach.Refused("worksheet rook endings 5", "whole file")
	coach.Refused("worksheet hanging 20", "no more new puzzles")
	if p := coach.Puzzle(coach.Ask("drill tactics theme:fork")); p.LichessID != "" || p.Theme != "fork" {
		t.Errorf("the bank has the forks, but got %s, %s", p.LichessID, p.Theme)
	}

	// A homework goes on if the next import lacks its theme.
	post, ada := coach.Ask("club homework hanging 1"), coach.Pupil("21")
	lt.Import(t, coach.Store, []lt.Row{twoMates})
	if p := ada.Puzzle(ada.Tap(post, "Start")); p.LichessID != twoMates.ID || p.NamedTheme != "" {
		t.Errorf("got %s, named %s", p.LichessID, p.NamedTheme)
	}
}

func TestLevelsFollowTheRatingsAndCarryOver(t *testing.T) {
	slow.Test(t)
	ada, rows := ct.NewMember(t), lt.Rows(5, "fork")
	for range 2 {
		ada.Solve(ada.Ask("drill tactics"))
	}
	for i, rating := range []int{600, 1150, 1450, 1750, 2200} {
		rows[i].Rating = rating
	}
	lt.Import(t, ada.Store, rows)
	for _, c := range []struct {
		line          string
		rating, level int
	}{{"drill tactics", 1150, 2}, {"drill tactics level:5", 2200, 5}, {"drill tactics level:5", 1750, 4}, {"drill tactics level:1", 600, 1}} {
		if p := ada.Puzzle(ada.Ask(c.line)); p.LichessRating != c.rating || p.Level != c.level {
			t.Errorf("%s: got %d at level %d", c.line, p.LichessRating, p.Level)
		}
	}
}

func TestAPupilMeetsNoPuzzleTwice(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		// Each has two themes, and there are only enough if every one is dealt.
		ada, rows, met := coach.Pupil("21"), lt.Rows(dealing.NoRepeatWithin+14, "quietMove pin"), make(map[string]bool)
		meet := func(m ct.Member, posed chat.Reply) chat.Reply {
			t.Helper()
			id := m.Puzzle(posed).LichessID
			if id == "" || met[id] {
				t.Fatalf("puzzle %d is %q", len(met)+1, id)
			}
			met[id] = true
			m.Wait(time.Second)
			return posed
		}
		giveUp := func(m ct.Member, posed chat.Reply) chat.Reply { return m.GiveUp(meet(m, posed)) }
		lt.Import(t, coach.Store, rows)
		ada.Work(coach.Ask("club homework tactics 2 same:true"), 2, giveUp)
		for range dealing.NoRepeatWithin + 2 {
			meet(ada.In(""), ada.In("").Ask("drill tactics"))
		}
		lt.Import(t, coach.Store, rows)
		ada.Work(coach.Ask("club homework quiet moves 2"), 2, giveUp)
		ada.Work(coach.Ask("club homework tactics pin 2 same:true"), 2, giveUp)
		meet(ada, ada.Tap(coach.Race("tactics"), "Play"))
		for deal.DailySpec(coach.Clock.Now(), 0).Kind != kinds.Tactics {
			coach.Wait(24 * time.Hour)
		}
		meet(ada, ada.Ask("daily"))
		for range 4 {
			meet(ada.In("2"), ada.In("2").Ask("rush tactics"))
		}

		ada.Refused("drill tactics theme:quiet", "no more new puzzles")
		if p := ada.Puzzle(ada.Ask("drill tactics")); p.LichessID != "" {
			t.Errorf("with none left, got %s", p.LichessID)
		}
		ada.Ask("forget confirm:true")
		ada.Ask("drill tactics theme:quiet")
	})
}

func TestAWorksheetNeedsNoDatabase(t *testing.T) {
	slow.Test(t)
	database := ct.SQLite(t)
	if _, err := storetest.Connect(t, database).Exec(`DROP TABLE imports`); err != nil {
		t.Fatal(err)
	}
	coach := ct.MemberOn(t, database)
	ct.Expect(t, coach.Ask("worksheet skewer 2"), "skewer")
	if _, err := coach.Try("worksheet hanging 2"); chat.Explain(err).Cause != chat.Unavailable {
		t.Errorf("got %v", err)
	}
}
