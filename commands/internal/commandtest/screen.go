package commandtest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/say"
)

// These budgets keep a screen within a phone's height, and its next step easy to find.
const (
	wordsOnABoard, wordsInAVerdict       = 30, 50
	controlsOnAPuzzle, controlsElsewhere = 4, 7
)

// overBudget says where a screen has too many words or controls.
func overBudget(line string, r chat.Reply) (faults []string) {
	controls, coloured := controlsOf(r)
	mostControls := controlsElsewhere
	if r.AnswerLine != "" {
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

func mostWords(line string, r chat.Reply) (most int, limited bool) {
	switch {
	case r.Correct != nil, line == "help":
		return wordsInAVerdict, true
	case r.AnswerLine != "", r.Picture != nil:
		return wordsOnABoard, true
	}
	return 0, false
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

// checkScreen holds a reply to the budgets.
func (m Member) checkScreen(line string, r chat.Reply) {
	m.t.Helper()
	if _, isBenchmark := m.t.(*testing.B); isBenchmark {
		return
	}
	if faults := overBudget(line, r); faults != nil {
		m.t.Errorf("over budget: %s: %s: %q", markup.Clip(line, 60), strings.Join(faults, "; "), Words(r)+"\n"+r.Prompt.English())
	}
	if r.Aside != nil {
		m.checkScreen(line, *r.Aside)
	}
}
