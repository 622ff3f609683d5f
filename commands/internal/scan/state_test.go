package scan

import (
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/chess/diagram"
	"boardsight/internal/chess/diagram/sight"
	"boardsight/internal/store"
	"boardsight/solver"
)

func TestAButtonKeepsTheWarningsOfItsReading(t *testing.T) {
	for want, reading := range map[string]diagram.Reading{
		"Check every square.":       {Faint: true},
		"I read the largest board.": {Choice: diagram.LargestBoard},
		"I read the first board.":   {Choice: diagram.FirstBoard},
	} {
		tapped, ok := readState(strings.TrimPrefix(state{Reading: reading}.line(), "scanned "), "")
		if body := tapped.check().Body.English(); !ok || !strings.Contains(body, want) {
			t.Errorf("after a tap, %q is missing from %q", want, body)
		}
	}
}

func TestTheLargestStateFitsAButtonAndIsReadBack(t *testing.T) {
	largest := state{Reading: diagram.Reading{Faint: true, Choice: diagram.FirstBoard}, then: store.IDFor("drill mate")}
	for place := range largest.Seen {
		largest.Seen[place] = sight.Pieces[len(sight.Pieces)-1]
	}
	for _, flag := range largest.flags() {
		*flag = true
	}
	largest.Passed = solver.Square{File: 8, Rank: 3}
	if line := largest.fix("h8").Menus[0].Line; len(line) > chat.MaxButtonLine {
		t.Errorf("%q is too long for a button", line)
	}
	if read, ok := readState(strings.Fields(largest.line())[1], largest.then); !ok || read != largest {
		t.Errorf("wrote %+v, but read %+v", largest, read)
	}
}
