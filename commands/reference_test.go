package commands_test

import (
	"bytes"
	"fmt"
	"image"
	_ "image/gif"
	_ "image/png"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/help"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/testkit/golden"
	"boardsight/internal/testkit/slow"
)

const (
	exampleFEN       = "r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"
	queenFENExample  = "queen d5 fen:" + exampleFEN
	knightFENExample = "knight f3 c7 fen:" + exampleFEN
)

func TestTheReferenceIsUpToDate(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Commands\n\n<!-- Made from the command definitions: UPDATE_GOLDEN=1 go test ./commands -->\n\n" +
		"Options can be picked from Discord's list or typed in one line. [Input and output](input.md) has the rules for\n" +
		"squares, boards and positions, and the limits.\n")
	for _, c := range ct.NewMember(t).App.Listed() {
		fmt.Fprintf(&page, "\n## /%s\n\n%s", c.Name, help.About(c).English())
		if c.Private {
			page.WriteString(" The reply is private.")
		}
		page.WriteString("\n")
		if len(c.Examples) > 0 {
			page.WriteString("\n")
		}
		for _, e := range c.Examples {
			fmt.Fprintf(&page, "- `/%s`: %s\n", e.Line, e.Meaning.English())
		}
		header := "\n| Option | Meaning |\n|---|---|\n"
		for _, o := range c.Options {
			if !o.ButtonOnly {
				required := map[bool]string{true: " (required)"}[o.Required]
				fmt.Fprintf(&page, "%s| `%s`%s | %s |\n", header, o.Name, required, o.Help().English())
				header = ""
			}
		}
	}
	golden.File(t, "../docs/commands.md", page.String())
}

func TestTheGalleryIsWhatTheProgramDraws(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	leg := m.Ask("drill tour-d5")
	for name, reply := range map[string]chat.Reply{
		"queen.png":     m.Ask("queen d4 obstacles:d8 f6 b2"),
		"knight.png":    m.Ask("knight a1 g2"),
		"avoid.png":     m.Ask("knight b1 c1 avoid:Qd4"),
		"position.png":  m.Ask(queenFENExample),
		"distances.png": m.Ask("knight d4 obstacles:c2 e6"),
		"window.png":    m.Ask("queen (5068,4187) board:100000 obstacles:(5068,4190) (9000,4187)"),
		"overview.png":  m.Ask("knight a1 (60,41) board:100"),
		"rook.png":      m.Ask("rook a1 h8 obstacles:a5 d1 f8 h3"),
		"pins.png":      m.Ask("position r1bqk2r/ppp2ppp/2np1n2/1B2N3/1b1PP3/2N2Q2/PPP2PPP/R1B1K2R show:pins"),
		"control.png":   m.Ask("position r1bqk2r/ppp2ppp/2np1n2/1B2N3/1b1PP3/2N2Q2/PPP2PPP/R1B1K2R show:control"),
		"forks.png":     m.Ask("position 1. e4 c5 2. Nc3 e6 3. Nb5 Qa5 4. b4 Qxb4 show:forks"),
		"mate.png":      m.Answer(m.Ask("drill mate from:6k1/pp3ppp/1qp5/6N1/8/2P5/PPQ2PPP/4R1K1 w"), "Qxh7"),
		"report.png":    simulatedReport(t),
		"progress.png":  simulatedTerm(t),
		"tactic.png":    m.Answer(m.Ask("drill tactics from:"+ct.Skewer), "Rf8"),
		"review.png":    m.Ask("position " + ct.LegalsMate + " show:mistakes"),
		"walk.gif":      m.Ask("knight a1 h8 animate:true"),
		"verdict.png":   m.Answer(leg, "g6 e5 d7 f8"),
	} {
		path, drawn := "../docs/gallery/"+name, reply.Picture.Encode(say.English)
		if golden.Updating() {
			golden.File(t, path, string(drawn))
		}
		if kept, err := os.ReadFile(path); err != nil || !lookAlike(t, kept, drawn) {
			t.Errorf("%s is stale: run the tests with UPDATE_GOLDEN=1, and look at it (%v)", path, err)
		}
	}
}

// simulatedReport returns the report on ten members, who each get a different share of their answers right.
func simulatedReport(t *testing.T) chat.Reply {
	coach, rng := ct.NewMember(t), rand.New(rand.NewPCG(2, 2))
	for n := range 10 {
		pupil := coach.Pupil(fmt.Sprint(21 + n))
		for i := range 20 {
			posed := pupil.Ask("drill level:1 kind:" + []string{"fork", "checks", "pins", "undefended", "mate"}[(i+i*i/9)%5])
			if rng.IntN(14) < 5+n {
				pupil.Solve(posed)
			} else {
				pupil.Miss(posed)
			}
		}
	}
	return coach.Ask("club report")
}

// simulatedTerm returns the report on a member who gets a little better each week.
func simulatedTerm(t *testing.T) chat.Reply {
	coach, rng := ct.NewMember(t), rand.New(rand.NewPCG(2, 2))
	for week := range 12 {
		coach.Wait(7 * 24 * time.Hour)
		for pupil, left := coach.Pupil("21"), 5+rng.IntN(5); left > 0; left-- {
			if posed := pupil.Ask("drill mate"); rng.IntN(20) < 17+week-4*pupil.Puzzle(posed).Level {
				pupil.Solve(posed)
			} else {
				pupil.Miss(posed)
			}
		}
	}
	return coach.Ask("club report member:21")
}

// lookAlike compares two pictures. A few pixels may differ, because processors round the edges of shapes differently.
func lookAlike(t *testing.T, fileA, fileB []byte) bool {
	a, _, errA := image.Decode(bytes.NewReader(fileA))
	b, _, errB := image.Decode(bytes.NewReader(fileB))
	if errA != nil || errB != nil {
		t.Fatal(errA, errB)
	}
	different := 0
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			_, greenA, _, _ := a.At(x, y).RGBA()
			_, greenB, _, _ := b.At(x, y).RGBA()
			if max(greenA, greenB)-min(greenA, greenB) > 0x3000 {
				different++
			}
		}
	}
	return a.Bounds() == b.Bounds() && different < 30
}
