package position_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/sitetest"
)

func TestNobodyElseCanOpenAMembersGamesOrPuzzles(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberWithLichess(t, database)
		ada := coach.Pupil("21")
		menu := ada.Ask(ct.PupilsAccount).Menus[0]
		review := ada.Ask(menu.Line + menu.Choices[0].Value)
		board := ada.TapAll(review, "Show me", "See the game")
		game, start := ada.Tap(board, "More"), ada.Tap(board, "First")
		variation, drill := ada.Tap(start, "Play a move"), ada.Ask("drill captures from:own")
		coach.Ask(ct.PupilsAccount)
		for _, m := range []ct.Member{coach, coach.In("")} {
			for _, line := range []string{ada.Line(review, "Show me"), ada.Line(game, "Flip"), ada.Line(start, "Play a move"), ada.Line(variation, "Back to the game"), variation.AnswerLine} {
				m.Refused(line, "no longer have that question")
			}
			m.Refused(ada.Line(drill, "Show solution"), "no longer have that puzzle")
		}
		coach.Refused(ada.Line(game, "Post it, without names"), "no longer have that question")
		coach.Refused("club show "+strings.TrimPrefix(drill.AnswerLine, "answer "), "no longer have that puzzle")
		coach.Refused("worksheet captures 1 from:OWN", "whoever is solving")
	})
}

func TestOnlyAnAccountThatExistsReplacesTheOldOne(t *testing.T) {
	ada := ct.MemberWithLichess(t, ct.SQLite(t))
	menu := ada.Ask(ct.PupilsAccount).Menus[0]
	game := menu.Line + menu.Choices[0].Value
	for account, want := range map[string]string{
		"lichess.org/@/nobody_here": "no such player", "Some Pupil": "not a link to a profile", "Some_Pupil": "Choose the site",
		"chess.com/member/x1": "turned Chess.com",
	} {
		ada.Refused("games account:"+account, want)
	}
	ada.Ask(ct.PupilsAccount)
	ada.Ask(game)
	ct.Expect(t, ada.Ask("games account:lichess.org/@/"+sitetest.Newcomer), "No games yet", "I will remember")
	ada.Refused(game, "no longer have")
	ada.Refused("games", "no games on Lichess")
}

func TestWhatRacesTheDeletionOfAnAccountIsNotKept(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberWithLichess(t, database)
		for n := range 5 {
			ada := coach.Pupil(fmt.Sprint(21 + n))
			menu := ada.Ask(ct.PupilsAccount).Menus[0]
			var all sync.WaitGroup
			var drill chat.Reply
			all.Go(func() { drill, _ = ada.Try("drill captures from:own") })
			all.Go(func() { _, _ = ada.Try("games") })
			all.Go(func() { _, _ = ada.Try("games account:off") })
			all.Wait()
			ada.Refused(menu.Line+menu.Choices[0].Value, "no longer have")
			if drill.AnswerLine != "" {
				ada.Refused(ada.Line(drill, "Hint"), "no longer have")
			}
		}
	})
}
