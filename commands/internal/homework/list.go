package homework

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

const (
	longestName = 40
	shortTime   = "Mon 2 Jan 15:04"
	// daysListed is how long a homework stays in a list after it was due.
	daysListed = 14
)

// listed has what is open, then what is waiting, and last what was due lately.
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

// homeworkList shows one page, counting from 0.
func (c *Commands) homeworkList(ctx context.Context, req chat.Request, lead string, page int) (chat.Reply, error) {
	schedule, _, scheduleErr := c.Clubs.Schedule(ctx, req.Guild)
	unsent, unsentErr := c.Store.UnsentNotices(ctx, req.Guild, c.Clock.Now())
	all, err := c.listed(ctx, req.Guild)
	if err := cmp.Or(scheduleErr, unsentErr, err); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if len(all) == 0 {
		return chat.Reply{Title: say.Todo("No homework is open"), Body: say.Todo(lead + "To set some: `/" + homeworkExample + " due:friday`")}, nil
	}
	first, end, turns := options.PageOf(ListLine, page, len(all), maxOpenHomework)
	var lines, troubles []string
	var choices []chat.Choice
	for i, audience := range audiences(ctx, req.Origin, all[first:end]...) {
		homework, number := all[first+i], first+i+1
		state, err := c.stateText(ctx, homework, schedule)
		if err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		}
		name := markup.Clip(report.Name(homework).Todo(), longestName)
		lines = append(lines, fmt.Sprintf("**%d.** %s%s, %s", number, msg.Quote(name).Todo(), strings.TrimSuffix(" for "+audience, " for "), state))
		due := homework.Due.In(schedule.Zone).Format(shortTime)
		choices = append(choices, chat.Choice{Label: say.Todo(fmt.Sprintf("%d. %s, due %s", number, name, due)), Value: homework.ID})
		// A channel that is closed to the bot refuses every post alike.
		if trouble := report.Trouble(homework, unsent).Todo(); slices.Contains(troubles, trouble) {
			lines[len(lines)-1] += " ⚠️ As above."
		} else if trouble != "" {
			lines, troubles = append(lines, trouble), append(troubles, trouble)
		}
	}
	return chat.Reply{
		Title: say.Todo("Homework"), Body: say.Todo(lead + strings.Join(lines, "\n")), Buttons: turns,
		Menus: []chat.Menu{
			{Placeholder: say.Todo("Preview, move or repeat one…"), Line: "club view id:", Choices: choices},
			{Placeholder: say.Todo("Cancel one…"), Line: "club cancel id:", Choices: choices},
		},
	}, nil
}

func (c *Commands) stateText(ctx context.Context, homework store.Series, schedule calendar.Schedule) (string, error) {
	due := "due " + homework.Due.In(schedule.Zone).Format(shortTime)
	if c.waits(homework) {
		return "starts " + homework.Started.In(schedule.Zone).Format(shortTime) + ", " + due, nil
	}
	if homework.Due.Before(c.Clock.Now()) {
		due = "was " + due
	}
	_, finished, err := c.Store.CountRuns(ctx, homework.ID)
	return fmt.Sprintf("%s: %d finished", due, finished), err
}

// audiences names whom each is for, or gives "" for everybody.
func audiences(ctx context.Context, from chat.Origin, all ...store.Series) []string {
	var members []string
	for _, homework := range all {
		if homework.Member != "" {
			members = append(members, homework.Member)
		}
	}
	names, texts := server.LookUpNames(ctx, from, members, server.QuickNameTime), make([]string, len(all))
	for i, homework := range all {
		switch {
		case homework.Member != "":
			texts[i] = names.InChat(homework.Member).Todo()
		case homework.Role != "":
			texts[i] = chat.MentionRole(homework.Role)
		}
	}
	return texts
}
