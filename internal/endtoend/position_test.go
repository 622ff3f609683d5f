package endtoend

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"boardsight/commands"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/sitetest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

const pupilsGame = `[Event "Club night"] [White "Secretname"] 1. e4 e5 2. Nf3 Qh4 {Secretcomment} 3. Bc4 Nc6 4. Nxh4 Nf6 5. Qf3 Nd4 6. Qb3 Nxe4 7. Bxf7+ *`

func TestALessonFromAPupilsGame(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeasonWith(t, commands.Config{DatabaseURL: url, LichessURL: sitetest.Lichess(t).URL}, dt.Options{})
		coach, ada := s.member("10", "1", true), s.member("11", "1", false)
		shown := coach.Command("position", dt.With("of", pupilsGame+" move:2..."))
		expect(t, shown.Message, "White to move", "After 2... Qh4")

		s.restart()
		copied := ada.Choose(shown.Message, "What can be won")
		expect(t, copied.Message, "**Nxh4** captures the queen on h4")
		if !copied.Private {
			t.Error("a pupil's choice changed the coach's board")
		}
		next := coach.Tap(shown.Message, "Forward")
		expect(t, next.Message, "After 3. Bc4")
		first := coach.Tap(coach.Tap(coach.Tap(next.Message, "First").Message, "Forward").Message, "Back")
		expect(t, first.Message, "Before the first move")
		end := coach.Tap(first.Message, "Last")
		expect(t, end.Message, "Black to move, in check")

		review := coach.Tap(coach.Tap(end.Message, "Where did it go wrong?").Message, "Summary")
		expect(t, review.Message, "**3. Bc4** misses", "Nxh4", "my small engine")
		asked := coach.Choose(review.Message, "3. Bc4 misses 3. Nxh4")
		expect(t, asked.Message, "Find a better move", "White played 3. Bc4")
		told := coach.Tap(asked.Message, "Show me")
		expect(t, told.Message, "**3. Bc4** misses", "Nxh4")
		jumped := coach.Tap(coach.Tap(told.Message, "See the game").Message, "More")
		link := ""
		for _, button := range jumped.Buttons {
			link += button.URL
		}
		if review.ID != shown.ID || !strings.Contains(link, "lichess.org/analysis/standard/rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/") {
			t.Errorf("it is on another message, or links to %s", link)
		}
		for _, file := range []string{url, url + "-wal"} {
			if content, _ := os.ReadFile(file); bytes.Contains(content, []byte("Secret")) {
				t.Errorf("a name or a comment is in %s", file)
			}
		}
	})
}

func TestShowPositionOnAMessage(t *testing.T) {
	slow.Test(t)
	s := newSeasonWith(t, commands.Config{DatabaseURL: storetest.SQLite(t), LichessURL: sitetest.Lichess(t).URL}, dt.Options{})
	ada := s.member("11", "1", false)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(pupilsGame + "\r\n\r\n" + pupilsGame))
	check(t, err)
	// Another Discord stands in for a host that is not Discord's.
	foreign := dt.Start(t, dt.Options{})
	tooLong := bytes.Repeat([]byte(" "), 4<<20+1)
	for want, posted := range map[string]dt.Posted{
		"After 2. Qh5":           {Text: "is this bad? ```\n1. e4 e5 2. Qh5\n``` I lost"},
		"Black to move":          {Text: "black to move here 4k3/8/8/8/8/8/8/R3K3 help"},
		"Checkmate":              {Text: "gg <https://lichess.org/finished/black>!", Forwarded: true},
		"in progress":            {Text: "quick, https://lichess.org/stillOn1"},
		"**Share**":              {Text: "https://www.chess.com/game/live/1"},
		"`2. Ke3` is illegal":    {Text: "1. e4 e5 2. Ke3"},
		"no chess":               {Text: "see you at 7.30", Files: []dt.Upload{{Name: "cat.png", Content: []byte("e4 e5")}}},
		"game 1 of 2":            {Text: "here", Files: []dt.Upload{{Name: "Games.PGN", Content: wide}}},
		"After 1... d5":          {Files: []dt.Upload{{Name: "message.txt", Content: []byte("from today:\n1. d4 d5")}}},
		"`big.pgn` is past":      {Files: []dt.Upload{{Name: "big.pgn", Content: tooLong}}},
		"`modest.pgn` is past":   {Files: []dt.Upload{{Name: "modest.pgn", Content: tooLong, ClaimedSize: 10}}},
		"could not fetch `a.pgn": {Files: []dt.Upload{{Name: "a.pgn", Content: []byte("e4"), Host: foreign}}},
	} {
		expect(t, ada.Answer(s.discord.OnMessage(ada.Member, "Show position", posted)).Message, want)
	}
	if s.discord.State().Downloads != 4 || foreign.State().Downloads > 0 {
		t.Errorf("%d downloads, and %d from elsewhere", s.discord.State().Downloads, foreign.State().Downloads)
	}
}

func TestShowPositionOnAnotherBotsMessage(t *testing.T) {
	s := newSeason(t, storetest.SQLite(t))
	ada := s.member("11", "1", false)
	const fen = "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"
	const text = `{"type":10,"id":3,"content":"**FEN:** ` + "`" + fen + "`" + `"}`
	for place, posted := range map[string]dt.Posted{
		"a field":        {Embeds: `[{"title":"Puzzle","fields":[{"name":"Rating","value":"1500","inline":true},{"name":"FEN","value":"` + fen + `"}]}]`},
		"a field's name": {Embeds: `[{"fields":[{"name":"` + fen + `","value":"Your move"}]}]`},
		"a title":        {Embeds: `[{"title":"` + fen + `"}]`},
		"an author":      {Embeds: `[{"author":{"name":"` + fen + `"}}]`},
		"a footer":       {Embeds: `[{"footer":{"text":"` + fen + `"}}]`},
		"a title's link": {Embeds: `[{"title":"Puzzle","url":"https://lichess.org/analysis/4k3/8/8/8/8/8/8/R3K3_b"}]`},
		"a field behind other chess": {
			Text:   "Set by https://lichess.org/@/Somebody",
			Embeds: `[{"description":"It began 1. e4 e5 2. Nf3","fields":[{"name":"FEN","value":"` + fen + `"}]}]`,
		},
		"a text component":      {Components: `[` + text + `]`},
		"a forwarded component": {Components: `[` + text + `]`, Forwarded: true},
		"a nested component":    {Components: `[{"type":17,"id":1,"components":[{"type":14,"spacing":1},{"type":9,"components":[` + text + `]}]}]`},
		"a link button":         {Components: `[{"type":9,"accessory":{"type":2,"style":5,"url":"https://lichess.org/analysis/4k3/8/8/8/8/8/8/R3K3_b"}}]`},
	} {
		shown := ada.Answer(s.discord.OnMessage(ada.Member, "Show position", posted))
		if got := ada.Choose(shown.Message, "The FEN, to copy").Text(); !strings.Contains(got, fen) {
			t.Errorf("for a FEN in %s, got:\n%s", place, got)
		}
	}
}
