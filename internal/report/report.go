// Package report words what a club has done for its coach: a few lines, a chart
// and spreadsheets. It reads nothing itself.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// A Report is one period of a club, or of one group in it.
type Report struct {
	Pupils []Pupil
	// Homework has first what is due nearest to now.
	Homework []Homework
	// Misses has the latest first.
	Misses []store.Miss
	// MissedQuestion is the wording of the [Report.MostMissed] question. If it is empty, the stored summary is shown.
	MissedQuestion string
	Zone           *time.Location
	Now            time.Time
}

// A Pupil is a member whom the bot has met, or whom a coach has listed.
type Pupil struct {
	ID string
	// Name is as Discord gave it, or empty. Markup is safe to show in a chat.
	Name, Markup string
	Roles        []string
	// Lists has the roles on whose class lists they are, with "" for that of the whole club.
	Lists  []string
	ByKind map[string]progress.Tally
	// Levels is by kind too.
	Levels  map[string]progress.Levels
	ByTheme map[terms.Theme]progress.Tally
}

// In reports whether they hold a role or are on its list. Everybody is in the group "".
func (p Pupil) In(role string) bool {
	return role == "" || slices.Contains(p.Roles, role) || slices.Contains(p.Lists, role)
}

// total adds up the kinds.
func (p Pupil) total() (sum progress.Tally) {
	for _, t := range p.ByKind {
		sum = sum.Plus(t)
	}
	return sum
}

const severalKinds = "several kinds"

// struggle returns the kind that they struggle with most, or else all of them together.
func (p Pupil) struggle() (with string, t progress.Tally) {
	for _, kind := range kinds.Recorded() {
		if own := p.ByKind[kind.ID]; own.Struggling() && (with == "" || own.Weakness() > t.Weakness()) {
			with, t = kind.ID, own
		}
	}
	if total := p.total(); len(p.ByKind) > 1 && total.Struggling() && (with == "" || total.Weakness() > t.Weakness()) {
		return severalKinds, total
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
	mostRanked   = 5
	mostListed   = 200 // characters
	// roomForNames is shared by the homeworks that are shown in full.
	roomForNames = 1500
)

// Lines begins with what needs the coach.
func (r Report) Lines() (lines []string) {
	// A message holds 4,096 characters, and the rest is for notes.
	const room = 3600
	for inFull := mostInFull; ; inFull-- {
		if lines = r.linesWith(inFull, mostHomework-mostInFull+inFull); inFull == 0 || len(strings.Join(lines, "\n")) <= room {
			return lines
		}
	}
}

// linesWith names up to so many homeworks, of which the first few may be in full.
func (r Report) linesWith(few, most int) (lines []string) {
	var inFull, unnamed []Homework
	var brief []string
	anyPast := slices.ContainsFunc(r.Homework, func(h Homework) bool { return h.Due.Before(r.Now) })
	for n, h := range r.Homework {
		// That nobody has begun what opened today is no news beside what has fallen due.
		noNews := anyPast && h.Due.After(r.Now) && r.Now.Sub(h.Opens()) < 24*time.Hour
		// Each group gets one in full, as long as there is room.
		newGroup := few == mostInFull && h.Member == "" && !slices.ContainsFunc(inFull, func(shown Homework) bool { return shown.Role == h.Role })
		switch {
		case !noNews && (n < few || newGroup):
			inFull = append(inFull, h)
		case n < most:
			brief = append(brief, strings.TrimSpace(r.heading(h)+". "+r.standing(h).finishedText()+"\n"+h.Trouble))
		default:
			unnamed = append(unnamed, h)
		}
	}
	for _, h := range inFull {
		lines = append(append(lines, r.homeworkLines(h, roomForNames/len(inFull))...), "")
	}
	if inFull == nil {
		lines = r.idle()
	}
	if i := slices.IndexFunc(unnamed, func(h Homework) bool { return h.Trouble != "" }); i >= 0 {
		brief = append(brief, r.heading(unnamed[i])+"\n"+unnamed[i].Trouble)
	}
	if unnamed != nil {
		brief = append(brief, "The file has "+explain.Number(len(unnamed))+" more.")
	}
	lines = slices.Concat(lines, r.gaveUp(), r.struggling(), r.movedUp(), themeLines(r.Pupils...))
	if miss, pupils := r.MostMissed(); pupils > 0 {
		question, _, _ := strings.Cut(cmp.Or(r.MissedQuestion, miss.Summary), " fen:")
		lines = append(lines, "**Most missed**, by "+explain.Counted(pupils, "pupil")+": "+msg.Quote(withoutFEN(question)).Todo())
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

// listed joins up to so many, as far as they fit in a line or two, and counts the rest.
func listed(items []string, most int, separator string) string {
	return listedWithin(items, min(mostListed, len(strings.Join(items[:min(most, len(items))], separator))), separator)
}

func listedWithin(items []string, room int, separator string) string {
	text := items[0]
	for n := 1; n < len(items); n++ {
		if len(text)+len(separator)+len(items[n]) > room {
			return text + separator + "and " + explain.Number(len(items)-n) + " more"
		}
		text += separator + items[n]
	}
	return text
}

// idle names those on a class list who have done nothing.
func (r Report) idle() []string {
	var names []string
	for _, p := range r.Pupils {
		if p.Lists != nil && len(p.ByKind) == 0 {
			names = append(names, p.Markup)
		}
	}
	if names == nil {
		return nil
	}
	return []string{"**Not started** any puzzle in this time: " + listedWithin(names, roomForNames, ", ")}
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
			level := p.Levels[with]
			if with == severalKinds {
				level = p.level()
			}
			items = append(items, fmt.Sprintf("%s: %s, %d of %d right%s", p.Markup, with, t.FirstTry, t.Begun, atLevel(level)))
		}
	}
	if items == nil {
		return nil
	}
	return []string{"**Struggling**", listed(items, mostRanked, "\n")}
}

func (r Report) included() map[string]bool {
	users := make(map[string]bool)
	for _, p := range r.Pupils {
		users[p.ID] = true
	}
	return users
}

// MostMissed returns the question that most of the pupils got wrong, or the latest of equals.
func (r Report) MostMissed() (most store.Miss, pupils int) {
	included := r.included()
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
	return fmt.Sprintf(
		"In all, %s did %s, %d%% right at the first try.",
		explain.Counted(active, "pupil"),
		explain.Counted(total.Begun, "puzzle"),
		total.Percent(),
	)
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
	for _, kind := range kinds.Recorded() {
		t := p.ByKind[kind.ID]
		if t == (progress.Tally{}) {
			continue
		}
		line := fmt.Sprintf("%s: **%d of %d** at the first try%s", kind.Heading().Todo(), t.FirstTry, t.Begun, atLevel(p.Levels[kind.ID]))
		if t.GaveUp > 0 {
			line += ", gave up " + explain.Number(t.GaveUp)
		}
		if t.Struggling() {
			line += " ⚠️"
		}
		lines = append(lines, line)
	}
	if rises := p.rises(); rises != nil {
		lines = append(lines, "**Moved up**: "+strings.Join(rises, ", "))
	}
	lines = append(lines, themeLines(p)...)
	if len(p.ByKind) == 0 {
		lines = append(lines, "They answered no puzzle here in this time.")
	}
	return lines
}
