package pgn

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/testkit/outsidedata"
	"boardsight/internal/textfile"
)

// asFile returns the text that the commands would get from a file.
func asFile(t *testing.T, content []byte) string {
	t.Helper()
	text, err := io.ReadAll(textfile.Decode(bytes.NewReader(content)))
	if err != nil {
		t.Fatal(err)
	}
	return chat.NormalizeLines(string(text))
}

func TestReportedPastesAreReadOrRefusedByName(t *testing.T) {
	for _, name := range []string{"pasted-games.jsonl", "typed-games.jsonl"} {
		for line := range strings.Lines(outsidedata.Read(t, name)) {
			var c struct {
				Kind, PGN, Placement, Error string
				Base64                      []byte
				Game                        int
				MayRefuse                   bool `json:"may_refuse"`
			}
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			text := asFile(t, append(c.Base64, c.PGN...))
			var g Game
			paste, err := Split(text)
			if err == nil {
				g, err = paste.Game(min(max(c.Game, 1), paste.Games()) - 1)
			}
			switch {
			case err == nil && finalPlacement(g) != c.Placement:
				t.Errorf("%s: %q was read as %s", c.Kind, text, g)
			case err == nil, c.Error != "" && strings.Contains(err.Error(), c.Error):
			case !c.MayRefuse || !isRefusedOnPurpose(err):
				t.Errorf("%s: %q was refused: %v", c.Kind, text, err)
			}
		}
	}
}

func isRefusedOnPurpose(err error) bool {
	text := err.Error()
	return strings.Contains(text, "is a variant") || strings.Contains(text, "is a null move") || strings.Contains(text, "in two ways")
}

func TestEveryExportedGameReachesItsFinalPosition(t *testing.T) {
	var finals map[string][]struct {
		Plies     int
		Placement string
	}
	if err := json.Unmarshal([]byte(outsidedata.Read(t, "games/finals.json")), &finals); err != nil || len(finals) == 0 {
		t.Fatal(err)
	}
	for name, games := range finals {
		paste, err := Split(chat.NormalizeLines(outsidedata.Read(t, "games/"+name)))
		if err != nil || paste.Games() != len(games) {
			t.Fatalf("%s: %d games, %v; want %d", name, paste.Games(), err, len(games))
		}
		for i, want := range games {
			if g, err := paste.Game(i); err != nil || g.Plies() != want.Plies || finalPlacement(g) != want.Placement {
				t.Errorf("%s, game %d: %d half-moves, %v; want %+v", name, i+1, g.Plies(), err, want)
			}
		}
	}
}
