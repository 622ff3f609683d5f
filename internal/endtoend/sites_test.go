package endtoend

import (
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	"boardsight/commands"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/sitetest"
	"boardsight/internal/testkit/storetest"
)

func TestAProfileLinkShowsTheNewestGameWithoutNames(t *testing.T) {
	slow.Test(t)
	settings := []string{nowhere, "LICHESS_URL=" + sitetest.Lichess(t).URL, "CHESSCOM_URL=" + sitetest.ChessCom(t).URL}
	for _, link := range []string{"<https://lichess.org/@/Some_Pupil/all>", "chess.com/member/Some_Pupil"} {
		program := exec.Command("boardsight", "position", link)
		program.Dir, program.Env = t.TempDir(), settings
		out, err := program.CombinedOutput()
		got := strings.ToLower(string(out))
		if err != nil || !strings.Contains(got, "qxf7#") || !strings.Contains(got, "game 1 of 3") || strings.Contains(got, "secret") {
			t.Errorf("%s: got %v:\n%s", link, err, out)
		}
	}
}

func TestAMemberIsToldWhenAMonthOfTheirGamesIsMissing(t *testing.T) {
	slow.Test(t)
	chessCom, sunday := sitetest.ChessCom(t), time.Date(2027, 3, 21, 20, 0, 0, 0, time.UTC)
	chessCom.SetPlayer("Ada",
		sitetest.Game{Opponent: "March", Moves: "e4 e5", Result: "1-0", Ended: sunday},
		sitetest.Game{Opponent: "February", Moves: "d4 d5", Result: "1-0", Ended: sunday.AddDate(0, -1, 0)},
	)
	chessCom.Fail("2027/03", func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"code":0,"message":"An internal error has occurred."}`, http.StatusNotFound)
	})
	s := newSeasonWith(t, commands.Config{DatabaseURL: storetest.SQLite(t), ChessComURL: chessCom.URL}, dt.Options{})
	expect(t, s.member("11", "1", false).Command("games", dt.With("account", "chess.com/member/Ada")).Message, "February", "some may be missing")
}
