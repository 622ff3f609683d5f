package club

import (
	"math/rand/v2"
	"strings"
	"testing"

	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/worksheet"
	"boardsight/render"
)

func TestEveryPuzzleCanBePrinted(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(3, 3))
	for _, kind := range kinds.Dealt() {
		for n := range 4 * progress.MaxLevel {
			p, err := deal.Deal(rng, deal.Spec{Kind: kind, Level: 1 + n%progress.MaxLevel})
			if err != nil {
				t.Fatal(err)
			}
			cell := onPaper(p, say.English)
			text := cell.Task + cell.Rule + cell.Kind + cell.Answer
			if strings.ContainsFunc(text, func(char rune) bool { return char == '*' || !worksheet.Printable(char) }) || cell.Answer == "" ||
				strings.Contains(cell.Task, " to move.") {
				t.Errorf("cannot print %q", text)
			}
			if d := cell.Diagram; len(d.Rays)+len(d.Route)+len(d.Attacks)+len(d.Threats)+len(d.Notes)+len(d.Distances) > 0 {
				t.Errorf("%s has parts that paper leaves out", kind.ID)
			}
			for _, mark := range cell.Diagram.Marks {
				if mark.Kind != render.Start && mark.Kind != render.Target && mark.Kind != render.Star && mark.Kind != render.Warning {
					t.Errorf("%s has a mark with no shape on paper", kind.ID)
				}
			}
		}
	}
}

func TestAPrintedTitleEndsInOneMark(t *testing.T) {
	p, err := deal.Deal(rand.New(rand.NewPCG(3, 3)), deal.Spec{Kind: kinds.Tactics, Level: 1})
	if err != nil {
		t.Fatal(err)
	}
	p.Intro = "Look twice."
	for heading, want := range map[string]string{"": "Look", "Ladder": "Ladder. Look", "Mate?": "Mate? Look", "Tal, 1960.": "Tal, 1960. Look"} {
		p.Heading = heading
		if got := onPaper(p, say.English).Rule; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want it to begin with %q", got, want)
		}
	}
}
