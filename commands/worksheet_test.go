package commands

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"

	"boardsight/internal/drill"
	"boardsight/internal/progress"
	"boardsight/internal/worksheet"
	"boardsight/render"
)

func TestAWorksheetHasItsPagesPaperAndTitle(t *testing.T) {
	m := memberWith(t, "/no/database/is/needed.db")
	for line, want := range map[string]struct {
		pages int
		paper string
	}{
		"fork 6, mate 6": {3, "595.28 841.89"}, "7 routes paper:letter piece:rook": {3, "612.00 792.00"}, "captures 2 from:e4 d5 Nc3": {2, "595.28 841.89"},
	} {
		file := m.ask("worksheet " + line).File.Content
		if pages := bytes.Count(file, []byte("/Type /Page\n")); pages != want.pages || !bytes.Contains(file, []byte(want.paper)) {
			t.Errorf("%s: %d pages, or the wrong paper", line, pages)
		}
	}
	// Typed with combining accents, as a Mac's file names are.
	file := m.ask("worksheet mixed 120 title:Nguye\u0302\u0303n, Łukasz, Зоя").File.Content
	var title []byte
	for _, unit := range utf16.Encode([]rune("Nguyễn, Łukasz, Зоя")) {
		title = append(title, byte(unit>>8), byte(unit))
	}
	if !bytes.Contains(file, title) || len(file) > 2<<20 {
		t.Errorf("the title is lost, or the file has %d bytes", len(file))
	}
	m.refused("worksheet fork 121", "limit of 120")
	m.refused("worksheet fork 1 title:象棋", "cannot print `象`")
}

func TestEveryPuzzleCanBePrinted(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, kind := range drill.Dealt() {
		for n := range 4 * progress.MaxLevel {
			p, err := drill.Deal(rng, drill.Spec{Kind: kind, Level: 1 + n%progress.MaxLevel})
			if err != nil {
				t.Fatal(err)
			}
			cell := onPaper(p)
			text := cell.Task + cell.Rule + cell.Kind + cell.Answer
			if strings.ContainsFunc(text, func(char rune) bool { return char == '*' || !worksheet.Printable(char) }) || cell.Answer == "" || strings.Contains(cell.Task, " to move.") {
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

func BenchmarkWorksheetOf120(b *testing.B) {
	m := memberWith(b, "")
	for b.Loop() {
		b.ReportMetric(float64(len(m.ask("worksheet mixed 120").File.Content))/1000, "KB")
	}
}
