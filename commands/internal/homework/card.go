package homework

import (
	"cmp"
	"context"
	"slices"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/series"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// CoachButtons defines the commands behind a coach's list.
func (c *Commands) CoachButtons() []chat.Command {
	due := c.coachButton("club due", msg.HomeworkMoveSummary(), c.moveDue, chat.Option{Name: "due", Syntax: chat.Phrase})
	due.Form = dueForm
	announce := c.coachButton("club announce", msg.HomeworkCardAnnounceSummary(), c.announce)
	announce.Private, announce.Publishes = false, true
	return []chat.Command{
		c.coachButton("club view", msg.HomeworkCardSummary(), c.view),
		c.coachButton("club preview", msg.HomeworkPreviewSummary(), c.preview,
			chat.Option{Name: "step", Syntax: chat.Integer, Min: 0, Max: maxHomeworkPuzzles + 1, Description: msg.HomeworkPreviewStepOption()}),
		c.coachButton("club again", msg.HomeworkAgainSummary(), c.setAgain),
		c.coachButton("club cancel", msg.HomeworkCancelSummary(), c.cancel, options.Confirm()),
		c.coachButton("club post", msg.HomeworkCardPostSummary(), c.postHere),
		due, announce,
	}
}

// An action is what a coach's button does with its homework.
type action func(context.Context, chat.Request, store.Series, calendar.Schedule) (chat.Reply, error)

func (c *Commands) coachButton(name string, summary say.Message, do action, more ...chat.Option) chat.Command {
	return chat.Command{
		Name: name, Summary: summary, ButtonOnly: true, Private: true, Audience: chat.Managers,
		Options: append([]chat.Option{series.Option()}, more...),
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			homework, err := c.Series.Find(ctx, req, store.Homework)
			if err != nil {
				return chat.Reply{}, err
			}
			if !homework.Closed.IsZero() {
				return c.homeworkList(ctx, req, msg.HomeworkCancelDone(msg.QuoteOf(report.Name(homework))), 0)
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
func (c *Commands) card(ctx context.Context, from chat.Origin, id string, notes ...say.Message) (chat.Reply, error) {
	homework, homeworkErr := c.Store.Series(ctx, from.Guild, id)
	schedule, _, scheduleErr := c.Clubs.Schedule(ctx, from.Guild)
	unsent, err := c.Store.UnsentNotices(ctx, from.Guild, c.Clock.Now())
	if err := cmp.Or(homeworkErr, scheduleErr, err); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	lines := describe(homework, audiences(ctx, from, homework)[0])
	if c.waits(homework) {
		lines = append(lines, msg.HomeworkStarts(fullTime(homework.Started, schedule)))
	}
	lines = append(lines, msg.HomeworkDue(fullTime(homework.Due, schedule)), c.plan(homework, schedule), report.Trouble(homework, unsent))
	buttons := coachButtons(homework)
	if lacksPost(homework, unsent) && homework.Due.After(c.Clock.Now()) {
		buttons[1] = slices.Insert(buttons[1], 0, postButton(homework))
	}
	return chat.Reply{Title: msg.HomeworkTitle(), Body: say.Lines(append(lines, notes...)...), Buttons: buttons}, nil
}

// lacksPost reports whether the bot has stopped trying to post a homework.
func lacksPost(homework store.Series, unsent []store.Notice) bool {
	return homework.Message == "" && slices.ContainsFunc(unsent, func(n store.Notice) bool {
		return n.Series == homework.ID && !n.Reminder && n.State == store.GivenUp
	})
}

// plan tells a coach which post, ping and reminder the pupils get for a homework.
func (c *Commands) plan(homework store.Series, schedule calendar.Schedule) say.Message {
	if homework.Member != "" {
		return msg.HomeworkCardNoPost()
	}
	var post, pings say.Message
	if c.waits(homework) {
		post = msg.HomeworkCardHiddenUntilPosted(chat.MentionChannel(homework.Channel))
	}
	switch reminder := reminderOf(homework, schedule); {
	case reminder != nil && reminder[0].At.After(c.Clock.Now()):
		pings = msg.HomeworkCardPingAndReminder(dayAndTime(reminder[0].At, schedule))
	case homework.Ping:
		pings = msg.HomeworkCardPingOnly()
	}
	return say.Sentences(post, pings)
}

// postButton returns the button that posts the homework as a reply, which needs no access to the channel.
// If the homework has a ping or a start time, the button has the bot try its own post again instead.
func postButton(homework store.Series) chat.Button {
	command := "club announce "
	if homework.Ping || !homework.Started.IsZero() {
		command = "club post "
	}
	return chat.Button{Label: msg.HomeworkCardPostHere(), Line: command + homework.ID, Style: chat.Primary}
}

func coachButtons(homework store.Series) [][]chat.Button {
	return [][]chat.Button{{
		{Label: msg.HomeworkCardPreview(), Line: PreviewLine(homework, 1)},
		{Label: msg.HomeworkCardMoveDue(), Line: "club due " + homework.ID, Types: true},
		{Label: msg.HomeworkCardSetAgain(), Line: "club again " + homework.ID},
	}, {
		{Label: msg.HomeworkCardCancel(), Line: "club cancel " + homework.ID}, {Label: msg.HomeworkCardAll(), Line: ListLine},
	}}
}
