package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/kinds"
	"boardsight/render"
)

// levelText is "2" or "2.4", or empty if no puzzle had a level.
func levelText(l progress.Levels) string {
	if l.Puzzles == 0 {
		return ""
	}
	return strings.TrimSuffix(strconv.FormatFloat(l.Mean(), 'f', 1, 64), ".0")
}

// atLevel follows a score.
func atLevel(l progress.Levels) string {
	if l.Puzzles == 0 {
		return ""
	}
	return ", at level " + levelText(l)
}

// level is over all kinds.
func (p Pupil) level() (sum progress.Levels) {
	for _, l := range p.Levels {
		sum = sum.Plus(l)
	}
	return sum
}

// rises lists the kinds in which their own level has gone up, as "fork to level 3", the largest rise first.
func (p Pupil) rises() (texts []string) {
	kinds := slices.DeleteFunc(slices.Sorted(maps.Keys(p.Levels)), func(kind string) bool { return p.Levels[kind].Rise <= 0 })
	slices.SortStableFunc(kinds, func(a, b string) int { return p.Levels[b].Rise - p.Levels[a].Rise })
	for _, kind := range kinds {
		texts = append(texts, fmt.Sprint(kind, " to level ", p.Levels[kind].Reached))
	}
	return texts
}

func (r Report) movedUp() []string {
	var items []string
	for _, p := range r.Pupils {
		switch rises := p.rises(); {
		case len(rises) == 1:
			items = append(items, p.Markup+" ("+rises[0]+")")
		case len(rises) > 1:
			items = append(items, fmt.Sprintf("%s (%s, and %d more)", p.Markup, rises[0], len(rises)-1))
		}
	}
	if items == nil {
		return nil
	}
	return []string{"**Moved up**: " + listed(items, mostRanked, ", ")}
}

// themeLines has one line about some pupils' tactics, or none.
func themeLines(pupils ...Pupil) []string {
	sums := make(map[terms.Theme]progress.Tally)
	for _, p := range pupils {
		for theme, t := range p.ByTheme {
			sums[theme] = sums[theme].Plus(t)
		}
	}
	themes := slices.DeleteFunc(terms.Themes(), func(theme terms.Theme) bool { return sums[theme].Begun == 0 })
	slices.SortStableFunc(themes, func(a, b terms.Theme) int { return cmp.Compare(sums[b].Weakness(), sums[a].Weakness()) })
	var items []string
	for _, theme := range themes {
		items = append(items, fmt.Sprintf("%s %d/%d", strings.ToLower(kinds.ThemeTitle(theme).Todo()), sums[theme].FirstTry, sums[theme].Begun))
	}
	if items == nil {
		return nil
	}
	return []string{"**Tactics**, weakest first: " + strings.Join(items, ", ")}
}

// ProgressChart draws one pupil's weeks, the first of which begins on a date. It is nil if they did nothing.
func ProgressChart(weeks []progress.Week, first time.Time) *chat.Picture {
	chart := render.Progress{LevelCaption: "Level of their puzzles", ScoreCaption: "Right at the first try, of all", TopLevel: progress.MaxLevel}
	var words []string
	for n, week := range weeks {
		label := first.AddDate(0, 0, 7*n).Format("2 Jan")
		chart.Steps = append(chart.Steps, render.ProgressStep{
			Label: label, Level: week.Levels.Mean(), Score: render.Score{Part: week.Tally.FirstTry, Whole: week.Tally.Begun},
		})
		if week.Tally.Begun > 0 {
			words = append(words, fmt.Sprintf("From %s: %d of %d%s.", label, week.Tally.FirstTry, week.Tally.Begun, atLevel(week.Levels)))
		}
	}
	if words == nil {
		return nil
	}
	return pictureOf(chart.PNG, slices.Insert(words, 0, "A chart of puzzles right at the first try and their level, by week."))
}
