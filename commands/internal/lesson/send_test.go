package lesson_test

import (
	"slices"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

const teach = "Teach on the board"

func TestAPositionAndAReviewJoinTheLessonThatIsUnderWay(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	open(coach)
	board := coach.TapAll(coach.Ask("position "+ct.ScholarsMate+" move:3"), "More", teach)
	ct.Expect(t, board, "3. Qh5")
	refute(t, board, "Nf6", "Qxf7")
	ct.Expect(t, coach.Tap(board, `1. "The ladder"`), "Shut him in.")

	board = coach.TapAll(coach.Ask("position "+ct.ScholarsMate+" show:mistakes"), "Show me", teach)
	ct.Expect(t, board, "3. Qh5")
	board = coach.Tap(board, "Next")
	ct.Expect(t, board, "3... Nf6")
	refute(t, coach.Tap(board, "Variation"), "3... Nf6")

	coach.Wait(4 * time.Hour)
	if later := coach.Tap(coach.Ask("position 7k/8/6K1/8/8/8/8/R7 w"), teach); later.Menus != nil {
		t.Error("it joined a lesson of hours ago")
	}
}

func TestWhatIsPrivateOrStillPlayedStaysOffTheBoard(t *testing.T) {
	slow.Test(t)
	coach := ct.MemberWithLichess(t, ct.SQLite(t))
	const fen = "7k/8/6K1/8/8/8/8/R7 w"
	position := coach.Ask("position " + fen)
	coach.Pupil("21").Refused(coach.Line(position, teach), "coach")
	post := coach.Ask("challenge mate fen:" + fen)
	coach.Refused(coach.Line(position, teach), "still being played")
	coach.Refused("club puzzle "+coach.Puzzle(post).ID, "still being played")
	coach.Tap(post, "Close")
	ct.Expect(t, coach.Tap(coach.Ask("club puzzle "+coach.Puzzle(post).ID), "Next"), "1. Ra8#")

	menu := coach.Ask(ct.PupilsAccount).Menus[0]
	own := coach.TapAll(coach.Ask(menu.Line+menu.Choices[0].Value), "Show me", "See the game", "More")
	if slices.Contains(ct.Labels(own), teach) {
		t.Error("a game of the coach's account is offered to the class")
	}
	coach.Refused("club send "+coach.Line(own, "Flip"), "private")
	coach.Refused("club puzzle "+coach.Puzzle(coach.Ask("drill captures from:own")).ID, "cannot show it")
}

func TestAFinishedHomeworkGoesOnTheBoard(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	card := *coach.Posted("club homework tactics same:true from:" + ct.Skewer).Aside
	if slices.Contains(ct.Labels(coach.Tap(card, "Preview")), teach) {
		t.Error("it is offered before it is due")
	}
	coach.Wait(9 * 24 * time.Hour)
	board := coach.TapAll(card, "Preview", teach)
	refute(t, board, "Rh8")
	ct.Expect(t, coach.TapAll(board, "Next", "Next", "Next"), "2. Rh7+")
}

func TestLessonsAndVotesAreDeleted(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach, db := ct.MemberOn(t, database), storetest.Connect(t, database)
		ask := func() (board chat.Reply) {
			board = coach.Tap(open(coach), "Ask the class")
			vote(coach.Pupil("21"), board, "Ra7")
			vote(coach.Pupil("22"), board, "Rb7")
			return board
		}
		expectRows := func(after string, lessons, votes int) {
			t.Helper()
			var got [2]int
			if err := db.QueryRow(`SELECT (SELECT COUNT(*) FROM lessons), (SELECT COUNT(*) FROM votes)`).Scan(&got[0], &got[1]); err != nil || got != [2]int{lessons, votes} {
				t.Errorf("after %s, the lessons and votes number %v (%v)", after, got, err)
			}
		}
		board := ask()
		coach.Pupil("21").Ask("forget confirm:true")
		expectRows("a pupil's /forget", 1, 1)
		coach.Ask("forget confirm:true")
		expectRows("the coach's /forget", 0, 0)
		coach.Refused(coach.Line(board, "Vote"), "no longer have that lesson")

		ask()
		coach.Ask("club erase confirm:true")
		expectRows("/club erase", 0, 0)

		coach.Tap(ask(), "Cancel")
		expectRows("a vote was cancelled", 1, 0)
		ask()
		coach.Wait(40 * 24 * time.Hour)
		for _, user := range []string{"11", "21", "22"} {
			coach.As(user).Ask("daily")
		}
		if _, err := coach.Store.Expire(t.Context(), coach.Clock.Now(), coach.Clock.Now().AddDate(0, 0, -30)); err != nil {
			t.Fatal(err)
		}
		expectRows("expiry", 0, 0)
	})
}

func TestAPuzzleOnTheBoardIsAskedInTheClubsLanguage(t *testing.T) {
	coach := ct.NewMember(t)
	post := coach.Ask("challenge mate fen:7k/8/6K1/8/8/8/8/R7 w")
	coach.Tap(post, "Close")
	line := "club puzzle " + coach.Puzzle(post).ID
	want := coach.Ask(line).Body.English()
	coach.Origin.Language, _ = say.Find("de")
	if got := coach.Ask(line).Body.English(); got != want {
		t.Errorf("an English club reads %q, want %q", got, want)
	}
}
