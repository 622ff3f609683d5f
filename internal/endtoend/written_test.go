package endtoend

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"boardsight/internal/testkit/outsidedata"
	"boardsight/internal/testkit/slow"
)

func TestReportedFilesOfPuzzlesMeanWhatTheirAuthorsMeant(t *testing.T) {
	slow.Test(t)
	for line := range strings.Lines(outsidedata.Read(t, "written-puzzles.jsonl")) {
		var c struct {
			Kind, Want, Not, Why string
			Lines                []string
			File                 struct {
				Name, Text string
				Base64     []byte
			}
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.Kind, func(t *testing.T) {
			shell := exec.Command("boardsight", "--json", "shell")
			shell.Dir, shell.Env = t.TempDir(), append(os.Environ(), nowhere, "ENGINE=builtin")
			shell.Stdin = strings.NewReader(strings.Join(c.Lines, "\n"))
			if err := os.WriteFile(filepath.Join(shell.Dir, c.File.Name), append(c.File.Base64, c.File.Text...), 0o600); err != nil {
				t.Fatal(err)
			}
			out, err := shell.Output()
			replies := strings.Split(strings.TrimSpace(string(out)), "\n")
			if err != nil || len(replies) != len(c.Lines) {
				t.Fatalf("got %s, %v", out, err)
			}
			last := replies[len(replies)-1]
			if !regexp.MustCompile(c.Want).MatchString(last) || c.Not != "" && regexp.MustCompile(c.Not).MatchString(last) {
				t.Errorf("%s\nwant %s and not %q, got %s", c.Why, c.Want, c.Not, out)
			}
		})
	}
}

func TestNoFileShowsGarbledText(t *testing.T) {
	slow.Test(t)
	const puzzle = `[FEN "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"] `
	// The first accent comes after 8 KB.
	late := strings.Repeat("\n", 8000)
	shown, unshown := `[Round "1"]`+late+puzzle+"{Weiß zieht.} 1. Ra7 *", `[White "Weiß"]`+puzzle+"{Go.} 1. Ra7 *"
	for _, c := range []struct {
		text  string
		saved encoding.Encoding
		want  string
	}{
		{shown, unicode.UTF8, "Weiß zieht."},
		{shown, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "Weiß zieht."},
		{shown, charmap.Windows1252, "pick the encoding UTF-8"},
		{unshown, charmap.Windows1252, "Go."},
	} {
		drill := exec.Command("boardsight", "--json", "drill", "tactics", "file:p.pgn")
		drill.Dir, drill.Env = t.TempDir(), append(os.Environ(), nowhere, "ENGINE=builtin")
		content, err := c.saved.NewEncoder().Bytes([]byte(c.text))
		if err = cmp.Or(err, os.WriteFile(filepath.Join(drill.Dir, "p.pgn"), content, 0o600)); err != nil {
			t.Fatal(err)
		}
		if out, err := drill.CombinedOutput(); !strings.Contains(string(out), c.want) || strings.Contains(string(out), "\ufffd") {
			t.Errorf("in %v: got %s, %v; want %q", c.saved, out, err, c.want)
		}
	}
}
