package endtoend

import (
	"testing"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/explain"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func (s *season) speaking(locale, id string, manager bool) dt.Client {
	client := s.member(id, "1", manager)
	client.Locale = locale
	return client
}

func TestAMemberIsAnsweredInTheirLanguage(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		queen := func(member dt.Client) *dt.Message { return member.Command("queen", dt.With("square", "d4")).Message }
		for locale, want := range map[string]string{"de": "Dame", "es-419": "dama", "es-ES": "casillas", "fr": "cases", "pt-BR": "casas", "uk": "ерзь", "ja": "queen"} {
			expect(t, queen(s.speaking(locale, "11", false)), want)
		}
		ada := s.speaking("fr", "12", false)
		expect(t, ada.Command("language", dt.With("language", "de")).Message, "auf Deutsch")
		s.restart()
		expect(t, queen(ada), "Felder")
		expect(t, ada.Command("language", dt.With("language", "auto")).Message, "en français")
		expect(t, queen(ada), "cases")

		expect(t, ada.Command("language", dt.With("language", "pt-BR")).Message, "português")
		expect(t, queen(ada), "casas")

		ada.Command("language", dt.With("language", "en"))
		ada.Tap(ada.Command("forget").Message, "Delete it all")
		expect(t, queen(ada), "cases")
	})
}

func TestTypedMovesAreInTheMembersLettersButAButtonsAreEnglish(t *testing.T) {
	slow.Test(t)
	const rookAndKing = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 "
	s := newSeason(t, t.TempDir()+"/club.db")
	french, english := s.speaking("fr", "11", false), s.speaking("en-GB", "12", false)
	expect(t, french.Command("position", dt.With("of", rookAndKing+"1. Rd1")).Message, "`French letters`")
	expect(t, french.Command("challenge", dt.With("question", "tactics fen:"+rookAndKing+"Rd1")).Message, "`French letters`")
	expect(t, french.Command("position", dt.With("of", "1. e4 e5 2. Re2")).Message, "2. Re2")
	board := english.Command("position", dt.With("of", rookAndKing+"1. Rd1")).Message
	expect(t, french.Tap(board, "More").Message, "1. Td1")
}

func TestPostsForTheClassAreInTheClubsLanguage(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		coach, pupil := s.speaking("en-GB", "10", true), s.speaking("fr", "11", false)
		expect(t, pupil.Command("challenge", dt.With("question", "mate fen:6k1/5ppp/8/8/8/8/8/R5K1 w")).Message, "checkmate")
		expect(t, coach.Command("club setup", dt.With("language", "de")).Message, "Posts and worksheets are in **Deutsch**")

		challenge := pupil.Command("challenge", dt.With("question", "mate fen:6k1/5ppp/8/8/8/8/8/R5K1 w")).Message
		expect(t, challenge, "am Zug")
		expect(t, pupil.Fill(challenge, "Antworten", "Ta8").Message, "**Ta8#** fait mat")
		expect(t, coach.Command("club homework", dt.With("task", "mate 2")).Message, "Hausaufgabe")
		expect(t, coach.Command("club race", dt.With("kind", "checks")).Message, "Rennen")
		board := coach.Command("club lesson").Message
		expect(t, board, "Weiß")
		expect(t, coach.Tap(board, "Klasse fragen").Message, "Stimme")

		coach.Tap(coach.Command("club erase").Message, "Delete it all")
		expect(t, coach.Command("club setup").Message, "**English**")
	})
}

func TestAPictureIsCheckedInPrivateAndThenPostedForTheClass(t *testing.T) {
	slow.Test(t)
	s := newSeason(t, t.TempDir()+"/club.db")
	g, err := pgn.Read("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6")
	check(t, err)
	picture := dt.Upload{Name: "IMG_1.png", Content: explain.Position(explain.Moment{Game: g, Ply: g.Plies()}).Diagram.PNG()}
	coach := s.member("10", "1", true)
	read := coach.Command("club homework", dt.With("task", "mate 1"), dt.With("file", picture))
	if expect(t, read.Message, "Is this right?"); !read.Private {
		t.Error("the board that was read is public")
	}
	expect(t, coach.Tap(read.Message, "Yes, White to move").Message, "Mate in one")
	expect(t, coach.Tap(coach.Command("scan", dt.With("picture", picture)).Message, "Yes, White to move").Message, "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/")
}
