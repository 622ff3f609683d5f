package deal

import (
	"fmt"
	"strings"
	"testing"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/kinds"
)

func TestTasksAreReadAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"fork 5 checks 5": {"fork 5, checks 5", "5 forks, 5 checks", "5 forks 5 check", "Fork 5 Checks 5", "5x fork + checks x5",
			"five forks and 5 checks.", "fork (5); checks - 5", "5 fork puzzles, then 5 checks"},
		"mate 3":                                 {"3 mates", "3 checkmates", "mate in 1 x3", "3 mates in one", "3× Mate-in-1"},
		"pins 6 mixed 10":                        {"pins, mixed 10", "pin & 10 mix", "6 pins, 10 puzzles"},
		"tactics mate2 5":                        {"5 mates in two", "mate in two 5", "Mate-in-2 x5", "mate2 5", "5 mate2", "tactics mate2 5", "5 tactics mate in 2"},
		"tactics skewer 5 tactics fork 2 fork 1": {"skewer 5, tactics fork 2, fork 1", "5 skewers, 2 fork tactics and 1 fork"},
		"tactics discovered 6 tactics mate3 6 defend 1 tactics defender 2": {"discovered attacks, mate in 3, defend 1, defender 2"},
		"mate 2":                 {"mate 2", "2 mates"},
		"tactics mate2 6":        {"mate2", "Mate2", "tactics mate2"},
		"tactics mate3 6":        {"mate3"},
		"tactics mate2 6 fork 3": {"mate2, fork 3"},
		"mate 20":                {"mate20"},
		"route 2 win 12":         {"2 knight routes, win material 12"},
	} {
		for _, text := range texts {
			tasks, err := ParseTasks(text)
			var got []string
			for _, task := range tasks {
				got = append(got, fmt.Sprint(task.Label().English(), " ", task.Count))
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%q: got %q, %v", text, got, err)
			}
		}
	}
	for text, want := range map[string]string{
		"frok 5": "mean `fork`", "mate in 4": "mate in one, two or three", "tactics frok 2": "names no theme", "tour-d5 2": "not a kind", "fork checks 5": "not a kind",
		",":      "names no kind",
		"fork 0": "from 1 up", "fork -2": "from 1 up", "fork 2.5": "from 1 up", "5": "from 1 up", "fork 5 checks": "from 1 up",
		"5 fork 5": "from 1 up", "fork 5 level 3": "needs a colon",
	} {
		if tasks, err := ParseTasks(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v, want a refusal with %q", text, tasks, err, want)
		}
	}
}

// When a title is reworded, this asks for the new one to be added to the names that can be typed. The old one stays.
func TestWhatACoachReadsCanBeTypedAsATask(t *testing.T) {
	for _, kind := range kinds.Dealt() {
		if tasks, err := ParseTasks(kind.Title.English()); err != nil || tasks[0].Kind != kind {
			t.Errorf("%s: got %v, %v", kind.ID, tasks, err)
		}
	}
	for _, theme := range terms.Themes() {
		if tasks, err := ParseTasks("tactics " + kinds.ThemeTitle(theme).English()); err != nil || tasks[0].Theme != theme {
			t.Errorf("%s: got %v, %v", theme, tasks, err)
		}
	}
}
