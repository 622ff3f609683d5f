package keypad_test

import (
	"slices"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
	"boardsight/internal/testkit/slowchess"
	"boardsight/render"
)

// screen shows a position after a tap, and returns the label of each key by the tap that it makes.
func screen(t *testing.T, fen string, after keypad.Tap) (map[keypad.Tap]string, chat.Reply, *render.Diagram) {
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	taps, labels := map[string]keypad.Tap{}, map[keypad.Tap]string{}
	move := keypad.Move{Position: p, Chosen: after.From, Line: func(tap keypad.Tap) string {
		line := "move tap:" + tap.String()
		taps[line] = tap
		return line
	}}
	var reply chat.Reply
	move.Pad().AddTo(&reply, keypad.TypeButton("type"))
	for _, row := range reply.Buttons {
		if len(row) > 5 || len(reply.Buttons)+len(reply.Menus) > 5 {
			t.Errorf("%s: Discord would refuse %v", fen, reply.Buttons)
		}
		for _, b := range row {
			if b.Key {
				labels[taps[b.Line]] = b.Label.English()
			}
		}
	}
	for _, menu := range reply.Menus {
		for _, c := range menu.Choices {
			labels[taps[menu.Line+c.Value]] = c.Label.English()
		}
	}
	d := explain.Position(explain.Moment{Game: rules.NewGame(p, nil)}).Diagram
	d.Marks = nil
	move.Draw(d)
	return labels, reply, d
}

func TestTheKeysAndTheMarksAreTheLegalMoves(t *testing.T) {
	for _, fen := range []string{
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
		"n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
		"8/8/5k2/2pPp3/5K2/8/8/8 w - e6 0 2",
		"k7/8/8/8/3Q4/8/7K/8 w - - 0 1", // The queen has 27 moves.
		"k7/8/8/8/8/8/3Q3K/8 w - - 0 1", // Here she has 22.
	} {
		var want, got []string
		for _, m := range slowchess.Position(fen).ValidMoves() {
			want = append(want, m.String())
		}
		pieces, _, _ := screen(t, fen, keypad.Tap{})
		for piece := range pieces {
			keys, _, d := screen(t, fen, piece)
			if keys[keypad.Tap{}] != "Undo" || d.Marks[0] != (render.Mark{Square: piece.From, Kind: render.Selected}) {
				t.Errorf("%s: %s cannot be put back, or is not marked", fen, coord.Name(piece.From))
			}
			delete(keys, keypad.Tap{})
			unkeyed := slices.Clone(d.Marks[1:])
			for key := range keys {
				got = append(got, key.String())
				marked := func(m render.Mark) bool { return m.Square == key.To }
				if unkeyed = slices.DeleteFunc(unkeyed, marked); !slices.ContainsFunc(d.Marks, marked) {
					t.Errorf("%s: %s is not marked", fen, key)
				}
			}
			if len(unkeyed) > 0 {
				t.Errorf("%s: %v have no keys", fen, unkeyed)
			}
		}
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: the keys give %v, want %v", fen, got, want)
		}
	}
}

func TestOnlyAQueenWithOver24MovesNeedsAMenu(t *testing.T) {
	for fen, want := range map[string]string{"k7/8/8/8/3Q4/8/7K/8 w - - 0 1": "Diagonal moves…", "k7/8/8/8/8/8/3Q3K/8 w - - 0 1": ""} {
		pieces, _, _ := screen(t, fen, keypad.Tap{})
		got := "no key shows the queen"
		for piece, label := range pieces {
			if _, reply, _ := screen(t, fen, piece); strings.HasPrefix(label, "♕d") {
				got = ""
				for _, menu := range reply.Menus {
					got += menu.Placeholder.English()
				}
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", fen, got, want)
		}
	}
}
