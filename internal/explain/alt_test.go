package explain_test

import (
	"strings"
	"testing"

	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

func TestAltTextEndsTheTitleWithOneMark(t *testing.T) {
	for title, want := range map[string]string{"Fork": "Fork. Look.", "Correct!": "Correct! Look.", "Is this right?": "Is this right? Look."} {
		card := explain.Card{Title: say.Text(title), Lines: []say.Message{say.Text("Look.")}, Diagram: &render.Diagram{Board: solver.StandardBoard()}}
		if got := card.Reply().Picture.Alt.English(); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want it to end in %q", got, want)
		}
	}
}
