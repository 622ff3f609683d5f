package deal

import (
	"fmt"
	"testing"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
)

func TestATaskInEachLanguage(t *testing.T) {
	want := fmt.Sprint(must(ParseTasks("5 forks and 3 mate in two", terms.Themes)))
	for code, text := range map[string]string{
		"de": "5 Gabeln und 3 Matt in zwei", "es": "5 ataques dobles y 3 mates en 2", "fr": "5 fourchettes et 3 mats en deux",
		"pt-BR": "5 garfos e 3 mates em 2", "uk": "5 вилок і 3 мати у 2 ходи",
	} {
		l, _ := say.Find(code)
		if got, err := ParseTasksIn(l, text, terms.Themes); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestEveryTitleCanBeTypedInEveryLanguage(t *testing.T) {
	for _, l := range say.Languages() {
		for _, kind := range kinds.Dealt() {
			if got, err := ParseTasksIn(l, kind.Title.In(l)+" 4", terms.Themes); err != nil || len(got) != 1 || got[0].Kind != kind || got[0].Count != 4 {
				t.Errorf("%q: got %v, %v", kind.Title.In(l), got, err)
			}
		}
		for _, theme := range kinds.AllThemes() {
			text := kinds.Tactics.Title.In(l) + " " + kinds.ThemeTitle(theme).In(l)
			if got, err := ParseTasksIn(l, text, terms.Themes); err != nil || len(got) != 1 || got[0].Theme != theme {
				t.Errorf("%q: got %v, %v", text, got, err)
			}
		}
	}
}

func TestEveryThemeCanBeNamedInEveryLanguage(t *testing.T) {
	for _, l := range say.Languages() {
		for _, want := range kinds.AllThemes() {
			title := kinds.ThemeTitle(want).In(l)
			if got, _ := ThemeNamedIn(l, title); got != want {
				t.Errorf("%q: got %q, want %q", title, got, want)
			}
		}
	}
}
