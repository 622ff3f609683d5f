package pieces_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/slow"
)

func tapAll(m ct.Member, reply chat.Reply, labels string) chat.Reply {
	for label := range strings.SplitSeq(labels, "|") {
		reply = m.Tap(reply, label)
	}
	return reply
}

func TestTapsGiveWhatTypingWould(t *testing.T) {
	slow.Test(t)
	const far = "(1000000000,-1000000000)"
	m := ct.NewMember(t)
	for _, c := range [][3]string{
		{"queen d4 obstacles:d8", "Move queen|a|a1", "queen a1 obstacles:d8"},
		{"queen d4 obstacles:d8", "Walls|c|c5", "queen d4 obstacles:d8 c5"},
		{"queen d4 obstacles:d8", "Walls|Remove d8", "queen d4"},
		{"queen d4 obstacles:d8 a1 b1 c1", "Walls|d|Remove d8", "queen d4 obstacles:a1 b1 c1"},
		{"queen d4 obstacles:d8 c5", "Walls|Remove all", "queen d4"},
		{"queen d4", "Distance map|Add target|h|h7", "queen d4 to:h7"},
		{"queen d4", "Flip|Move queen|a|Back|b|b2", "queen b2 flip:true"},
		{"queen d4", "Walls|c|Back|Back", "queen d4"},
		{"knight a1 g2 animate:true", "Another route|Move target|h|h8", "knight a1 h8"},
		{"knight a1 g2", "Move target|Remove target", "knight a1"},
		{"knight a1 g2", "More|Distance map|Walls|c|c2", "knight a1 g2 obstacles:c2 map:true"},
		{"knight d4", "Jumps only|Move knight|a|a1", "knight a1 jumps:true"},
		{"king a1 board:1x2", "Move king|a|a2", "king a2 board:1x2"},
		{"rook a1 board:26", "Move rook|»|z|»|z26", "rook z26 board:26"},
		{"rook a1 board:100 flip:true", "Add target|«|«|30|»|14", "rook a1 (30,14) board:100 flip:true"},
		{"knight 0,0 board:inf", "Add target|«|-19|«|-7", "knight 0,0 -19,-7 board:inf"},
		{"bishop " + far + " board:inf", "Walls|999999999|-999999999", "bishop " + far + " obstacles:(999999999,-999999999) board:inf"},
		{"pawn e2", "Walls|e|e4", "pawn e2 obstacles:e4"},
		{"queen d5 fen:4k3/8/8/3q4/8/8/8/4K3 w", "Move queen|a|a8", "queen a8 fen:q3k3/8/8/8/8/8/8/4K3 w"},
		{"rook d5 fen:4k3/8/8/8/8/8/8/4K3 b", "Move rook|a|a8", "rook a8 fen:4k3/8/8/8/8/8/8/4K3 b"},
		{"knight b1 c1 avoid:Qd4", "Move knight|a|a3", "knight a3 c1 avoid:Qd4"},
	} {
		got, want := tapAll(m, m.Ask(c[0]), c[1]), m.Ask(c[2])
		sameLine := func(a, b chat.Button) bool { return a.Line == b.Line }
		if got.Picture.Alt.English() != want.Picture.Alt.English() || !slices.EqualFunc(ct.Buttons(got), ct.Buttons(want), sameLine) {
			t.Errorf("%s, %s:%s\nwant:%s", c[0], c[1], ct.Words(got), ct.Words(want))
		}
	}
}

func TestASquareThatCannotBeUsedHasNoWorkingKey(t *testing.T) {
	m := ct.NewMember(t)
	for _, c := range [][3]string{
		{"rook d4 d6 obstacles:d8 avoid:Pd2", "Move rook|d", "d1 d3 d5 d6 d7"},
		{"rook d4 d6 obstacles:d8 avoid:Pd2", "Move target|d", "d1 d2 d3 d5 d7"},
		{"rook d4 d6 obstacles:d8 avoid:Pd2", "Walls|d", "d1 d3 d5 d7 Remove d8"},
		{"pawn e2", "Move pawn|a", "a2 a3 a4 a5 a6 a7"},
		{"king a1 board:3x1 obstacles:b1", "Move king", "c"},
	} {
		var labels []string
		for _, b := range ct.Buttons(tapAll(m, m.Ask(c[0]), c[1])) {
			if b.Key && b.Style != chat.Disabled {
				labels = append(labels, b.Label.English())
			}
		}
		if got := strings.Join(labels, " "); got != c[2] {
			t.Errorf("%s, %s: the keys are %s", c[0], c[1], got)
		}
	}
	for _, line := range []string{"pawn e2 panel:target", "pawn e2 panel:piece put:e8", "queen d4 put:a1", "queen a1 board:inf panel:target put:a2"} {
		m.Refused(line, "cannot make that change")
	}
}

// Random taps must never be refused, and must never lead to a screen that Discord would reject or a phone could not hold.
func TestEveryScreenWorksAndFits(t *testing.T) {
	slow.Test(t)
	m, rng := ct.NewMember(t), rand.New(rand.NewPCG(29, 29))
	for _, line := range []string{
		"queen a1 board:1", "knight a1 board:2x1", "bishop a1 board:1x30", "pawn e2", "king e4 avoid:Rd8 Nf6", "knight b1 c1 avoid:Qd4",
		"queen (50,50) board:100 obstacles:(50,53)", "rook (1000000000,1) board:1000000000", "king a1 z26 board:26",
		"knight (-1000000000,-1000000000) board:infinite flip:true jumps:true", "queen d4 fen:3r2k1/8/8/8/3Q4/8/8/3K4 w safe:true",
		"knight c6 d4 fen:r1bqkbnr/ppp2ppp/2np4/1B2p3/3PP3/5N2/PPP2PPP/RNBQK2R b", "king e1 fen:4r1k1/8/8/8/8/8/R7/4K3 w",
	} {
		for range 30 {
			reply := m.Ask(line)
			checkFits(t, line, reply)
			working := slices.DeleteFunc(ct.Buttons(reply), func(b chat.Button) bool {
				return b.Style == chat.Disabled || strings.HasPrefix(b.Line, "drill")
			})
			line = working[rng.IntN(len(working))].Line
		}
	}
}

func checkFits(t *testing.T, line string, reply chat.Reply) {
	t.Helper()
	controls, coloured, seen := 0, 0, make(map[string]bool)
	for _, b := range ct.Buttons(reply) {
		if seen[b.Line] || len(b.Line) > chat.MaxButtonLine {
			t.Errorf("%s: the button %q is a repeat, or too long", line, b.Line)
		}
		if seen[b.Line] = true; !b.Key {
			controls++
		}
		if b.Style == chat.Primary {
			coloured++
		}
	}
	badRow := slices.ContainsFunc(reply.Buttons, func(row []chat.Button) bool { return len(row) == 0 || len(row) > 5 })
	if controls > 7 || coloured > 1 || len(reply.Buttons) > 5 || badRow || reply.Picture != nil && len(strings.Fields(ct.Words(reply))) > 30 {
		t.Errorf("%s has %d controls in %d rows:%s", line, controls, len(reply.Buttons), ct.Words(reply))
	}
}

func TestWhatWasOddInAPasteIsToldToTheAsker(t *testing.T) {
	if aside := ct.NewMember(t).Ask("queen d1 fen:1. e4 e5 2. Nf3 --").Aside; aside == nil || !strings.Contains(ct.Words(*aside), "null move") {
		t.Errorf("got %+v", aside)
	}
}

func TestWhatDoesNotFitIsUnderDetails(t *testing.T) {
	m := ct.NewMember(t)
	board := m.Ask("queen d4 obstacles:d8 board:30")
	details := m.Tap(board, "Details")
	ct.Expect(t, details, "↑ 3: d5 to d7, stopped by the wall on d8")
	if !strings.Contains(board.Picture.Alt.English(), "d5 to d7") || ct.Words(m.Tap(details, "Back")) != ct.Words(board) {
		t.Errorf("the alt text is %q, or Back leads elsewhere", board.Picture.Alt.English())
	}
}

func TestQuizMeAsksTheSameOfTheSamePiece(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	for line, want := range map[string]string{
		"queen d4 obstacles:d8": "count queen", "knight a1 g2": "route knight", "knight d4": "distance knight", "knight d4 jumps:true": "moves knight",
		"queen a1 to:h7": "route queen", "rook a1 h8": "route rook", "bishop c1 map:true": "route bishop", "king e1 e8": "route king",
		"rook a1": "moves rook", "bishop a1": "moves bishop", "king a1 board:1": "moves king", "pawn e2": "moves pawn",
	} {
		p := m.Puzzle(m.Tap(m.Ask(line), "Quiz me"))
		if got := p.Kind.ID + " " + options.PieceName(p.Piece); got != want {
			t.Errorf("%s: got %s", line, got)
		}
	}
}
