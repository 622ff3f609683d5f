package report

import (
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/outbox"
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
	// RoleName is needed only if [Report.HasNamesakes] is true.
	RoleName string
	// Unmet counts the members whom it is for, but whom the bot has not met and so cannot name.
	Unmet int
	// Trouble says why its post or reminder has not gone out. It comes from the function [Trouble].
	Trouble say.Message
	// Results is needed only if everybody has the same puzzles.
	Results []store.StepResult
}

// Name is a homework's title, or else a list of its tasks. English lists them as they are typed, which is shortest, and other
// languages use the puzzles' titles. It is plain text, and may be a user's.
func Name(homework store.Series) say.Message {
	if homework.Title != "" {
		return say.Text(homework.Title)
	}
	var typed, titled []say.Message
	for _, t := range homework.Tasks {
		typed = append(typed, say.Join(" ", say.Text(t.Typed()), say.Number(t.Count)))
		titled = append(titled, say.Join(" × ", say.Number(t.Count), t.Title()))
	}
	return say.Layout(func(l say.Language) string {
		if l == say.English {
			return say.Join(", ", typed...).In(l)
		}
		return say.Join(", ", titled...).In(l)
	})
}

// ShortName is a homework's [Name], cut to fit in a list.
func ShortName(homework store.Series) say.Message {
	const longest = 40
	return say.Clip(Name(homework), longest)
}

// expects reports whether the homework is meant for a pupil, or they have begun it anyway.
func (h Homework) expects(p Pupil) bool {
	_, begun := h.Runs[p.ID]
	return begun || p.In(h.Role) && (h.Member == "" || h.Member == p.ID)
}

// Trouble tells a coach why a homework's post or reminder has not gone out. It says nothing if all is well.
func Trouble(homework store.Series, unsent []store.Notice) say.Message {
	channel := chat.MentionChannel(homework.Channel)
	for _, n := range unsent {
		switch {
		case n.Series != homework.ID, !n.Reminder && homework.Message != "":
		case n.State == store.GivenUp && n.Reminder:
			return msg.ReportHomeworkReminderFailed(channel, outbox.Refusal(n.Refusal))
		case n.State == store.GivenUp:
			return msg.ReportHomeworkPostFailed(channel, outbox.Refusal(n.Refusal))
		case n.State == store.Retrying && n.Reminder:
			return msg.ReportHomeworkReminderWaits(channel)
		case n.State == store.Retrying:
			return msg.ReportHomeworkPostWaits(channel)
		}
	}
	return say.Message{}
}

// ByStep returns a tally for each of a homework's first steps, over the members for whom counts is true.
// An answer after a hint is not a first try.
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

// stepLine says how each of a homework's shared puzzles went, as far as a line has room.
func (r Report) stepLine(h Homework, room int) say.Message {
	included := r.included()
	var items []say.Message
	for n, t := range ByStep(h.Results, deal.Total(h.Tasks), func(user string) bool { return included[user] }) {
		if t.Begun > 0 {
			items = append(items, msg.ReportHomeworkPuzzleScore(n+1, t.FirstTry, t.Begun))
		}
	}
	if items == nil {
		return say.Message{}
	}
	return msg.ReportHomeworkRightWithNoHelp(listed(items, len(items), room))
}

func (h Homework) late(run progress.Run) bool { return run.Finished.After(h.Due) }

// status says how far a pupil is with the homework. It says nothing if the homework is not for them.
func (h Homework) status(p Pupil) say.Message {
	run, begun := h.Runs[p.ID]
	steps := deal.Total(h.Tasks)
	switch {
	case !h.expects(p):
		return say.Message{}
	case !begun:
		return msg.ReportProgressNotStarted()
	case run.Finished.IsZero():
		return msg.ReportProgressStopped(run.Done, steps)
	case h.late(run) && run.GaveUp > 0:
		return msg.ReportProgressLateGaveUp(run.Clean, steps, run.GaveUp)
	case h.late(run):
		return msg.ReportProgressLate(run.Clean, steps)
	case run.GaveUp > 0:
		return msg.ReportProgressFinishedGaveUp(run.Clean, steps, run.GaveUp)
	}
	return msg.ReportProgressFinished(run.Clean, steps)
}

func (r Report) heading(h Homework) say.Message {
	name := msg.QuoteOf(ShortName(h.Series))
	var whom say.Message
	if h.Role != "" {
		whom = say.Text(chat.MentionRole(h.Role))
	} else if i := slices.IndexFunc(r.Pupils, func(p Pupil) bool { return p.ID == h.Member }); i >= 0 {
		whom = r.Pupils[i].Markup
	}
	switch date, past := msg.ShortDayAndDate(h.Due.In(r.Zone)), h.Due.Before(r.Now); {
	case whom.IsZero() && past:
		return msg.ReportHomeworkWasDue(name, date)
	case whom.IsZero():
		return msg.ReportHomeworkDue(name, date)
	case past:
		return msg.ReportHomeworkWasDueFor(name, whom, date)
	default:
		return msg.ReportHomeworkDueFor(name, whom, date)
	}
}

// A standing sorts the pupils of a homework by how far they are.
type standing struct {
	notStarted, stopped, late []say.Message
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
			s.stopped = append(s.stopped, msg.ReportHomeworkPartDoneBy(p.Markup, run.Done, deal.Total(h.Tasks)))
		case h.late(run):
			s.late, s.finished = append(s.late, p.Markup), s.finished+1
		default:
			s.finished++
		}
	}
	return s
}

func (s standing) finishedLine() say.Message {
	switch all := s.finished + len(s.stopped) + len(s.notStarted) + s.unmet; {
	case all == 0:
		return msg.ReportHomeworkNobodyStarted()
	case s.late != nil:
		return msg.ReportHomeworkFinishedSomeLate(s.finished, all, listed(s.late, mostRanked, roomForList))
	default:
		return msg.ReportHomeworkFinished(s.finished, all)
	}
}

// homeworkLines shows a homework in full. room limits the bytes of two lists: who has not started, and how the shared puzzles went.
func (r Report) homeworkLines(h Homework, room int) say.Message {
	s := r.standing(h)
	var notStarted, stopped say.Message
	switch {
	case s.notStarted != nil && s.unmet > 0:
		notStarted = msg.ReportHomeworkNotStartedAndUnmet(listed(s.notStarted, len(s.notStarted), room), s.unmet)
	case s.notStarted != nil:
		notStarted = msg.ReportHomeworkNotStarted(listed(s.notStarted, len(s.notStarted), room))
	case s.unmet > 0:
		notStarted = msg.ReportHomeworkNotStartedUnmet(s.unmet)
	}
	if s.stopped != nil {
		stopped = msg.ReportHomeworkPartDone(listed(s.stopped, mostRanked, roomForList))
	}
	return say.Lines(r.heading(h), h.Trouble, notStarted, stopped, s.finishedLine(), r.stepLine(h, room))
}
