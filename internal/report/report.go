// Package report words what a club has done for its coach: a few lines, a chart
// and spreadsheets. It reads nothing itself.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// A Report is one period of a club, or of one group in it.
type Report struct {
	Pupils []Pupil
	// Homework has first what is due nearest to now.
	Homework []Homework
	// Misses has the latest first.
	Misses []store.Miss
	Zone   *time.Location
	Now    time.Time
}

// A Pupil is a member whom the bot has met.
type Pupil struct {
	ID string
	// Name is as Discord gave it, or empty. Markup is safe to show in a chat.
	Name, Markup string
	Roles        []string
	ByKind       map[string]progress.Tally
}

// total adds up the kinds.
func (p Pupil) total() (sum progress.Tally) {
	for _, t := range p.ByKind {
		sum = sum.Plus(t)
	}
	return sum
}

// struggle returns the kind that they struggle with most, or else all of them together.
func (p Pupil) struggle() (with string, t progress.Tally) {
	for _, kind := range drill.Recorded() {
		if own := p.ByKind[kind.ID]; own.Struggling() && (with == "" || own.Weakness() > t.Weakness()) {
			with, t = kind.ID, own
		}
	}
	if total := p.total(); len(p.ByKind) > 1 && total.Struggling() && (with == "" || total.Weakness() > t.Weakness()) {
		return "several kinds", total
	}
	return with, t
}

// ByNeed puts first those who struggle, then the weakest, and last those who did nothing.
func (r Report) ByNeed() []Pupil {
	type ranked struct {
		Pupil
		need float64
	}
	all := make([]ranked, len(r.Pupils))
	for i, p := range r.Pupils {
		all[i].Pupil = p
		if with, t := p.struggle(); with != "" {
			all[i].need = 1 + t.Weakness()
		} else if total := p.total(); total.Begun > 0 {
			all[i].need = total.Weakness()
		}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(b.need, a.need) })
	pupils := make([]Pupil, len(all))
	for i := range all {
		pupils[i] = all[i].Pupil
	}
	return pupils
}

// These keep the lines to a phone's screen or two. The spreadsheet has the rest.
const (
	mostInFull   = 3
	mostHomework = 5
	mostNames    = 20
	mostRanked   = 5
	mostListed   = 200 // characters
)

// Lines begins with what needs the coach.
func (r Report) Lines() (lines []string) {
	var brief []string
	anyPast := slices.ContainsFunc(r.Homework, func(h Homework) bool { return h.Due.Before(r.Now) })
	for n, h := range r.Homework[:min(len(r.Homework), mostHomework)] {
		// That nobody has begun what was set today is no news beside what has fallen due.
		if justSet := h.Due.After(r.Now) && r.Now.Sub(h.Created) < 24*time.Hour; n >= mostInFull || anyPast && justSet {
			brief = append(brief, r.heading(h)+". "+r.standing(h).finishedText())
		} else {
			lines = append(append(lines, r.homeworkLines(h)...), "")
		}
	}
	if more := len(r.Homework) - mostHomework; more > 0 {
		brief = append(brief, "The file has "+explain.Number(more)+" more.")
	}
	lines = slices.Concat(lines, r.gaveUp(), r.struggling())
	if miss, pupils := r.MostMissed(); pupils > 0 {
		question, _, _ := strings.Cut(miss.Summary, " fen:")
		lines = append(lines, "**Most missed**, by "+explain.Counted(pupils, "pupil")+": "+chat.Quote(withoutFEN(question)))
	}
	return append(append(lines, brief...), r.totals())
}

func withoutFEN(summary string) string {
	words := strings.Fields(summary)
	if at := slices.IndexFunc(words, func(word string) bool { return strings.Count(word, "/") == 7 }); at >= 0 {
		words = words[:at]
	}
	return strings.Join(words, " ")
}

// listed joins as many as fit, and counts the rest.
func listed(items []string, most int, separator string) string {
	text := items[0]
	for n := 1; n < len(items); n++ {
		if n == most || len(text)+len(items[n]) > mostListed {
			return text + separator + "and " + explain.Number(len(items)-n) + " more"
		}
		text += separator + items[n]
	}
	return text
}

func (r Report) gaveUp() []string {
	pupils := slices.DeleteFunc(slices.Clone(r.Pupils), func(p Pupil) bool { return p.total().GaveUp == 0 })
	if len(pupils) == 0 {
		return nil
	}
	slices.SortStableFunc(pupils, func(a, b Pupil) int { return b.total().GaveUp - a.total().GaveUp })
	var items []string
	for _, p := range pupils {
		items = append(items, p.Markup+" ("+explain.Counted(p.total().GaveUp, "puzzle")+")")
	}
	return []string{"**Gave up** and saw the solution: " + listed(items, mostRanked, ", ")}
}

func (r Report) struggling() []string {
	var items []string
	for _, p := range r.ByNeed() {
		if with, t := p.struggle(); with != "" {
			items = append(items, fmt.Sprintf("%s: %s, %d of %d right", p.Markup, with, t.FirstTry, t.Begun))
		}
	}
	if items == nil {
		return nil
	}
	return []string{"**Struggling**", listed(items, mostRanked, "\n")}
}

// MostMissed returns the question that most of the pupils got wrong, or the latest of equals.
func (r Report) MostMissed() (most store.Miss, pupils int) {
	included := make(map[string]bool)
	for _, p := range r.Pupils {
		included[p.ID] = true
	}
	type answer struct{ user, question string }
	counted, counts := make(map[answer]bool), make(map[string]int)
	for _, m := range r.Misses {
		if once := (answer{m.User, m.Summary}); included[m.User] && !counted[once] {
			counted[once] = true
			counts[m.Summary]++
		}
	}
	for _, m := range r.Misses {
		if counts[m.Summary] > pupils {
			most, pupils = m, counts[m.Summary]
		}
	}
	return most, pupils
}

func (r Report) totals() string {
	var total progress.Tally
	active := 0
	for _, p := range r.Pupils {
		if len(p.ByKind) > 0 {
			total, active = total.Plus(p.total()), active+1
		}
	}
	if total.Begun == 0 {
		return "Nobody has answered a puzzle in this time."
	}
	return fmt.Sprintf("In all, %s did %s, %d%% right at the first try.", explain.Counted(active, "pupil"), explain.Counted(total.Begun, "puzzle"), total.Percent())
}

// Detail is all about one pupil.
func (r Report) Detail(p Pupil) (lines []string) {
	theirs := slices.DeleteFunc(slices.Clone(r.Homework), func(h Homework) bool { return !h.expects(p) })
	for _, h := range theirs[:min(len(theirs), mostHomework)] {
		lines = append(lines, r.heading(h)+": "+h.status(p))
	}
	if more := len(theirs) - mostHomework; more > 0 {
		lines = append(lines, "The whole report's file has "+explain.Number(more)+" more.")
	}
	for _, kind := range drill.Recorded() {
		t := p.ByKind[kind.ID]
		if t == (progress.Tally{}) {
			continue
		}
		line := fmt.Sprintf("%s: **%d of %d** at the first try", kind.Heading(), t.FirstTry, t.Begun)
		if t.GaveUp > 0 {
			line += ", gave up " + explain.Number(t.GaveUp)
		}
		if t.Struggling() {
			line += " ⚠️"
		}
		lines = append(lines, line)
	}
	if len(p.ByKind) == 0 {
		lines = append(lines, "They answered no puzzle here in this time.")
	}
	return lines
}
