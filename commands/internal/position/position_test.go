package position_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/wiring"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/outsidedata"
	"boardsight/internal/testkit/sitetest"
)

func TestTypedGamesKeptOutsideTheRepository(t *testing.T) {
	m := ct.NewMember(t)
	m.Origin.Discord = nil // On Discord, a puzzle would open on its diagram, not on its last position.
	for line := range strings.Lines(outsidedata.Read(t, "typed-games.jsonl")) {
		var c struct {
			PGN, Placement, Kind string
			MayRefuse            bool `json:"may_refuse"`
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		for _, fields := range [][]chat.Field{nil, {{Name: "of", Value: c.PGN}}} {
			reply, err := m.Try("position "+map[bool]string{true: c.PGN}[fields == nil], fields...)
			if refused := err != nil &&
				chat.Explain(err).Cause == chat.BadInput; (!refused || !c.MayRefuse) &&
				!strings.HasPrefix(fenOf(t, reply), c.Placement+" ") {
				t.Errorf("%s: got %q, %v", c.Kind, fenOf(t, reply), err)
			}
		}
	}
}

// Package pgn is tested on these games too. Here they pass through a command's options first.
func TestPastedGamesKeptOutsideTheRepository(t *testing.T) {
	m := ct.NewMember(t)
	m.Origin.Discord = nil
	for line := range strings.Lines(outsidedata.Read(t, "pasted-games.jsonl")) {
		var c struct {
			PGN, Placement, Kind, Error string
			Base64                      []byte
			Game                        int
			MayRefuse                   bool `json:"may_refuse"`
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		file := chat.Attachment{Name: "pasted.pgn", Open: func(context.Context) (io.ReadCloser, error) {
			return io.NopCloser(strings.NewReader(c.PGN + string(c.Base64))), nil
		}}
		m.Origin.Attached = func(string) (chat.Attachment, bool) { return file, true }
		reply, err := m.Try(fmt.Sprint("position pasted.pgn game:", max(c.Game, 1)))
		refusal := chat.Explain(err)
		named := c.MayRefuse || c.Error != "" && strings.Contains(strings.ToLower(refusal.Error()), strings.ToLower(c.Error))
		if (refusal.Cause != chat.BadInput || !named) && (err != nil || !strings.HasPrefix(fenOf(t, reply), c.Placement+" ")) {
			t.Errorf("%s: got %q, %v", c.Kind, fenOf(t, reply), err)
		}
	}
}

func TestAPositionGivesNothingAwayUntilAsked(t *testing.T) {
	m := ct.NewMember(t)
	quiet, mateInOne := m.Ask("position 6k1/5ppp/8/8/8/8/8/B3K3 w"), m.Ask("position 6k1/5ppp/8/8/8/8/8/R3K3 w")
	labels := func(r chat.Reply) (all []string) {
		for _, b := range ct.Buttons(r) {
			all = append(all, b.Label.English())
		}
		return all
	}
	if quiet.Title.English() != mateInOne.Title.English() || quiet.Body.English() != mateInOne.Body.English() || !slices.Equal(labels(quiet), labels(mateInOne)) ||
		strings.Contains(mateInOne.Picture.Alt.English(), "a8") {
		t.Errorf("%s\ndiffers from%s", ct.Words(mateInOne), ct.Words(quiet))
	}
}

func TestWhatSurroundsAPasteStaysWithIt(t *testing.T) {
	m := ct.NewMember(t)
	for _, line := range []string{
		"position 1. e4 {the best move: e4} e5 move:1", "position 1. e4 ; Note: move: 2\n1... e5\nmove:1", "position PGN: 1. e4 e5 move:1",
		`position [Event "Big game: 3"] 1. e4 e5 move=1.`, "position ```pgn\n1. e4 e5\n``` move:1 white",
	} {
		ct.Expect(t, m.Ask(line), "After 1. e4.")
	}
	ct.Expect(t, m.Ask("position Black to move: 4k3/8/8/8/8/8/8/4K3"), "Black to move")
	ct.Expect(t, m.Ask("king e8 fen: FEN: 4k3/8/8/8/8/8/8/4K3"), "5 squares")
	queen := m.Ask("queen d1 fen:1. e4 e5 2. Nf3 flip:true")
	ct.Expect(t, queen, "1 square")
	if got := string(ct.Fields(t, queen)["question"]); got != `"queen d1 fen:rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b"` {
		t.Errorf("the question is %s", got)
	}
}

func TestPositionMistakesAreNamed(t *testing.T) {
	m := ct.NewMember(t)
	for line, want := range map[string]string{
		"position e4 e5 move:2":           "runs from `1. e4` to `1... e5`",
		"position e4 e5 move:last-ish":    "not a move's number",
		"position e4 e5 game:2":           "has 1 game",
		"position 1. e4 * 1. e5 * game:2": "game 2 of 2",
		"position e4 square:e4 show:pins": "one thing at a time",
		"position e4 square:e9":           "square: `e9` is off",
		"position Check out this #chess game: a1 vs b - https://www.chess.com/live/game/123": "choose Share",
		"position game.pgn":                                  "Show position",
		"position https://lichess.org/finished":              "turned Lichess links off",
		`position [Variant "Horde"] [FEN "8/8/8/8/8/8/8/8"]`: "`Horde` is a variant",
		"queen d4 fen:https://lichess.org/finished":          "Give it to `/position`",
		"queen d4 obstacles:d8,x":                            "`x`",
		"knight a1 to":                                       "`to`",
	} {
		m.Refused(line, want)
	}
}

func TestLichessLinks(t *testing.T) {
	server := sitetest.Lichess(t)
	m := ct.MemberWith(t, wiring.Config{DatabaseURL: ct.SQLite(t), LichessURL: server.URL})
	for link, wants := range map[string][]string{
		"finished":                  {"Checkmate: White wins", "White's side"},
		"finishedSECR/black#5":      {"After 3. Qh5.", "Black's side"},
		"finished#0":                {"Before the first move"},
		"finished#99 move:2...":     {"After 2... Nc6."},
		"endgame1#61":               {"After 31. e4."},
		"aborted1":                  {"White to move"},
		"study/lessons1":            {"After 1... d5", "game 1 of 2"},
		"study/lessons1 game:2":     {"Before the first move"},
		"study/lessons1/chapter2#0": {"Before the first move", "Black's side"},
		"training/Ab3dE":            {"Black to move", "After 2. g4, the last move", "Black's side"},
		"training/daily":            {"White to move", "rook a1"},
	} {
		reply := m.Ask("position https://lichess.org/" + link)
		for _, want := range wants {
			if !strings.Contains(reply.Picture.Alt.English(), want) {
				t.Errorf("%s: %q is not in %q", link, want, reply.Picture.Alt.English())
			}
		}
		if all := fmt.Sprint(ct.Words(reply), ct.Buttons(reply), server.Paths()); strings.Contains(all, "SECR") || strings.Contains(all, "Qh4") {
			t.Errorf("%s: a secret or a solution is in %s", link, all)
		}
	}
	ct.Expect(t, m.Ask("position Game: https://lichess.org/aborted1SECR thanks"), "has no moves")
	for link, want := range map[string]string{
		"stillOn1": "in progress", "notBegun": "in progress", "atomic01": "`atomic` is a variant", "missing1": "no such game", "study/private1": "unlisted is enough",
	} {
		m.Refused("position lichess.org/"+link, want)
	}
}

func TestAFileOfGamesGetsAMenuThatKeepsTheirNumbers(t *testing.T) {
	m := ct.NewMember(t)
	file := `[Variant "Atomic"] 1. e4 * [White "Ada"] ` + ct.ScholarsMate + ` 1-0 [Orientation "black"] 1. d4 d5 * 4k3/8/8/8/8/8/8/4K3 b *` + strings.Repeat(
		" 1. c4 *",
		30,
	)
	m.Origin.Target = chat.Message{Texts: []string{file}}
	call, err := m.App.ParseFields("Show position", nil)
	if err != nil {
		t.Fatal(err)
	}
	reply, err := call.Run(t.Context(), m.Origin)
	if err != nil {
		t.Fatal(err)
	}
	ct.Expect(t, reply, "Checkmate", "game 2 of 34", "I left out game 1. `Atomic` is a variant")
	menu := reply.Menus[len(reply.Menus)-1]
	if len(menu.Choices) != 23 || menu.Choices[0].Label.English() != "Game 2: 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 (4 moves), 1-0" {
		t.Errorf("the menu offers %v", menu.Choices)
	}
	ct.Expect(t, m.Ask(menu.Line+"3"), "After 1... d5", "game 3 of")
	ct.Expect(t, m.Ask(menu.Line+"4"), "Black to move", "game 4 of")
	if line := m.Line(m.Ask(menu.Line+"3"), "Back"); !strings.Contains(line, "flip:true") {
		t.Errorf("Black's game is shown as %s", line)
	}
}

func TestAForkThatEnPassantAnswersSaysSo(t *testing.T) {
	ct.Expect(t, ct.NewMember(t).Ask("position 7k/8/8/2r1r3/4p3/2P5/3P4/7K w show:forks"), "exd3 can capture it en passant")
}

// fenOf returns the position that a reply shows, or "" if it shows none.
func fenOf(t *testing.T, reply chat.Reply) string {
	var data struct{ FEN string }
	if reply.Data != nil {
		ct.Decode(t, reply, &data)
	}
	return data.FEN
}

func TestAFENIsPrintedOnlyWhenAskedFor(t *testing.T) {
	m := ct.NewMember(t)
	const fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b"
	board := m.Ask("position 1. e4")
	if strings.Contains(ct.Words(board)+ct.Words(m.Tap(board, "Play a move")), fen) {
		t.Error("it is printed unasked")
	}
	ct.Expect(t, m.Tap(board, "The FEN, to copy"), fen)
}
