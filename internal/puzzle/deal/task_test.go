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
		"tactics back-rank 5":                                   {"back rank mate 5", "5 back-rank mates", "back-rank 5", "5 backrank checkmates", "backRankMate x5"},
		"tactics hanging 5 tactics double-check 2":              {"hanging pieces 5, double check 2", "5 hanging piece puzzles and 2 double checks"},
		"tactics pawn-ending 5 tactics rook-ending 3 endgame 2": {"king and pawn endings 5 and rook and pawn endgames 3 and endings 2", "pawn-ending 5, rookEndgame 3, endgame 2"},
		"tactics defender 2 tactics fork 1":                     {"removal of the defender 2, double attack 1"},
		"mate 2":                                                {"mate 2", "2 mates"},
		"tactics mate2 6":                                       {"mate2", "Mate2", "tactics mate2"},
		"tactics mate3 6":                                       {"mate3"},
		"tactics mate2 6 fork 3":                                {"mate2, fork 3"},
		"mate 20":                                               {"mate20"},
		"route 2 win 12":                                        {"2 knight routes, win material 12"},
	} {
		for _, text := range texts {
			tasks, err := ParseTasks(text, terms.Themes)
			var got []string
			for _, task := range tasks {
				got = append(got, fmt.Sprint(task.Typed(), " ", task.Count))
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%q: got %q, %v", text, got, err)
			}
		}
	}
	for text, want := range map[string]string{
		"frok 5": "mean `fork`", "skwer 5": "mean `skewer`", "zugzwang 5": "`endgame`. The themes are `mate in two`", "mate in 4": "mate in one, two or three", "tactics frok 2": "names no theme", "tour-d5 2": "not a kind", "fork checks 5": "not a kind",
		",":      "names no kind",
		"fork 0": "from 1 up", "fork -2": "from 1 up", "fork 2.5": "from 1 up", "5": "from 1 up", "fork 5 checks": "from 1 up",
		"5 fork 5": "from 1 up", "fork 5 level 3": "needs a colon",
	} {
		if tasks, err := ParseTasks(text, terms.Themes); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v, want a refusal with %q", text, tasks, err, want)
		}
	}
}

// When a title is reworded, this asks for the new one to be added to the names that can be typed. The old one stays.
func TestWhatACoachReadsCanBeTypedAsATask(t *testing.T) {
	for _, kind := range kinds.Dealt() {
		if tasks, err := ParseTasks(kind.Title.English(), terms.Themes); err != nil || tasks[0].Kind != kind {
			t.Errorf("%s: got %v, %v", kind.ID, tasks, err)
		}
	}
	for _, theme := range kinds.AllThemes() {
		if tasks, err := ParseTasks("tactics "+kinds.ThemeTitle(theme).English(), terms.Themes); err != nil || tasks[0].Theme != theme {
			t.Errorf("%s: got %v, %v", theme, tasks, err)
		}
		if tasks, err := ParseTasks(TaskThemes([]terms.Theme{theme})[0], terms.Themes); err != nil || tasks[0].Theme != theme {
			t.Errorf("%s, as it is offered: got %v, %v", theme, tasks, err)
		}
	}
}
