package report

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
)

// levelText is "2" or "2.4", or empty if no puzzle had a level.
func levelText(l progress.Levels) string {
	if l.Puzzles == 0 {
		return ""
	}
	return strings.TrimSuffix(strconv.FormatFloat(l.Mean(), 'f', 1, 64), ".0")
}

// kindName returns what a coach types for a kind. In English that is its ID, which is shorter than its title.
func kindName(id string) say.Message {
	return say.Layout(func(l say.Language) string {
		if kind := kinds.Find(id); kind != nil && l != say.English {
			return kind.Title.In(l)
		}
		return id
	})
}

// level adds up the levels of the pupil's puzzles over all kinds.
func (p Pupil) level() (sum progress.Levels) {
	for _, l := range p.Levels {
		sum = sum.Plus(l)
	}
	return sum
}

// rises lists the kinds in which the pupil's own level has gone up, as in "fork to level 3". The largest rise is first.
func (p Pupil) rises() (rises []say.Message) {
	kinds := slices.DeleteFunc(slices.Sorted(maps.Keys(p.Levels)), func(kind string) bool { return p.Levels[kind].Rise <= 0 })
	slices.SortStableFunc(kinds, func(a, b string) int { return p.Levels[b].Rise - p.Levels[a].Rise })
	for _, kind := range kinds {
		rises = append(rises, msg.ReportRise(kindName(kind), p.Levels[kind].Reached))
	}
	return rises
}

func (r Report) movedUp() say.Message {
	var items []say.Message
	for _, p := range r.Pupils {
		switch rises := p.rises(); {
		case len(rises) == 1:
			items = append(items, msg.ReportMovedUpBy(p.Markup, rises[0]))
		case len(rises) > 1:
			items = append(items, msg.ReportMovedUpInSeveralBy(p.Markup, rises[0], len(rises)-1))
		}
	}
	if items == nil {
		return say.Message{}
	}
	return msg.ReportMovedUp(listed(items, mostRanked, roomForList))
}

// themeLine scores a pupil's tactics by theme, the weakest first. It says nothing if they did none.
func themeLine(p Pupil) say.Message {
	sums := p.ByTheme
	themes := slices.DeleteFunc(kinds.AllThemes(), func(theme terms.Theme) bool { return sums[theme].Begun == 0 })
	slices.SortStableFunc(themes, func(a, b terms.Theme) int { return cmp.Compare(sums[b].Weakness(), sums[a].Weakness()) })
	var items []say.Message
	for _, theme := range themes {
		items = append(items, msg.ReportThemeScore(kinds.ThemePhrase(theme), sums[theme].FirstTry, sums[theme].Begun))
	}
	if items == nil {
		return say.Message{}
	}
	return msg.ReportTactics(listed(items, len(items), roomForList))
}

// ProgressChart draws one pupil's weeks, which begin on the date first. It returns nil if they did nothing.
func ProgressChart(weeks []progress.Week, first time.Time) *chat.Picture {
	date := func(week int) say.Message { return msg.ShortDate(first.AddDate(0, 0, 7*week)) }
	var scores []say.Message
	for n, week := range weeks {
		switch t := week.Tally; {
		case t.Begun == 0:
		case week.Levels.Puzzles == 0:
			scores = append(scores, msg.ReportWeeksWeek(date(n), t.FirstTry, t.Begun))
		default:
			scores = append(scores, msg.ReportWeeksWeekAtLevel(date(n), t.FirstTry, t.Begun, say.Decimal(week.Levels.Mean())))
		}
	}
	if scores == nil {
		return nil
	}
	return pictureOf(slices.Insert(scores, 0, msg.ReportWeeksAlt()), func(l say.Language) []byte {
		chart := render.Progress{LevelCaption: msg.ReportWeeksLevelCaption().In(l), ScoreCaption: msg.ReportWeeksScoreCaption().In(l), TopLevel: progress.MaxLevel}
		for n, week := range weeks {
			chart.Steps = append(chart.Steps, render.ProgressStep{
				Label: date(n).In(l), Level: week.Levels.Mean(), Score: render.Score{Part: week.Tally.FirstTry, Whole: week.Tally.Begun},
			})
		}
		return chart.PNG()
	})
}
