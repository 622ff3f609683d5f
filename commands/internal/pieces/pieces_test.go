package pieces_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/testkit/outsidedata"
)

// inTerminal returns a member who is shown every line of an answer.
func inTerminal(t *testing.T) ct.Member {
	m := ct.NewMember(t)
	m.Origin.Discord = nil
	return m
}

func TestKnownAnswers(t *testing.T) {
	m := inTerminal(t)
	for line, wants := range map[string][]string{
		"queen d4 obstacles:d8":                              {"The queen can reach 26 squares", "Stopped by the wall on d8"},
		"queen d4 obstacles:d8 board:30 flip:true":           {"↓ 3: d5 to d7, stopped by the wall on d8"},
		"queen d4 obstacles:c5":                              {"24 squares"},
		"queen d3 obstacles:d8":                              {"24 squares"},
		"queen a1 board:1000000000":                          {"2,999,999,997 squares"},
		"queen 0,0 board:infinite obstacles:3,3":             {"infinitely many", "2: a1 to b2", "endless"},
		"queen d4 fen:8/8/5p2/8/3Q4/8/8/8":                   {"25 squares", "Captures: f6"},
		"queen d4 fen:8/6k1/5p2/8/8/8/8/8 safe:yes":          {"Striped squares are attacked", "Attacked, so not counted: e5 f6"},
		"queen d4 fen:3r2k1/8/8/8/3Q4/8/8/3K4":               {"26 squares", "only 6 are legal"},
		"rook d4":                                            {"14 squares"},
		"bishop d4":                                          {"13 squares"},
		"king a1":                                            {"3 squares", "a2 b2 b1"},
		"king 0,0 board:inf obstacles:1,1":                   {"7 squares", "wall on a1"},
		"bishop 0,0 board:inf obstacles:1,1 -3,3 4,-4 -1,-1": {"5 squares"},
		"rook a1 board:1000000000":                           {"1,999,999,998 squares"},
		"pawn e2":                                            {"2 squares", "e3 e4"},
		"pawn e2 obstacles:e4":                               {"1 square", "wall on e4"},
		"pawn e5 fen:8/8/8/8/3Pn3/8/8/8 b":                   {"1 square", "Black pawn", "Stopped by the black knight on e4", "Captures: d4"},
		"rook a1 h8":                                         {"2 moves", "one of 2 shortest"},
		"king e1 e8":                                         {"7 moves", "e1 → e2 → e3", "one of 393 shortest"},
		"queen a1 to:h7":                                     {"2 moves"},
		"bishop c1 c2":                                       {"No route", "stays on one colour: c1 is dark and c2 is light"},
		"rook a1 h8 obstacles:a2 b1":                         {"No route", "cut off"},
		"rook a1 (1000,1000) board:1000":                     {"2 moves"},
		"knight a1 g2":                                       {"3 moves", "one of 2 shortest"},
		"knight a1 h8":                                       {"6 moves", "one of 108 shortest"},
		"knight a1 b2":                                       {"4 moves"},
		"knight a1 g2 obstacles:c2":                          {"5 moves"},
		"knight a1 to:a1":                                    {"0 moves"},
		"knight b1 c1 avoid:Qd4":                             {"9 moves", "one of 2 shortest"},
		"knight h8 f8 avoid:Qd5":                             {"2 moves", "h8 → g6 → f8", "the only"},
		"knight (0,0) (-6,1) board:infinite":                 {"3 moves", "(0,0) → ", "(-6,1)"},
		"knight a1 d8 avoid:Qd4":                             {"No route", "attacked by the black queen on d4"},
		"knight a1 d4 avoid:Qd4":                             {"No route", "The black queen on d4 is on the target"},
		"knight a1 h8 obstacles:b3 c2":                       {"No route", "cut off"},
		"knight a1 b2 board:3":                               {"No route", "On this board"},
		"knight a1 b3 fen:8/8/8/8/8/1r6/8/8":                 {"1 move", "captures the black rook on b3"},
		"knight a1":                                          {"1 move: b3 c2", "6 moves: h8"},
		"knight a1 (100,100) board:100":                      {"66 moves", "The route begins a1, b3"},
		"knight a1 (999,999) board:999":                      {"666 moves", "only up to 200"},
		"knight 0,0 1000000000,0 board:inf":                  {"500,000,000 moves", "sketch"},
	} {
		reply := m.Ask(line)
		ct.Expect(t, reply, wants...)
		if len(reply.Picture.Encode(say.English)) == 0 || !strings.Contains(reply.Picture.Alt.English(), reply.Title.English()) {
			t.Errorf("%s: no picture, or the alt text %q", line, reply.Picture.Alt.English())
		}
		if strings.Contains(line, "fen:") {
			if strings.Contains(ct.Words(reply), "/8") {
				t.Errorf("%s: the FEN is printed", line)
			}
		} else if again := m.Ask(reply.Footer.English()); !strings.Contains(line, "flip") && ct.Words(again) != ct.Words(reply) {
			t.Errorf("%s: the footer %q asks something else", line, reply.Footer.English())
		}
	}
}

func TestMistakesNameTheOptionAndTheValue(t *testing.T) {
	m := ct.NewMember(t)
	for line, want := range map[string]string{
		"queen z9":                                             "square: `z9` is off the 8x8 board",
		"queen d4 obstacles:d4":                                "obstacles: `d4` is where the queen stands",
		"queen d4 safe:true":                                   "safe: this needs a `fen`",
		"queen d4 avoid:Qd4":                                   "avoid: `d4` is where the queen stands",
		"queen d4 avoid:Qa1 obstacles:a1":                      "already a black queen on `a1`",
		"queen d4 avoid:Qa1 board:27":                          "up to 26x26, not `27`",
		"queen d4 avoid:Qa1 fen:8/8/8/8/8/8/8/8":               "avoid: this cannot go with `fen`",
		"queen d4 board:10 fen:8/8/8/8/8/8/8/8":                "always 8x8",
		"knight a1 g2 to:h8":                                   "to: there are two targets",
		"knight a1 g2 obstacles:g2":                            "`g2` is the target",
		"knight a1 animate:true":                               "animate: the knight needs a target",
		"knight a1 g2 board:1000000001":                        "board: `1000000001` is outside the limits",
		"rook a1 h8 board:1000x1001":                           "board: `1000x1001` is too big for a rook's route. The limit is 1,000,000 squares",
		"king 0,0 1,1 board:inf":                               "1,000,000 squares",
		"pawn e1":                                              "never stands on `e1`",
		"pawn e2 board:10":                                     "has no option",
		"rook d4 animate:true":                                 "the rook needs a target",
		"drill route level 3":                                  "Did you mean `level:`",
		"drill":                                                "`count`, `distance`",
		"queen d4 size:10":                                     "It has `square`",
		"queen d4 8/8/8/8/8/8/8/8":                             "Put `fen:` before it",
		"queen d4 https://lichess.org/editor":                  "Put `fen:` before it",
		"drill tour-d5 level:2":                                "has no level 2",
		"help knigt":                                           "Did you mean `knight`",
		"challenge knight a1 b2 board:3":                       "It has no route",
		"challenge knight a1 a1":                               "needs a target",
		"challenge queen a1 board:inf":                         "infinitely many",
		"challenge drill count":                                "must begin with `king`, `queen`",
		"challenge queen d4 title:" + strings.Repeat("x", 101): "limit of 100",
		"club daily time:7":                                    "time: `7` could be morning or evening",
		"club daily timezone:EST":                              "timezone: `EST` is not a time zone",
	} {
		m.Refused(line, want)
		m.Refused(line, "\nExample: `/")
	}
}

func TestAFaultAfterTheStartIsNotBlamedOnIt(t *testing.T) {
	m := ct.NewMember(t)
	for line, want := range map[string]string{
		"knight a1 g9": "Target: `g9` is off", "knight a9 g2": "from: `a9` is off", "queen d4 d9": "`d9` is off", "rook a1 h8 h9": "`h9` is off",
		"queen d4 d8": "Is d8 a wall or the target?", "knight a1 g2 h8": "h8 is one square too many", "pawn e2 e4": "e4 is one square too many",
		"queen d4 fen:8/8/8/8/3B4/8/8/8": "fen: there is a white bishop on `d4`, not a queen. Ask `/bishop`",
	} {
		if _, err := m.Try(line); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestAnOptionWithNoColonIsRead(t *testing.T) {
	m := ct.NewMember(t)
	for line, want := range map[string]string{
		"queen d4 obstacles d8":                   "/queen d4 obstacles:d8",
		"knight a1 to g2 Obstacles c2 b4 board 9": "/knight a1 g2 obstacles:c2,b4 board:9",
		"king e4 flip:true avoid Rd8":             "/king e4 avoid:Rd8",
	} {
		if got := m.Ask(line).Footer.English(); got != want {
			t.Errorf("%s: got %s", line, got)
		}
	}
	m.Refused("queen d4 obstacles", "needs a colon and a value")
	m.Refused("queen d4 obstacles a1 to a8", "a whole range")
}

func TestCasesKeptOutsideTheRepository(t *testing.T) {
	m := ct.NewMember(t)
	for _, name := range []string{"published-cases.jsonl", "typed-forms.jsonl", "reported-forms.jsonl"} {
		for line := range strings.Lines(outsidedata.Read(t, name)) {
			var c struct {
				Line, Error string
				Want        map[string]json.RawMessage
			}
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			reply, err := m.Try(c.Line)
			if err != nil || c.Want == nil {
				// The word must be in the complaint, not just in the example after it.
				if complaint, _, _ := strings.Cut(fmt.Sprint(err), "\nExample"); c.Error == "" || !strings.Contains(complaint, c.Error) {
					t.Errorf("%s: got %v, want %q", c.Line, err, c.Error)
				}
				continue
			}
			got := ct.Fields(t, reply)
			for field, want := range c.Want {
				if !bytes.Equal(got[field], want) {
					t.Errorf("%s: %s is %s, want %s", c.Line, field, got[field], want)
				}
			}
		}
	}
}

func TestJSONLeavesOutWhatIsPastItsLimits(t *testing.T) {
	m := ct.NewMember(t)
	for line, want := range map[string]string{
		"queen a1 board:1":                 "captures count infinite question squares",
		"queen a1 board:1x10001":           "captures count infinite question squares",
		"queen a1 board:1x10002":           "captures count infinite question",
		"knight a1 b2 board:3":             "moves question reason routes",
		"knight 0,0 400,200 board:inf":     "moves path question routes",
		"knight 0,0 402,201 board:inf":     "moves path question",
		"knight 0,0 20000,10000 board:∞":   "moves path question",
		"knight 0,0 20002,10001 board:∞":   "moves question",
		"knight (0,0) board:infinite":      "distances question",
		"queen d4 fen:8/8/8/8/3Q4/8/8/3K4": "captures count infinite question squares",
	} {
		if got := strings.Join(slices.Sorted(maps.Keys(ct.Fields(t, m.Ask(line)))), " "); got != want {
			t.Errorf("%s: got %s", line, got)
		}
	}
}

func TestButtonsExploreAnAnswer(t *testing.T) {
	for _, question := range []string{"knight a1 g2", "knight a1 g2 obstacles:a8 b8 c8 d8 e8 f8 g8 h8 a7 b7 c7 d7 e7 f7 g7 h7 a6 b6 c6 d6 e6 f6 g6 h6"} {
		m := ct.NewMember(t)
		first := m.Ask(question)
		other := m.Tap(first, "Another route")
		ct.Expect(t, other, "a1 → c2 → e1 → g2", "number 2 of 2")
		start := tapAll(m, other, "More|Flip|Step by step")
		ct.Expect(t, start, "starts on a1")
		second := tapAll(m, start, "Next step|Next step")
		ct.Expect(t, second, "move 2 of 3: c2 → e1")
		ct.Expect(t, m.Tap(second, "Previous step"), "move 1 of 3: a1 → c2")
		distances := tapAll(m, second, "Whole route|More|Distance map")
		ct.Expect(t, distances, "The target is 3 moves away")
		if !strings.Contains(distances.Picture.Text(say.English), "O3") {
			t.Error("the map has lost the target")
		}
		ct.Expect(t, m.Tap(distances, "Back to the route"), "a1 → c2 → e1 → g2")
		if !strings.Contains(second.Picture.Alt.English(), "Black's side") || ct.Words(m.Tap(other, "Another route")) != ct.Words(first) {
			t.Errorf("the flip was lost, or the routes do not come round")
		}
		for _, b := range ct.Buttons(second) {
			if len(b.Line) > chat.MaxButtonLine {
				t.Errorf("%q is too long", b.Line)
			}
		}
	}
}

func TestAPositionFacesThePieceThatMoves(t *testing.T) {
	m := ct.NewMember(t)
	black := m.Ask("queen d5 fen:8/8/8/3q4/8/8/8/8 w")
	if !strings.Contains(black.Picture.Alt.English(), "Black's side") || !strings.Contains(m.Tap(black, "Flip").Picture.Alt.English(), "White's side") {
		t.Errorf("got %q", black.Picture.Alt.English())
	}
	if post := m.Ask("challenge queen d4 flip:true"); !strings.Contains(m.Tap(post, "Show solution").Picture.Alt.English(), "Black's side") {
		t.Error("a challenge does not keep its flip")
	}
	ct.Expect(t, m.Ask("knight d5 e7 fen:8/8/8/8/8/8/8/8 b"), "Black knight")
}
