package homework

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/series"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

// CoachButtons defines the commands behind a coach's list.
func (c *Commands) CoachButtons() []chat.Command {
	due := c.coachButton("club due", "Move a homework's due date.", c.moveDue, chat.Option{Name: "due", Syntax: chat.Phrase})
	due.Form = dueForm
	announce := c.coachButton("club announce", "Post a homework as the reply to a tap.", c.announce)
	announce.Private, announce.Publishes = false, true
	return []chat.Command{
		c.coachButton("club view", "Show one homework.", c.view),
		c.coachButton("club preview", "Step through a homework's puzzles.", c.preview,
			chat.Option{Name: "step", Syntax: chat.Integer, Min: 0, Max: maxHomeworkPuzzles + 1, Description: say.Todo("Which puzzle.")}),
		c.coachButton("club again", "Set a homework again for another week.", c.setAgain),
		c.coachButton("club cancel", "Cancel a homework.", c.cancel, options.Confirm()),
		c.coachButton("club post", "Post a homework whose post failed.", c.postHere),
		due, announce,
	}
}

// An action is what a coach's button does with its homework.
type action func(context.Context, chat.Request, store.Series, calendar.Schedule) (chat.Reply, error)

func (c *Commands) coachButton(name, summary string, do action, more ...chat.Option) chat.Command {
	return chat.Command{
		Name: name, Summary: say.Todo(summary), ButtonOnly: true, Private: true, Audience: chat.Managers,
		Options: append([]chat.Option{series.Option()}, more...),
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			homework, err := c.Series.Find(ctx, req, store.Homework)
			if err != nil {
				return chat.Reply{}, err
			}
			if !homework.Closed.IsZero() {
				return c.homeworkList(ctx, req, msg.Quote(report.Name(homework).Todo()).Todo()+" is cancelled.\n\n", 0)
			}
			schedule, _, err := c.Clubs.Schedule(ctx, req.Guild)
			if err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			}
			return do(ctx, req, homework, schedule)
		},
	}
}

func (c *Commands) view(ctx context.Context, req chat.Request, homework store.Series, _ calendar.Schedule) (chat.Reply, error) {
	return c.card(ctx, req.Origin, homework.ID)
}

// card shows a coach one homework as it is stored, with what they can do to it.
func (c *Commands) card(ctx context.Context, from chat.Origin, id string, notes ...string) (chat.Reply, error) {
	homework, homeworkErr := c.Store.Series(ctx, from.Guild, id)
	schedule, _, scheduleErr := c.Clubs.Schedule(ctx, from.Guild)
	unsent, err := c.Store.UnsentNotices(ctx, from.Guild, c.Clock.Now())
	if err := cmp.Or(homeworkErr, scheduleErr, err); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	lines := describe(homework, audiences(ctx, from, homework)[0])
	if c.waits(homework) {
		lines = append(lines, "Starts "+timeText(homework.Started, schedule)+".")
	}
	trouble := report.Trouble(homework, unsent)
	lines = slices.Concat(lines, []string{"Due " + timeText(homework.Due, schedule) + ".", c.plan(homework, schedule), trouble.Todo()}, notes)
	buttons := coachButtons(homework)
	if lacksPost(homework, unsent) && homework.Due.After(c.Clock.Now()) {
		buttons[1] = slices.Insert(buttons[1], 0, postButton(homework))
	}
	return chat.Reply{Title: say.Todo("Homework"), Body: say.Todo(strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")), Buttons: buttons}, nil
}

// lacksPost reports whether the bot has stopped trying to post a homework.
func lacksPost(homework store.Series, unsent []store.Notice) bool {
	return homework.Message == "" && slices.ContainsFunc(unsent, func(n store.Notice) bool {
		return n.Series == homework.ID && !n.Reminder && n.State == store.GivenUp
	})
}

// plan says what pupils are still to hear of a homework.
func (c *Commands) plan(homework store.Series, schedule calendar.Schedule) string {
	if homework.Member != "" {
		return "It has no post, so tell them to use `/homework`."
	}
	var sentences []string
	if c.waits(homework) {
		sentences = append(sentences, "Pupils see nothing until I post it in "+chat.MentionChannel(homework.Channel)+".")
	}
	switch reminder := reminderOf(homework, schedule); {
	case reminder != nil && reminder[0].At.After(c.Clock.Now()):
		sentences = append(sentences, "Its post pings the role, and so will a reminder on "+reminder[0].At.Format(when.LongDate+" at 15:04")+".")
	case homework.Ping:
		sentences = append(sentences, "Its post pings the role. No reminder is still to come.")
	}
	return strings.Join(sentences, " ")
}

// postButton replies with the post if that is all that the coach asked for, since a reply needs no access to the channel.
func postButton(homework store.Series) chat.Button {
	command := "club announce "
	if homework.Ping || !homework.Started.IsZero() {
		command = "club post "
	}
	return chat.Button{Label: say.Todo("Post it here"), Line: command + homework.ID, Style: chat.Primary}
}

func coachButtons(homework store.Series) [][]chat.Button {
	return [][]chat.Button{{
		{Label: say.Todo("Preview"), Line: PreviewLine(homework, 1)},
		{Label: say.Todo("Move the due date"), Line: "club due " + homework.ID, Types: true},
		{Label: say.Todo("Set it again"), Line: "club again " + homework.ID},
	}, {
		{Label: say.Todo("Cancel it"), Line: "club cancel " + homework.ID}, {Label: say.Todo("All homework"), Line: ListLine},
	}}
}
