package report

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// Homework is a homework and how far each member has got with it.
type Homework struct {
	store.Series
	Runs map[string]progress.Run
	// Unmet counts the others whom it is for: Discord does not say who they are.
	Unmet int
}

// Name is a homework's title, or else its tasks. It is plain text from a user.
func Name(homework store.Series) string {
	if homework.Title != "" {
		return homework.Title
	}
	var parts []string
	for _, t := range homework.Tasks {
		parts = append(parts, fmt.Sprint(t.Name(), " ", t.Count))
	}
	return strings.Join(parts, ", ")
}

func (h Homework) expects(p Pupil) bool {
	_, begun := h.Runs[p.ID]
	return !p.Coach && (begun || h.Role == "" || slices.Contains(p.Roles, h.Role))
}

func (h Homework) late(run progress.Run) bool { return run.Finished.After(h.Due) }

func (h Homework) status(p Pupil) string {
	run, begun := h.Runs[p.ID]
	steps := drill.Total(h.Tasks)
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
	heading := "**Homework** " + chat.Quote(chat.Clip(Name(h.Series), 40))
	if h.Role != "" {
		heading += " for <@&" + h.Role + ">"
	}
	if h.Due.Before(r.Now) {
		return heading + ", was due " + h.Due.In(r.Zone).Format("Mon 2 Jan")
	}
	return heading + ", due " + h.Due.In(r.Zone).Format("Mon 2 Jan")
}

func (r Report) homeworkLines(h Homework) []string {
	var notStarted, stopped, late []string
	finished := 0
	for _, p := range r.Pupils {
		switch run, begun := h.Runs[p.ID]; {
		case !h.expects(p):
		case !begun:
			notStarted = append(notStarted, p.Markup)
		case run.Finished.IsZero():
			stopped = append(stopped, fmt.Sprintf("%s (%d of %d)", p.Markup, run.Done, drill.Total(h.Tasks)))
		case h.late(run):
			late, finished = append(late, p.Markup), finished+1
		default:
			finished++
		}
	}
	lines := []string{r.heading(h)}
	switch unmet := explain.Number(h.Unmet) + " whom I have not met"; {
	case notStarted != nil && h.Unmet > 0:
		lines = append(lines, "Not started: "+listed(notStarted, mostNames, ", ")+", and "+unmet)
	case notStarted != nil:
		lines = append(lines, "Not started: "+listed(notStarted, mostNames, ", "))
	case h.Unmet > 0:
		lines = append(lines, "Not started: "+unmet)
	}
	if stopped != nil {
		lines = append(lines, "Part done: "+listed(stopped, mostRanked, ", "))
	}
	last := fmt.Sprintf("Finished: **%d of %d**", finished, finished+len(stopped)+len(notStarted)+h.Unmet)
	if late != nil {
		last += ". Late: " + listed(late, mostRanked, ", ")
	}
	return append(lines, last)
}
