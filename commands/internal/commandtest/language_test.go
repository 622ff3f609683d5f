package commandtest

import (
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

func TestTheMadeUpLanguageFindsWhatATranslationWouldMiss(t *testing.T) {
	// Seventy-seven characters fit on a button, but not when they are a third longer.
	nearlyTooLong := say.Sentences(msg.StakesCoachesSee(), msg.StakesCoachesSee(), msg.StakesCoachesSee())
	for name, c := range map[string]struct {
		reply chat.Reply
		fault string
	}{
		"the catalogue's words":     {chat.Reply{Title: msg.SomeMoves(3), Body: say.Sentences(msg.Quote("my words"), say.Moves("1. Nf3"))}, ""},
		"a word in Go":              {chat.Reply{Title: say.Text("Next")}, `["Next"]`},
		"a message worded too soon": {chat.Reply{Footer: say.Text(msg.Piece(solver.Queen).English())}, `["queen"]`},
		"a move as plain text":      {chat.Reply{Aside: &chat.Reply{Body: say.Text("1. Nf3")}}, `["Nf3"]`},
		"a label with no room":      {chat.Reply{Buttons: [][]chat.Button{{{Label: nearlyTooLong}}}}, "limit of 80"},
	} {
		if got := strings.Join(new(translator).faults(partsOf(c.reply)), ""); !strings.Contains(got, c.fault) || c.fault == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, c.fault)
		}
	}
}
