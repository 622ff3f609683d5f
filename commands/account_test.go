package commands

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"boardsight/commands/internal/wiring"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/sitetest"
	"boardsight/internal/testkit/storetest"
)

const pupilsAccount = "games account:lichess.org/@/" + sitetest.Pupil

func memberWithSites(t *testing.T, database string) member {
	lichess := sitetest.Lichess(t)
	lichess.SetPlayer("YourName", sitetest.Game{Moves: "e4 e5", Result: "1-0"}) // as in the examples
	return memberWithConfig(t, wiring.Config{DatabaseURL: database, LichessURL: lichess.URL})
}

func TestNobodyElseCanOpenAMembersGamesOrPuzzles(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		coach := memberWithSites(t, database)
		ada := coach.pupil("21")
		menu := ada.ask(pupilsAccount).Menus[0]
		game := ada.ask(menu.Line + menu.Choices[0].Value)
		start := ada.tap(game, "First")
		variation, drill := ada.tap(start, "Play a move"), ada.ask("drill captures from:own")
		coach.ask(pupilsAccount)
		for _, m := range []member{coach, coach.in("")} {
			for _, line := range []string{ada.line(game, "Flip"), ada.line(start, "Play a move"), ada.line(variation, "Back to the game"), variation.AnswerLine} {
				m.refused(line, "no longer have that question")
			}
			m.refused(ada.line(drill, "Show solution"), "no longer have that puzzle")
		}
		coach.refused(ada.line(game, "Post it, without names"), "no longer have that question")
		coach.refused("club show "+strings.TrimPrefix(drill.AnswerLine, "answer "), "no longer have that puzzle")
		coach.refused("worksheet captures 1 from:OWN", "whoever is solving")
	})
}

func TestOnlyAnAccountThatExistsReplacesTheOldOne(t *testing.T) {
	ada := memberWithSites(t, storetest.SQLite(t))
	menu := ada.ask(pupilsAccount).Menus[0]
	game := menu.Line + menu.Choices[0].Value
	for account, want := range map[string]string{
		"lichess.org/@/nobody_here": "no such player", "Some_Pupil": "not a link to a profile", "chess.com/member/x1": "turned Chess.com",
	} {
		ada.refused("games account:"+account, want)
	}
	ada.ask(pupilsAccount)
	ada.ask(game)
	expect(t, ada.ask("games account:lichess.org/@/"+sitetest.Newcomer), "No games yet", "I will remember")
	ada.refused(game, "no longer have")
	ada.refused("games", "no games on Lichess")
}

func TestWhatRacesTheDeletionOfAnAccountIsNotKept(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		coach := memberWithSites(t, database)
		for n := range 5 {
			ada := coach.pupil(fmt.Sprint(21 + n))
			menu := ada.ask(pupilsAccount).Menus[0]
			var all sync.WaitGroup
			var drill chat.Reply
			all.Go(func() { drill, _ = ada.try("drill captures from:own") })
			all.Go(func() { _, _ = ada.try("games") })
			all.Go(func() { _, _ = ada.try("games account:off") })
			all.Wait()
			ada.refused(menu.Line+menu.Choices[0].Value, "no longer have")
			if drill.AnswerLine != "" {
				ada.refused(ada.line(drill, "Hint"), "no longer have")
			}
		}
	})
}
