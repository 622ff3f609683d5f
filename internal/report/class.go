package report

import (
	"cmp"
	"slices"

	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// A Subject is a kind of puzzle, or a theme of tactics, with how the whole class did in it.
type Subject struct {
	Kind  *puzzle.Kind
	Theme terms.Theme
	progress.Tally
}

// Title names the subject in the same words as a puzzle's title.
func (s Subject) Title() say.Message {
	if s.Theme == "" {
		return s.Kind.Heading()
	}
	return puzzle.Question{Kind: s.Kind, NamedTheme: s.Theme}.Title()
}

// needsTeaching reports whether there are enough answers to tell, and enough of them were wrong.
func (s Subject) needsTeaching() bool {
	const enoughAnswers, goodPercent = 8, 75
	return s.Begun >= enoughAnswers && s.Percent() < goodPercent
}

// Weakest returns what the class needs to be taught, with the weakest subject first. Tactics are listed by theme, or as a
// whole if no single theme needs teaching.
func (r Report) Weakest() (weakest []Subject) {
	add := func(s Subject, of func(Pupil) progress.Tally) {
		for _, p := range r.Pupils {
			s.Tally = s.Plus(of(p))
		}
		if s.needsTeaching() {
			weakest = append(weakest, s)
		}
	}
	for _, theme := range kinds.AllThemes() {
		add(Subject{Kind: kinds.Tactics, Theme: theme}, func(p Pupil) progress.Tally { return p.ByTheme[theme] })
	}
	byTheme := weakest != nil
	for _, id := range deal.TaskKinds() {
		if kind := kinds.Find(id); kind != nil && (kind != kinds.Tactics || !byTheme) {
			add(Subject{Kind: kind}, func(p Pupil) progress.Tally { return p.ByKind[id] })
		}
	}
	slices.SortStableFunc(weakest, func(a, b Subject) int { return cmp.Compare(b.Weakness(), a.Weakness()) })
	return weakest
}

// classLines returns the report's first lines: the hardest subjects and the class's totals.
func (r Report) classLines() say.Message {
	const most = 3
	weakest := r.Weakest()
	if weakest == nil {
		return r.totals()
	}
	lines := []say.Message{msg.ReportHardest()}
	for _, s := range weakest[:min(len(weakest), most)] {
		lines = append(lines, msg.ReportSubject(s.Title(), s.FirstTry, s.Begun))
	}
	return say.Lines(append(lines, r.totals())...)
}

// A Missed is a question, with how many of the pupils got it wrong. Its Miss is the latest of their misses.
type Missed struct {
	store.Miss
	Pupils int
}

// MostMissed lists the questions that the pupils got wrong. The one that most of them missed is first, and in a tie the latest is.
func (r Report) MostMissed() (all []Missed) {
	included := r.included()
	type answer struct{ user, question string }
	counted, places := make(map[answer]bool), make(map[string]int)
	for _, m := range r.Misses {
		once := answer{m.User, m.Summary}
		if !included[m.User] || counted[once] {
			continue
		}
		counted[once] = true
		if _, listed := places[m.Summary]; !listed {
			places[m.Summary], all = len(all), append(all, Missed{Miss: m})
		}
		all[places[m.Summary]].Pupils++
	}
	slices.SortStableFunc(all, func(a, b Missed) int { return b.Pupils - a.Pupils })
	return all
}
