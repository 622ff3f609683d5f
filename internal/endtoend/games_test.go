package endtoend

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"boardsight/commands"
	"boardsight/internal/database"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/sitetest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

// newSeasonWithSites has a player whose two games can be told from any others by their moves.
func newSeasonWithSites(t *testing.T, url string) *season {
	lichess, chessCom := sitetest.Lichess(t), sitetest.ChessCom(t)
	sunday := time.Date(2027, 3, 21, 20, 0, 0, 0, time.UTC)
	for _, site := range []*sitetest.Server{lichess, chessCom} {
		site.SetPlayer("Hidden_Pupil",
			sitetest.Game{Opponent: "SecretRival", AsBlack: true, Moves: "e4 e5 Bc4 Na6 Qh5 Nf6 Qxf7#", Result: "1-0", Ended: sunday},
			sitetest.Game{Opponent: "SecretFriend", Moves: "Nh3 d5 Nf4 e5 Nxd5", Result: "1-0", Ended: sunday.AddDate(0, 0, -1)},
		)
	}
	return newSeasonWith(t, commands.Config{DatabaseURL: url, LichessURL: lichess.URL, ChessComURL: chessCom.URL}, dt.Options{})
}

// stored returns the bytes of a copy of the database, and for SQLite those of the file itself too.
func (s *season) stored() (content []byte) {
	path := filepath.Join(s.t.TempDir(), "copy.db")
	from, to := database.New(s.config.DatabaseURL), database.New(path)
	_, err := from.CopyTo(s.t.Context(), to)
	check(s.t, err)
	check(s.t, to.Close())
	for _, file := range []string{path, s.config.DatabaseURL, s.config.DatabaseURL + "-wal"} {
		more, _ := os.ReadFile(file) // a PostgreSQL URL is no file
		content = append(content, more...)
	}
	return bytes.ToLower(content)
}

func (s *season) expectStored(want bool, texts ...string) {
	s.t.Helper()
	content := s.stored()
	for _, text := range texts {
		if bytes.Contains(content, []byte(strings.ToLower(text))) != want {
			s.t.Errorf("whether %q is stored is not %v", text, want)
		}
	}
}

const lostGame = "Lost as Black against SecretRival, Sun 21 Mar"

func TestAnAccountAndItsGamesBelongToTheMember(t *testing.T) {
	slow.Test(t)
	for name, c := range map[string]struct {
		link   string
		delete func(dt.Client) dt.Answer
	}{
		"Lichess, turned off":  {"https://lichess.org/@/Hidden_Pupil/all", func(m dt.Client) dt.Answer { return m.Command("games", dt.With("account", "off")) }},
		"Chess.com, forgotten": {"chess.com/member/Hidden_Pupil", func(m dt.Client) dt.Answer { return m.Tap(m.Command("forget").Message, "Delete it all") }},
	} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, url string) {
				s := newSeasonWithSites(t, url)
				coach, ada := s.member("10", "1", true), s.member("11", "1", false)
				expect(t, ada.Command("games").Message, "I do not know your account")
				expect(t, ada.Command("games", dt.With("account", c.link)).Message, "I will remember")
				s.restart()
				list := ada.Command("games")
				game := ada.Choose(list.Message, lostGame)
				expect(t, game.Message, "Lost as Black against", "Find a better move")
				if !list.Private || !game.Private || !strings.Contains(game.Files[0].Alt, "Black's side") {
					t.Errorf("it is public, or not from her side: %s", game.Files[0].Alt)
				}
				before := ada.Tap(ada.Tap(game.Message, "Show me").Message, "See the game")
				own := ada.Fill(ada.Tap(ada.Tap(before.Message, "Forward").Message, "Play a move").Message, "Type", "Qxe5+")
				expect(t, own.Message, "4. Qxe5+")

				drill := ada.Command("drill", dt.With("kind", "mate"), dt.With("from", "own"))
				expect(t, drill.Message, "no coach sees it")
				expect(t, ada.Fill(drill.Message, "Type", "Qxh7").Message, "Not quite")
				again := ada.Command("drill", dt.With("kind", "mistakes"))
				expect(t, again.Message, "You missed this one", "no coach sees it")
				ada.Tap(again.Message, "Show solution")
				expect(t, coach.Command("club results").Message, "No results yet")
				refute(t, coach.Command("club report").Message, "mate")

				coach.Tap(coach.Command("club erase").Message, "Delete it all")
				s.expectStored(true, "hidden_pupil", "Na6", "Nh3", "h5e5")
				s.expectStored(false, "Secret")
				c.delete(ada)
				coach.Command("drill", dt.With("kind", "count")) // an empty database cannot be copied
				s.expectStored(false, "hidden_pupil", "Na6", "Nh3", "h5e5", "r1bqkb1r")
				expect(t, ada.Command("drill", dt.With("kind", "mate"), dt.With("from", "own")).Message, "I do not know your account")
			})
		})
	}
}

func TestOneGameCanBePostedWithoutNames(t *testing.T) {
	slow.Test(t)
	s := newSeasonWithSites(t, storetest.SQLite(t))
	coach, ada := s.member("10", "1", true), s.member("11", "1", false)
	game := ada.Choose(ada.Command("games", dt.With("account", "lichess.org/@/hidden_pupil")).Message, lostGame)
	for _, label := range []string{"Show me", "See the game", "More"} {
		game = ada.Tap(game.Message, label)
	}
	post := ada.Tap(game.Message, "Post it, without names")
	expect(t, post.Message, "<@11> has posted a game. They had Black.")
	if text := strings.ToLower(post.Text()); post.Private || strings.Contains(text, "secret") || strings.Contains(text, "hidden") {
		t.Errorf("it is private, or has a name:\n%s", post.Text())
	}
	ada.Command("games", dt.With("account", "off"))
	expect(t, coach.Tap(post.Message, "Back").Message, "After 2... Na6")
	s.expectStored(false, "Nh3")
}

func TestAProfileLinkGivesThePlayersGamesFromTheirSide(t *testing.T) {
	slow.Test(t)
	s := newSeasonWithSites(t, storetest.SQLite(t))
	ada := s.member("11", "1", false)
	for _, link := range []string{"lichess.org/@/HIDDEN_pupil/all", "https://www.chess.com/member/Hidden_Pupil"} {
		newest := ada.Command("position", dt.With("of", link))
		expect(t, newest.Message, "Checkmate: White wins", "game 1 of 2")
		older := ada.Choose(newest.Message, "Game 2: 1. Nh3 d5 2. Nf4 e5 3. Nxd5 (3 moves), 1-0")
		if !strings.Contains(newest.Files[0].Alt, "Black's side") || !strings.Contains(older.Files[0].Alt, "White's side") {
			t.Errorf("the boards are %s and %s", newest.Files[0].Alt, older.Files[0].Alt)
		}
	}
	s.expectStored(false, "Secret", "hidden_pupil")
}

func TestAFileStandsForFrom(t *testing.T) {
	slow.Test(t)
	s := newSeason(t, storetest.SQLite(t))
	coach := s.member("10", "1", true)
	games := "\ufeff[White \"Secret\"]\r\n\r\n1. e4 e5 2. Ke3 *\r\n\r\n[White \"Secret\"]\r\n\r\n1. e4 e5 2. Lc4 Sc6 3. Dh5 Sf6 4. Dxf7# 1-0\r\n"
	file := dt.With("file", dt.Upload{Name: "club night.pgn", Content: []byte(games)})
	posed := coach.Command("drill", dt.With("kind", "mate"), file)
	expect(t, posed.Message, "I left out game 1", "2. Ke3", "German")
	expect(t, coach.Tap(coach.Fill(posed.Message, "Type", "Qxf7").Message, "Next").Message, "Mate in one")
	expect(t, coach.Command("worksheet", dt.With("task", "mate 1"), file).Message, "Worksheet of 1 puzzle", "I left out game 1")
	coach.Command("club homework", dt.With("task", "mate 1"), file)
	expect(t, s.discord.State().Posts[0], "Your coach chose these")
	expect(t, coach.Command("drill", dt.With("kind", "mate"), dt.With("from", "e4"), file).Message, "only one of the two")
	expect(t, coach.Command("drill", dt.With("kind", "pins"), file).Message, "**file**", "no `pins` puzzle")

	foreign := dt.Start(t, dt.Options{})
	for want, upload := range map[string]dt.Upload{
		"past the limit":  {Name: "big.pgn", Content: bytes.Repeat([]byte(" "), 4<<20+1), ClaimedSize: 10},
		"could not fetch": {Name: "a.pgn", Content: []byte("e4"), Host: foreign},
	} {
		expect(t, coach.Command("drill", dt.With("kind", "mate"), dt.With("file", upload)).Message, want)
	}
	s.expectStored(false, "Secret")
}

func TestTheMenuOfALongFileReachesEveryGame(t *testing.T) {
	slow.Test(t)
	const games, unreadable = 60, 24
	var file strings.Builder
	for n := 1; n <= games; n++ {
		fmt.Fprintf(&file, "[Round \"%d\"]\n\n1. e4 %s 0-1\n\n", n, map[bool]string{true: "e4", false: "e5"}[n == unreadable])
	}
	s := newSeason(t, storetest.SQLite(t))
	ada := s.member("11", "1", false)
	shown := ada.Answer(s.discord.OnMessage(ada.Member, "Show position", dt.Posted{Files: []dt.Upload{{Name: "a.pgn", Content: []byte(file.String())}}}))
	expect(t, shown.Message, "game 1 of 60", "I left out game 24. `1... e4` is illegal")
	for _, step := range [][2]string{
		{"More games…", "game 25 of 60"}, {"More games…", "game 47 of 60"}, {"Game 60: 1. e4 e5 (1 move), 0-1", "game 60 of 60"},
		{"Earlier games…", "game 46 of 60"}, {"Earlier games…", "game 23 of 60"},
	} {
		shown = ada.Choose(shown.Message, step[0])
		expect(t, shown.Message, step[1])
	}
}

func TestAPastedPuzzleOpensOnItsDiagramAndTakesMovesInPrivate(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		coach, ada := s.member("10", "1", true), s.member("11", "1", false)
		board := coach.Command("position", dt.With("of", `[FEN "6nb/5Ppk/7p/7P/8/8/8/K7 w - - 0 1"] 1. f8=N# 1-0`))
		expect(t, board.Message, "White to move", "Before the first move")
		for _, m := range []dt.Client{coach, ada} {
			own := m.Tap(board.Message, "Play a move")
			if !own.Private || own.ID == board.ID {
				t.Error("it changed the public board")
			}
			own = m.Tap(m.Tap(own.Message, "♙f7").Message, "f8=♕")
			expect(t, own.Message, "Black to move", "**1. f8=Q**")
			s.restart()
			expect(t, m.Fill(own.Message, "Type", "Kg6").Message, "`Kg6` is not allowed")
			own = m.Fill(own.Message, "Type", "nf6")
			expect(t, own.Message, "1. f8=Q Nf6")
			own = m.Tap(m.Tap(own.Message, "Undo").Message, "Undo")
			own = m.Fill(own.Message, "Type", "f8N")
			expect(t, own.Message, "Checkmate: White wins")
			back := m.Tap(own.Message, "Back to the game")
			if expect(t, back.Message, "Before the first move"); !back.Private {
				t.Error("it went back in public")
			}
		}
	})
}

func TestAQueenWithManyMovesGetsAMenu(t *testing.T) {
	slow.Test(t)
	ada := newSeason(t, storetest.SQLite(t)).member("11", "1", false)
	own := ada.Tap(ada.Command("position", dt.With("of", "8/7k/8/8/3Q4/8/K7/8 w")).Message, "Play a move")
	expect(t, ada.Choose(ada.Tap(own.Message, "♕d4").Message, "h8").Message, "1. Qh8+")
}
