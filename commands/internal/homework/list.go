package homework

import (
	"cmp"
	"context"
	"slices"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// daysListed is how long a homework stays in a list after it was due.
const daysListed = 14

// listed returns the homework for a coach's list: first the open ones, then those that have not started, and last those that were due lately.
func (c *Commands) listed(ctx context.Context, guild string) ([]store.Series, error) {
	now := c.Clock.Now()
	opened, openedErr := c.Store.Homework(ctx, guild, now, now.AddDate(0, 0, -daysListed))
	waiting, err := c.Store.WaitingHomework(ctx, guild, now)
	open := 0
	for open < len(opened) && !opened[open].Due.Before(now) {
		open++
	}
	slices.SortStableFunc(opened[:open], func(a, b store.Series) int { return a.Due.Compare(b.Due) })
	return slices.Concat(opened[:open], waiting, opened[open:]), cmp.Or(openedErr, err)
}

// homeworkList shows one page, counting from 0. The lead, if there is one, goes above it.
func (c *Commands) homeworkList(ctx context.Context, req chat.Request, lead say.Message, page int) (chat.Reply, error) {
	schedule, _, scheduleErr := c.Clubs.Schedule(ctx, req.Guild)
	unsent, unsentErr := c.Store.UnsentNotices(ctx, req.Guild, c.Clock.Now())
	all, err := c.listed(ctx, req.Guild)
	if err := cmp.Or(scheduleErr, unsentErr, err); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if len(all) == 0 {
		return chat.Reply{Title: msg.HomeworkListNoneTitle(), Body: under(lead, msg.HomeworkListNone(homeworkExample+" due:friday"))}, nil
	}
	first, end, turns := options.PageOf(ListLine, page, len(all), maxOpenHomework)
	var lines []say.Message
	var told []trouble
	var choices []chat.Choice
	for i, audience := range audiences(ctx, req.Origin, all[first:end]...) {
		homework, number := all[first+i], first+i+1
		line, err := c.listLine(ctx, number, homework, audience, schedule)
		if err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		}
		// A channel that is closed to the bot refuses every post alike, so each trouble is told only once.
		if t, found := troubleOf(homework, unsent); slices.Contains(told, t) {
			line = say.Sentences(line, msg.HomeworkListSameTrouble())
		} else if found {
			line, told = say.Lines(line, report.Trouble(homework, unsent)), append(told, t)
		}
		lines = append(lines, line)
		label := msg.HomeworkListChoice(number, report.ShortName(homework), shortTime(homework.Due, schedule))
		choices = append(choices, chat.Choice{Label: label, Value: homework.ID})
	}
	return chat.Reply{
		Title: msg.HomeworkTitle(), Body: under(lead, say.Lines(lines...)), Buttons: turns,
		Menus: []chat.Menu{
			{Placeholder: msg.HomeworkListViewMenu(), Line: "club view id:", Choices: choices},
			{Placeholder: msg.HomeworkListCancelMenu(), Line: "club cancel id:", Choices: choices},
		},
	}, nil
}

func under(lead, body say.Message) say.Message { return say.Join("\n\n", say.NonZero(lead, body)...) }

func (c *Commands) listLine(ctx context.Context, number int, homework store.Series, audience say.Message, schedule calendar.Schedule) (say.Message, error) {
	name, due := msg.QuoteOf(report.ShortName(homework)), shortTime(homework.Due, schedule)
	if !audience.IsZero() {
		name = msg.HomeworkListNameFor(name, audience)
	}
	if c.waits(homework) {
		return msg.HomeworkListWaiting(number, name, shortTime(homework.Started, schedule), due), nil
	}
	_, finished, err := c.Store.CountRuns(ctx, homework.ID)
	if homework.Due.Before(c.Clock.Now()) {
		return msg.HomeworkListPast(number, name, due, finished), err
	}
	return msg.HomeworkListOpen(number, name, due, finished), err
}

// A trouble holds the facts that [report.Trouble] tells, in a form that can be compared.
type trouble struct {
	channel, refusal string
	reminder         bool
	state            store.PostState
}

func troubleOf(homework store.Series, unsent []store.Notice) (t trouble, found bool) {
	for _, n := range unsent {
		if n.Series == homework.ID && !report.Trouble(homework, []store.Notice{n}).IsZero() {
			return trouble{homework.Channel, n.Refusal, n.Reminder, n.State}, true
		}
	}
	return trouble{}, false
}

// audiences names whom each homework is for. It says nothing for one that is for everybody.
func audiences(ctx context.Context, from chat.Origin, all ...store.Series) []say.Message {
	var members []string
	for _, homework := range all {
		if homework.Member != "" {
			members = append(members, homework.Member)
		}
	}
	names, audience := server.LookUpNames(ctx, from, members, server.QuickNameTime), make([]say.Message, len(all))
	for i, homework := range all {
		switch {
		case homework.Member != "":
			audience[i] = names.InChat(homework.Member)
		case homework.Role != "":
			audience[i] = say.Text(chat.MentionRole(homework.Role))
		}
	}
	return audience
}
