package endtoend

import (
	"os/exec"
	"strings"
	"testing"

	"boardsight/internal/testkit/sitetest"
)

func TestAProfileLinkShowsTheNewestGameWithoutNames(t *testing.T) {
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
