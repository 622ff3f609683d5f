package commandtest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/markup"
	"boardsight/internal/say"
)

// controlsOnAPuzzle is how many buttons may stand beside a puzzle's keys.
const controlsOnAPuzzle = 4

// overBudget says where a screen has too many words or controls.
func overBudget(line string, r chat.Reply) (faults []string) {
	controls, coloured := controlsOf(r)
	mostControls := chat.MaxControls
	if isPuzzle(r) {
		mostControls = controlsOnAPuzzle
	}
	if controls > mostControls {
		faults = append(faults, fmt.Sprintf("%d controls besides the keys, and %d may be", controls, mostControls))
	}
	if coloured > 1 {
		faults = append(faults, fmt.Sprintf("%d coloured buttons", coloured))
	}
	if most, limited := mostWords(line, r); limited && wordsOf(r) > most {
		faults = append(faults, fmt.Sprintf("%d words, and %d may be", wordsOf(r), most))
	}
	return faults
}

func isPuzzle(r chat.Reply) bool { return r.AnswerLine != "" && r.Correct == nil }

var (
	// tellsAnAnswer matches the lines that show a solution or a page of a review.
	tellsAnAnswer = regexp.MustCompile(`^/?(giveup|solution|close|challenge|debrief|club (preview|show|teach))| (mistake|review):|show:mistakes`)
	// isAText matches the lines whose picture only illustrates a text: a stage of the course, and a coach's report.
	isAText = regexp.MustCompile(`^/?(learn|club report)`)
)

func mostWords(line string, r chat.Reply) (most int, limited bool) {
	switch {
	case isPuzzle(r):
		// A blindfold puzzle lists the pieces in place of its picture.
		return explain.WordsOnABoard, r.Picture != nil
	case r.Correct != nil, line == "help":
		return explain.WordsInAVerdict, true
	case r.Picture == nil, isAText.MatchString(line):
		return 0, false
	case r.Data != nil && len(r.Menus) == 0 && !slices.ContainsFunc(Buttons(r), func(b chat.Button) bool { return b.Line != "" }):
		// With the database down, a long question gets no buttons, so there is no More to put the rest behind.
		return 0, false
	case tellsAnAnswer.MatchString(line):
		return explain.WordsInAVerdict, true
	}
	return explain.WordsOnABoard, true
}

func controlsOf(r chat.Reply) (controls, coloured int) {
	for _, b := range slices.Concat(r.Buttons...) {
		if !b.Key {
			controls++
		}
		if b.Style == chat.Primary || b.Style == chat.Danger {
			coloured++
		}
	}
	for _, menu := range r.Menus {
		if !menu.Keys {
			controls++
		}
	}
	return controls, coloured
}

var quotation = regexp.MustCompile("`[^`]*`")

// wordsOf counts the words on a screen. A quotation, such as a coach's own words, counts as one.
func wordsOf(r chat.Reply) int {
	all := say.Lines(r.Caption, r.Title, r.Body, r.Footer, r.Prompt).English()
	return len(strings.Fields(markup.PlainText(quotation.ReplaceAllString(all, "quotation"))))
}

// checkScreen holds a reply to the budgets of a phone. A terminal has none.
func (m Member) checkScreen(line string, r chat.Reply) {
	m.t.Helper()
	if _, isBenchmark := m.t.(*testing.B); isBenchmark || m.Origin.Discord == nil {
		return
	}
	if faults := overBudget(line, r); faults != nil {
		m.t.Errorf("over budget: %s: %s: %q", markup.Clip(line, 60), strings.Join(faults, "; "), Words(r)+"\n"+r.Prompt.English())
	}
	for _, fault := range wrappedKeys(r) {
		m.t.Errorf("%s: %s", markup.Clip(line, 60), fault)
	}
	if r.Aside != nil {
		m.checkScreen(line, *r.Aside)
	}
}
