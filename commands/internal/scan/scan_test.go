package scan_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/explain"
	"boardsight/internal/testkit/slow"
)

// In this position White has Qxf7#.
const scholars, scholarsPlacement = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6", "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR"

func pictureOf(t *testing.T, moves string) []byte {
	t.Helper()
	slow.Test(t)
	g, err := pgn.Read(moves)
	if err != nil {
		t.Fatal(err)
	}
	return explain.Position(explain.Moment{Game: g, Ply: g.Plies()}).Diagram.PNG()
}

func fileOf(name string, content []byte) chat.Attachment {
	return chat.Attachment{Name: name, Size: len(content), Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }}
}

func attaching(m ct.Member, file chat.Attachment) ct.Member {
	m.Origin.Attached = func(string) (chat.Attachment, bool) { return file, true }
	return m
}

var picture = chat.Field{Name: "picture", Value: "1"}

func TestCheckingAndMendingABoard(t *testing.T) {
	m := attaching(ct.NewMember(t), fileOf("shot.png", pictureOf(t, scholars)))
	read := m.Ask("scan", picture)
	ct.Expect(t, read, "Is this right?", "White plays up the board", "I assumed castling")
	if yes := read.Buttons[0]; yes[0].Style != chat.Primary || yes[1].Style != chat.Plain {
		t.Errorf("the highlight did not suggest White: %+v", yes)
	}
	ct.Expect(t, m.Tap(read, "Yes, White to move"), scholarsPlacement+" w KQkq")
	put := func(board chat.Reply, square, piece string) chat.Reply {
		menu := m.TapAll(board, "Fix a square", square[:1], square).Menus[0]
		return m.Ask(menu.Line + menu.Choices[slices.IndexFunc(menu.Choices, func(c chat.Choice) bool { return c.Label.English() == piece })].Value)
	}
	mended := put(put(put(read, "h1", "Empty"), "a3", "Black knight"), "c6", "Empty")
	ct.Expect(t, m.TapAll(mended, "Fix a square", "Back", "Yes, Black to move"), "r1bqkb1r/pppp1ppp/5n2/4p2Q/2B1P3/n7/PPPP1PPP/RNB1K1N1 b Qkq")
	ct.Expect(t, m.TapAll(read, "Turn the board", "Yes, White to move"), "RN1K1BNR/PPP1PPPP/8/3P1B2/Q2p4/2n2n2/ppp1pppp/r1bkqb1r w -")
	ct.Expect(t, put(read, "e8", "Empty"), "No game can have this position")

	menus := m.Tap(read, "Yes, White to move").Menus
	ct.Expect(t, m.Ask(menus[len(menus)-1].Line+"h5"), "The queen can reach 13 squares")
	m.Refused(menus[len(menus)-1].Line+"a1", "out of date")
	m.Refused("scanned "+strings.Repeat("Z", 60), "out of date")
}

func TestASideInCheckMustMove(t *testing.T) {
	m := attaching(ct.NewMember(t), fileOf("shot.png", pictureOf(t, "1. e4 f5 2. Qh5+")))
	if labels := ct.Labels(m.Ask("scan", picture)); !slices.Equal(labels, []string{"Yes, Black to move", "Fix a square", "Turn the board"}) {
		t.Errorf("the buttons are %q", labels)
	}
}

func TestEveryFileTakesAPicture(t *testing.T) {
	// The name is wrong on purpose, since the bytes decide.
	m := attaching(ct.NewMember(t), fileOf("game.pgn", pictureOf(t, scholars)))
	lines := map[string][2]string{
		"drill": {"drill mate", "checkmate in one"}, "challenge": {"challenge mate", "checkmate in one"}, "worksheet": {"worksheet mate 1", "1 puzzle"},
		"club lesson": {"club lesson", "lesson is on the board"}, "club homework": {"club homework mate 1", "1 × Mate in one"}, "club race": {"club race captures", "race"},
	}
	for _, command := range m.App.Listed() {
		if command.Option("file") == nil {
			continue
		}
		read := m.Ask(lines[command.Name][0], chat.Field{Name: "file", Value: "1"})
		for _, line := range []string{m.TapAll(read, "Fix a square", "h", "h8").Menus[0].Line, m.Line(read, "Yes, White to move")} {
			if len(line) > chat.MaxButtonLine {
				t.Errorf("%q is too long for a button", line)
			}
		}
		ct.Expect(t, m.Tap(read, "Yes, White to move"), lines[command.Name][1])
	}
}

func TestShowPositionPrefersWordsToAPicture(t *testing.T) {
	m := ct.NewMember(t)
	for text, want := range map[string]string{"what now?": "Is this right?", "1. d4 d5": "After 1... d5"} {
		m.Origin.Target = chat.Message{Texts: []string{text}, Attachments: []chat.Attachment{fileOf("IMG_1.PNG", pictureOf(t, scholars))}}
		call, err := m.App.ParseFields("Show position", nil)
		if err != nil {
			t.Fatal(err)
		}
		reply, err := call.Run(t.Context(), m.Origin)
		if err != nil {
			t.Fatal(err)
		}
		ct.Expect(t, reply, want)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	var blank bytes.Buffer
	if err := png.Encode(&blank, image.NewGray(image.Rect(0, 0, 90, 90))); err != nil {
		t.Fatal(err)
	}
	m := ct.NewMember(t)
	for want, file := range map[string]chat.Attachment{
		"no picture that I can read": fileOf("game.pgn", []byte(scholars)),
		"make a screenshot":          fileOf("IMG_1.jpg", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00")),
		"no chessboard":              fileOf("cat.png", blank.Bytes()),
		"cut short":                  fileOf("cat.png", blank.Bytes()[:40]),
		"limit of 25 MiB":            {Name: "huge.png", Size: 26 << 20},
	} {
		attaching(m, file).Refused("scan", want, picture)
	}
}

// Only one large file is read at a time, so the text's place must be given up before the picture asks for it.
func TestShowPositionReadsALargePictureAfterALargeFileWithNoChess(t *testing.T) {
	words, shot := fileOf("message.txt", bytes.Repeat([]byte("hello "), heavy.OrdinaryBytes/5)), fileOf("shot.png", pictureOf(t, scholars))
	shot.Size = heavy.OrdinaryBytes + 1
	synctest.Test(t, func(t *testing.T) {
		m := ct.MemberOn(t, ct.NoDatabase)
		m.Origin.Target = chat.Message{Attachments: []chat.Attachment{words, shot}}
		call, err := m.App.ParseFields("Show position", nil)
		if err != nil {
			t.Fatal(err)
		}
		// The bubble's clock moves only if the command is stuck.
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		reply, err := call.Run(ctx, m.Origin)
		if err != nil {
			t.Fatal(err)
		}
		ct.Expect(t, reply, "Is this right?")
	})
}

func TestATerminalTreatsAPictureLikeItsFEN(t *testing.T) {
	m := attaching(ct.NewMember(t), fileOf("shot.png", pictureOf(t, scholars)))
	m.Origin.Discord = nil
	ct.Expect(t, m.Ask("position shot.png show:mates"), "Qxf7#")
	m.Refused("position shot.png show:mistakes", "no moves")
	m.Refused("position shot.png game:2", "has 1 game")
}
