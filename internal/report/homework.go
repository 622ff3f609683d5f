package report

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/markup"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// Homework is a homework and how far each member has got with it.
type Homework struct {
	store.Series
	Runs map[string]progress.Run
	// RoleName is needed only if the report [Report.HasNamesakes].
	RoleName string
	// Unmet counts the others whom it is for: Discord does not say who they are.
	Unmet int
	// Trouble is as the function of that name gives it.
	Trouble string
	// Results is needed only if everybody has the same puzzles.
	Results []store.StepResult
}

// Name is a homework's title, or else its tasks. It is plain text from a user.
func Name(homework store.Series) say.Message {
	if homework.Title != "" {
		return say.Todo(homework.Title)
	}
	var parts []string
	for _, t := range homework.Tasks {
		parts = append(parts, fmt.Sprint(t.Label().Todo(), " ", t.Count))
	}
	return say.Todo(strings.Join(parts, ", "))
}

func (h Homework) expects(p Pupil) bool {
	_, begun := h.Runs[p.ID]
	return begun || p.In(h.Role) && (h.Member == "" || h.Member == p.ID)
}

// Trouble tells a coach why a homework's post or reminder has not gone out, or is empty.
func Trouble(homework store.Series, unsent []store.Notice) say.Message {
	for _, n := range unsent {
		what := "Its post"
		if n.Reminder {
			what = "Its reminder"
		}
		switch what = "⚠️ " + what + " in " + chat.MentionChannel(homework.Channel); {
		case n.Series != homework.ID, !n.Reminder && homework.Message != "":
		case n.State == store.GivenUp:
			return say.Todo(what + " failed: " + msg.Quote(n.Refusal).Todo() + ".")
		case n.State == store.Retrying:
			return say.Todo(what + " has not been taken by Discord yet, so I am still trying.")
		}
	}
	return say.Message{}
}

// ByStep adds up, for each of the first so many puzzles, how the members who count did. A hint spoils a first try.
func ByStep(results []store.StepResult, steps int, counts func(user string) bool) []progress.Tally {
	tallies := make([]progress.Tally, steps)
	for _, r := range results {
		if r.Step > steps || !r.Begun() || !counts(r.User) {
			continue
		}
		if tallies[r.Step-1].Begun++; r.Clean() {
			tallies[r.Step-1].FirstTry++
		}
	}
	return tallies
}

// stepLines says how each of a homework's shared puzzles went, as far as a line has room.
func (r Report) stepLines(h Homework, room int) []string {
	included := r.included()
	var items []string
	for n, t := range ByStep(h.Results, deal.Total(h.Tasks), func(user string) bool { return included[user] }) {
		if t.Begun > 0 {
			items = append(items, fmt.Sprintf("**#%d** %d/%d", n+1, t.FirstTry, t.Begun))
		}
	}
	if items == nil {
		return nil
	}
	return []string{"Right with no help: " + listedWithin(items, room, ", ")}
}

func (h Homework) late(run progress.Run) bool { return run.Finished.After(h.Due) }

func (h Homework) status(p Pupil) string {
	run, begun := h.Runs[p.ID]
	steps := deal.Total(h.Tasks)
	switch {
	case !h.expects(p):
		return ""
	case !begun:
		return "not started"
	case run.Finished.IsZero():
		return fmt.Sprintf("stopped after %d of %d", run.Done, steps)
	}
	status := "finished"
	if h.late(run) {
		status += " late"
	}
	status += fmt.Sprintf(", %d of %d right with no help", run.Clean, steps)
	if run.GaveUp > 0 {
		status += ", gave up " + explain.Number(run.GaveUp)
	}
	return status
}

func (r Report) heading(h Homework) string {
	heading := "**Homework** " + msg.Quote(markup.Clip(Name(h.Series).Todo(), 40)).Todo()
	if h.Role != "" {
		heading += " for " + chat.MentionRole(h.Role)
	}
	if i := slices.IndexFunc(r.Pupils, func(p Pupil) bool { return p.ID == h.Member }); i >= 0 {
		heading += " for " + r.Pupils[i].Markup
	}
	if h.Due.Before(r.Now) {
		return heading + ", was due " + h.Due.In(r.Zone).Format("Mon 2 Jan")
	}
	return heading + ", due " + h.Due.In(r.Zone).Format("Mon 2 Jan")
}

// A standing sorts the pupils of a homework by how far they are.
type standing struct {
	notStarted, stopped, late []string
	finished, unmet           int
}

func (r Report) standing(h Homework) standing {
	s := standing{unmet: h.Unmet}
	for _, p := range r.Pupils {
		switch run, begun := h.Runs[p.ID]; {
		case !h.expects(p):
		case !begun:
			s.notStarted = append(s.notStarted, p.Markup)
		case run.Finished.IsZero():
			s.stopped = append(s.stopped, fmt.Sprintf("%s (%d of %d)", p.Markup, run.Done, deal.Total(h.Tasks)))
		case h.late(run):
			s.late, s.finished = append(s.late, p.Markup), s.finished+1
		default:
			s.finished++
		}
	}
	return s
}

func (s standing) finishedText() string {
	all := s.finished + len(s.stopped) + len(s.notStarted) + s.unmet
	if all == 0 {
		return "Nobody has started."
	}
	text := fmt.Sprintf("Finished: **%d of %d**", s.finished, all)
	if s.late != nil {
		text += ". Late: " + listed(s.late, mostRanked, ", ")
	}
	return text
}

// homeworkLines may use so many characters for those who have not started, and again for shared puzzles.
func (r Report) homeworkLines(h Homework, room int) []string {
	s, lines := r.standing(h), []string{strings.TrimSpace(r.heading(h) + "\n" + h.Trouble)}
	switch unmet := explain.Number(s.unmet) + " whom I have not met"; {
	case s.notStarted != nil && s.unmet > 0:
		lines = append(lines, "Not started: "+listedWithin(s.notStarted, room, ", ")+". Also "+unmet+".")
	case s.notStarted != nil:
		lines = append(lines, "Not started: "+listedWithin(s.notStarted, room, ", "))
	case s.unmet > 0:
		lines = append(lines, "Not started: "+unmet+". `/club pupils` lets me name them.")
	}
	if s.stopped != nil {
		lines = append(lines, "Part done: "+listed(s.stopped, mostRanked, ", "))
	}
	return slices.Concat(lines, []string{s.finishedText()}, r.stepLines(h, room))
}
