// Package report words what a club has done for its coach: a few lines, a chart
// and spreadsheets. It reads nothing itself.
package report

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// A Report is one period of a club, or of one group in it.
type Report struct {
	Pupils []Pupil
	// Homework is sorted by how near its deadline is to now.
	Homework []Homework
	// Misses is sorted with the latest first.
	Misses []store.Miss
	// MissedQuestion is the wording of the first of [Report.MostMissed]. If it is empty, the stored summary is shown.
	MissedQuestion say.Message
	Zone           *time.Location
	Now            time.Time
}

// A Pupil is a member whom the bot has met, or whom a coach has listed.
type Pupil struct {
	ID string
	// Name is as Discord gave it, or empty.
	Name string
	// Markup names them in a way that is safe to show in a chat.
	Markup say.Message
	Roles  []string
	// Lists names the class lists that they are on, each by its role. The whole club's list is "".
	Lists  []string
	ByKind map[string]progress.Tally
	// Levels is keyed by kind, as ByKind is.
	Levels  map[string]progress.Levels
	ByTheme map[terms.Theme]progress.Tally
}

// In reports whether they hold a role or are on its list. Everybody is in the group "".
func (p Pupil) In(role string) bool {
	return role == "" || slices.Contains(p.Roles, role) || slices.Contains(p.Lists, role)
}

// total adds up the pupil's tallies over all kinds.
func (p Pupil) total() (sum progress.Tally) {
	for _, t := range p.ByKind {
		sum = sum.Plus(t)
	}
	return sum
}

// severalKinds takes the place of a kind's ID for a pupil who struggles overall. The spreadsheet shows it as it is.
const severalKinds = "several kinds"

// struggle returns the kind that the pupil struggles with most, and its tally. It returns [severalKinds] if their total is weaker still,
// and "" if they do not struggle.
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

// ByNeed sorts the pupils by their need of help: first those who struggle, then the others from the weakest, and last those who did nothing.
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
	// roomForList is the length of most lists, in bytes.
	roomForList = 200
	// roomForNames is shared by the homeworks that are shown in full.
	roomForNames = 1500
)

// Body returns the report's lines, beginning with the class and then who needs help. It shows fewer homeworks in full if they would not fit.
func (r Report) Body() say.Message {
	// A message holds 4,096 characters, and the rest is for notes.
	const room = 3600
	return say.Layout(func(l say.Language) string {
		for inFull := mostInFull; ; inFull-- {
			if text := r.bodyWith(inFull, mostHomework-mostInFull+inFull).In(l); inFull == 0 || len(text) <= room {
				return text
			}
		}
	})
}

// bodyWith returns the report's lines. Of the homeworks, it shows the first few in full, names them up to most, and counts the rest.
func (r Report) bodyWith(few, most int) say.Message {
	var inFull, unnamed []Homework
	var brief []say.Message
	anyPast := slices.ContainsFunc(r.Homework, func(h Homework) bool { return h.Due.Before(r.Now) })
	for n, h := range r.Homework {
		// A homework that opened today has little to show, so it gives way to one that has fallen due.
		noNews := anyPast && h.Due.After(r.Now) && r.Now.Sub(h.Opens()) < 24*time.Hour
		// Each group gets one in full, as long as there is room.
		newGroup := few == mostInFull && h.Member == "" && !slices.ContainsFunc(inFull, func(shown Homework) bool { return shown.Role == h.Role })
		switch {
		case !noNews && (n < few || newGroup):
			inFull = append(inFull, h)
		case n < most:
			brief = append(brief, msg.ReportHomeworkInBrief(r.heading(h), r.standing(h).finishedLine()), h.Trouble)
		default:
			unnamed = append(unnamed, h)
		}
	}
	if i := slices.IndexFunc(unnamed, func(h Homework) bool { return !h.Trouble.IsZero() }); i >= 0 {
		brief = append(brief, r.heading(unnamed[i]), unnamed[i].Trouble)
	}
	if unnamed != nil {
		brief = append(brief, msg.ReportHomeworkMoreInFile(len(unnamed)))
	}
	help := say.Lines(r.struggling(), r.gaveUp())
	if inFull == nil {
		help = say.Lines(help, r.idle())
	}
	paragraphs := []say.Message{r.classLines(), help}
	for _, h := range inFull {
		paragraphs = append(paragraphs, r.homeworkLines(h, roomForNames/len(inFull)))
	}
	paragraphs = append(paragraphs, say.Lines(r.movedUp(), r.mostMissedLine(), say.Lines(brief...)))
	return say.Join("\n\n", say.NonZero(paragraphs...)...)
}

func (r Report) mostMissedLine() say.Message {
	missed := r.MostMissed()
	if missed == nil {
		return say.Message{}
	}
	question := r.MissedQuestion.Or(say.Text(missed[0].Summary))
	short := say.Layout(func(l say.Language) string { return withoutFEN(question.In(l)) })
	return msg.ReportMostMissed(missed[0].Pupils, msg.QuoteOf(short))
}

// withoutFEN cuts a question's summary where its position begins.
func withoutFEN(summary string) string {
	summary, _, _ = strings.Cut(summary, " fen:")
	words := strings.Fields(summary)
	if at := slices.IndexFunc(words, func(word string) bool { return strings.Count(word, "/") == 7 }); at >= 0 {
		words = words[:at]
	}
	return strings.Join(words, " ")
}

// listed joins items with commas, and says how many it left out. It shows no more than most, and only as many as fit in room bytes.
func listed(items []say.Message, most, room int) say.Message {
	return cutShort(items, most, room, ", ", msg.ReportListAndMore)
}

// cutShort is [listed] with any separator. It always shows the first item.
func cutShort(items []say.Message, most, room int, separator string, andMore func(shown say.Message, more int) say.Message) say.Message {
	return say.Layout(func(l say.Language) string {
		text := items[0].In(l)
		for n := 1; n < len(items); n++ {
			longer := text + separator + items[n].In(l)
			if n == most || len(longer) > room {
				return andMore(say.Join(separator, items[:n]...), len(items)-n).In(l)
			}
			text = longer
		}
		return text
	})
}

// idle names those on a class list who have done nothing.
func (r Report) idle() say.Message {
	var names []say.Message
	for _, p := range r.Pupils {
		if p.Lists != nil && len(p.ByKind) == 0 {
			names = append(names, p.Markup)
		}
	}
	if names == nil {
		return say.Message{}
	}
	return msg.ReportIdle(listed(names, len(names), roomForNames))
}

// gaveUp names the pupils who gave up most. It leaves out those who gave up only once, since everybody does that.
func (r Report) gaveUp() say.Message {
	pupils := slices.DeleteFunc(slices.Clone(r.Pupils), func(p Pupil) bool { return p.total().GaveUp <= 1 })
	if len(pupils) == 0 {
		return say.Message{}
	}
	slices.SortStableFunc(pupils, func(a, b Pupil) int { return b.total().GaveUp - a.total().GaveUp })
	var items []say.Message
	for _, p := range pupils {
		items = append(items, msg.ReportGaveUpBy(p.Markup, p.total().GaveUp))
	}
	return msg.ReportGaveUp(listed(items, mostRanked, roomForList))
}

func (r Report) struggling() say.Message {
	var items []say.Message
	for _, p := range r.ByNeed() {
		with, t := p.struggle()
		if with == "" {
			continue
		}
		kind, levels := kindName(with), p.Levels[with]
		if with == severalKinds {
			kind, levels = msg.ReportSeveralKinds(), p.level()
		}
		if levels.Puzzles == 0 {
			items = append(items, msg.ReportStruggle(p.Markup, kind, t.FirstTry, t.Begun))
		} else {
			items = append(items, msg.ReportStruggleAtLevel(p.Markup, kind, t.FirstTry, t.Begun, say.Decimal(levels.Mean())))
		}
	}
	if items == nil {
		return say.Message{}
	}
	return say.Lines(msg.ReportStruggling(), cutShort(items, mostRanked, roomForList, "\n", msg.ReportLinesAndMore))
}

// included returns the IDs of the pupils whom the report is about.
func (r Report) included() map[string]bool {
	users := make(map[string]bool)
	for _, p := range r.Pupils {
		users[p.ID] = true
	}
	return users
}

func (r Report) totals() say.Message {
	var total progress.Tally
	active := 0
	for _, p := range r.Pupils {
		if len(p.ByKind) > 0 {
			total, active = total.Plus(p.total()), active+1
		}
	}
	if total.Begun == 0 {
		return msg.ReportNobodyAnswered()
	}
	return msg.ReportTotals(active, msg.SomePuzzles(total.Begun), total.Percent())
}

// Detail returns the lines of the report on one pupil.
func (r Report) Detail(p Pupil) (lines []say.Message) {
	theirs := slices.DeleteFunc(slices.Clone(r.Homework), func(h Homework) bool { return !h.expects(p) })
	for _, h := range theirs[:min(len(theirs), mostHomework)] {
		lines = append(lines, msg.ReportProgressLine(r.heading(h), h.status(p)))
	}
	if more := len(theirs) - mostHomework; more > 0 {
		lines = append(lines, msg.ReportPupilMoreInFile(more))
	}
	for _, kind := range kinds.Recorded() {
		t := p.ByKind[kind.ID]
		if t == (progress.Tally{}) {
			continue
		}
		line := kindScore(kind.Heading(), t, p.Levels[kind.ID])
		if t.Struggling() {
			line = say.Join(" ", line, say.Text("⚠️"))
		}
		lines = append(lines, line)
	}
	if rises := p.rises(); rises != nil {
		lines = append(lines, msg.ReportMovedUp(say.Join(", ", rises...)))
	}
	lines = append(lines, say.NonZero(themeLine(p))...)
	if len(p.ByKind) == 0 {
		lines = append(lines, msg.ReportPupilNoAnswers())
	}
	return lines
}

func kindScore(kind say.Message, t progress.Tally, levels progress.Levels) say.Message {
	switch {
	case levels.Puzzles > 0 && t.GaveUp > 0:
		return msg.ReportPupilScoreAtLevelGaveUp(kind, t.FirstTry, t.Begun, say.Decimal(levels.Mean()), t.GaveUp)
	case levels.Puzzles > 0:
		return msg.ReportPupilScoreAtLevel(kind, t.FirstTry, t.Begun, say.Decimal(levels.Mean()))
	case t.GaveUp > 0:
		return msg.ReportPupilScoreGaveUp(kind, t.FirstTry, t.Begun, t.GaveUp)
	}
	return msg.ReportPupilScore(kind, t.FirstTry, t.Begun)
}
