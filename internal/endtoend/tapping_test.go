package endtoend

import (
	"strconv"
	"strings"
	"testing"

	"boardsight/internal/puzzle/kinds"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func TestAnsweringWithAThumb(t *testing.T) {
	slow.Test(t)
	s := newSeason(t, storetest.SQLite(t))
	coach, ada := s.member("10", "1", true), s.member("11", "1", false)
	post := coach.Command("challenge", dt.With("question", "knight h8 f8 avoid:Qd5")).Message

	board := ada.Tap(post, "g6")
	if !board.Private || board.ID == post.ID {
		t.Fatal("a tap on a post must open a private board")
	}
	grown := ada.Tap(board.Message, "e7")
	if grown.ID != board.ID || string(grown.Files[0].Content) == string(board.Files[0].Content) {
		t.Error("the picture must grow in place")
	}
	undone := ada.Tap(grown.Message, "Undo")
	miss := ada.Tap(ada.Tap(undone.Message, "e5").Message, "Submit")
	expect(t, miss.Message, "Not quite", "h8 → g6 → e5")
	form := ada.Tap(miss.Message, "Type").Form
	if !strings.Contains(form.Components[0].Content, "h8 → g6 → e5") || form.Components[1].Component.Value != "h8 g6 e5" {
		t.Errorf("the form has %+v", form.Components)
	}
	miss = ada.Tap(miss.Message, "Try again")
	refute(t, miss.Message, "Not quite")
	expect(t, ada.Tap(ada.Tap(miss.Message, "f8").Message, "Submit").Message, "Correct!", "1 point")

	expect(t, ada.Tap(coach.Command("challenge", dt.With("question", "queen d4")).Message, "27").Message, "2 points")

	// A queen in the middle has too many squares for buttons.
	mate := ada.Command("drill", dt.With("kind", "mate"), dt.With("from", "7k/8/6K1/8/4Q3/8/8/8 w")).Message
	expect(t, ada.Choose(ada.Tap(mate, "♕e4").Message, "a8").Message, "Correct!", "Qa8#")

	pins := ada.Command("drill", dt.With("kind", "pins"), dt.With("from", "e4 e5 Nf3 Nc6 Bb5 d6")).Message
	for _, label := range []string{"♟\ufe0ed6", "♞c6", "✓♟\ufe0ed6", "Submit"} {
		pins = ada.Tap(pins, label).Message
	}
	expect(t, pins, "Correct!")

	// The loopback Discord refuses a message that breaks a limit.
	for i, kind := range kinds.Dealt() {
		pupil := s.member(strconv.Itoa(100+i), "1", false)
		hint := pupil.Tap(pupil.Command("drill", dt.With("kind", kind.ID), dt.With("level", 5)).Message, "Hint")
		expect(t, pupil.Tap(hint.Message, "Show solution").Message, "Solution")
	}
}
