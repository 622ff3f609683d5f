package position_test

import (
	"strings"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/position"
	"boardsight/commands/internal/wiring"
	"boardsight/internal/chess/outcome"
	"boardsight/internal/explain"
	"boardsight/internal/testkit/sitetest"
	"boardsight/internal/testkit/slow"
)

func TestGamesNamesTheFaultThatRecursInReviewedGames(t *testing.T) {
	slow.Test(t)
	ended := time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)
	lichess := sitetest.Lichess(t)
	lichess.SetPlayer("Careless",
		sitetest.Game{Opponent: "Secret1", AsBlack: true, Moves: "e4 e5 Nf3 Qg5 Nxg5", Result: "1-0", Ended: ended},
		// Here it is the opponent who gives the queen away.
		sitetest.Game{Opponent: "Secret2", Moves: "e4 e5 Nf3 Qh4 Nxh4", Result: "1-0", Ended: ended},
		sitetest.Game{Opponent: "Secret3", Moves: "e4 Nf6 Qh5 Nxh5", Result: "0-1", Ended: ended},
	)
	coach := ct.MemberWith(t, wiring.Config{DatabaseURL: ct.SQLite(t), LichessURL: lichess.URL})
	ada := coach.Pupil("21")
	menu := ada.Ask("games account:lichess.org/@/Careless").Menus[0]
	for reviewed, choice := range menu.Choices {
		if body := ada.Ask("games").Body.English(); strings.Contains(body, "reviewed") {
			t.Errorf("after %d reviews: %s", reviewed, body)
		}
		ada.Ask(menu.Line + choice.Value)
	}
	list := ada.Ask("games")
	ct.Expect(t, list, "In 2 of the 3 games that I have reviewed", "You left a piece or a pawn where it could be captured.")
	ct.Expect(t, ada.Tap(list, "Practise that"), "In danger")
	if body := coach.Ask("games account:lichess.org/@/Careless").Body.English(); strings.Contains(body, "reviewed") {
		t.Errorf("another member with the same account reads: %s", body)
	}
}

func TestEveryHabitHasWordsAndSomethingToPractise(t *testing.T) {
	m := ct.NewMember(t)
	for habit := outcome.HangsPieces; habit <= outcome.NeglectsOpening; habit++ {
		if explain.Habit(habit).IsZero() || len(m.Ask(position.PracticeFor[habit]).Buttons) == 0 {
			t.Errorf("habit %d has no words, or leads nowhere", habit)
		}
	}
}
