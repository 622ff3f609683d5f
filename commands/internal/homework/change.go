package homework

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

func dueForm(args chat.Args) *chat.Form {
	if args.Has("due") {
		return nil
	}
	return &chat.Form{Title: msg.HomeworkCardMoveDue(), Option: "due", Label: msg.HomeworkMoveQuestion(), Placeholder: msg.HomeworkMoveExamples()}
}

func (c *Commands) moveDue(ctx context.Context, req chat.Request, homework store.Series, schedule calendar.Schedule) (reply chat.Reply, err error) {
	now, admit := c.Clock.Now(), c.admit(homework)
	if homework.Due.After(now) {
		admit = func(store.Workload) error { return nil } // It already counts towards the limit.
	}
	if homework.Due, err = c.readDue(req, schedule, homework); err != nil {
		return reply, err
	}
	reminder := slices.DeleteFunc(reminderOf(homework, schedule), func(n store.Notice) bool { return n.At.Before(now) })
	if err := c.Store.MoveDue(ctx, homework, now, admit, reminder...); err != nil {
		return reply, refusal.CannotSave(err)
	}
	var notes []say.Message
	if !c.waits(homework) {
		notes = append(notes, msg.HomeworkMovePointsStay())
	}
	if c.rewritePost(ctx, req.Discord, req.Guild, homework.ID) != nil {
		notes = append(notes, msg.HomeworkMovePostUnchanged())
	}
	reply, err = c.card(ctx, req.Origin, homework.ID, notes...)
	reply.Title = msg.HomeworkMoveTitle()
	return reply, err
}

func (c *Commands) setAgain(ctx context.Context, req chat.Request, homework store.Series, schedule calendar.Schedule) (chat.Reply, error) {
	next := weeksLater(homework, schedule, c.Clock.Now())
	next.ID, next.Channel = identity(next), cmp.Or(next.Channel, req.Channel)
	// A copy with a title or with written puzzles keeps its author, so that their words are deleted if that coach is forgotten.
	hasPuzzles := slices.ContainsFunc(next.Tasks, func(task deal.Task) bool { return task.Puzzles != nil })
	if next.Author == "" || next.Title == "" && !hasPuzzles {
		next.Author = req.User
	}
	if twin, err := c.waitingTwin(ctx, next); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	} else if twin != "" {
		return c.alreadySet(ctx, req, twin)
	}
	if !c.waits(next) {
		next.Started = time.Time{}
	}
	// The ID is a hash of the copy, so two taps for the same week find the same one. If that homework was cancelled, the ID is hashed again.
	for {
		next.ID = store.IDFor(next.ID)[:len(homework.ID)]
		set, err := c.Store.Series(ctx, req.Guild, next.ID)
		switch {
		case errors.Is(err, store.ErrNotFound):
			reply, err := c.setForTheBotToPost(ctx, req, next, schedule, nil)
			reply.Title = msg.HomeworkAgainTitle()
			return reply, err
		case err != nil:
			return chat.Reply{}, refusal.CannotSave(err)
		case set.Closed.IsZero():
			return c.alreadySet(ctx, req, set.ID)
		}
	}
}

func (c *Commands) alreadySet(ctx context.Context, req chat.Request, id string) (chat.Reply, error) {
	reply, err := c.card(ctx, req.Origin, id)
	reply.Title = msg.HomeworkAgainAlreadySetTitle()
	return reply, err
}

// waitingTwin returns the ID of a copy that starts at the same time, or "". It has to search, since the ID cannot be
// worked out from that start if the club has changed its time zone since the copy was made.
func (c *Commands) waitingTwin(ctx context.Context, homework store.Series) (string, error) {
	waiting, err := c.Store.WaitingHomework(ctx, homework.Guild, c.Clock.Now())
	for _, outline := range waiting {
		if !outline.Started.Equal(homework.Started) {
			continue
		}
		if other, err := c.Store.Series(ctx, homework.Guild, outline.ID); err != nil || identity(other) == identity(homework) {
			return other.ID, err
		}
	}
	return "", err
}

// identity returns a text that is the same for all copies of a homework that start together. Stored IDs are made from it,
// so its form must never change.
func identity(homework store.Series) string {
	return fmt.Sprintf("%s %s %s %s %d %s",
		homework.Guild, homework.Role, homework.Member, homework.Title, homework.Started.UnixMilli(), stored.TasksKey(homework.Tasks))
}

// weeksLater copies a homework to the first later week that leaves pupils half their time.
// It keeps the weekdays and the club's times of day.
func weeksLater(homework store.Series, schedule calendar.Schedule, now time.Time) store.Series {
	next := homework
	next.Created, next.Message = now, ""
	for days := 7; days == 7 || next.Due.Sub(now) < now.Sub(next.Started); days += 7 {
		next.Started, next.Due = homework.Opens().In(schedule.Zone).AddDate(0, 0, days), homework.Due.In(schedule.Zone).AddDate(0, 0, days)
	}
	return next
}

// postHere gives a post that failed another try, in the channel that the coach is in.
func (c *Commands) postHere(ctx context.Context, req chat.Request, homework store.Series, schedule calendar.Schedule) (chat.Reply, error) {
	var notes []say.Message
	if notices := noticesOf(homework, schedule); notices != nil && homework.Message == "" && !c.waits(homework) {
		if err := c.Store.RetryNotice(ctx, notices[0], req.Channel); err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		}
		c.sendOrLog(ctx, req.Discord, notices[0])
		homework.Channel = req.Channel
		notes = c.warnings(ctx, req, homework)
	}
	return c.card(ctx, req.Origin, homework.ID, notes...)
}

// announce replies with the homework's post, after the bot has failed to post it by itself.
func (c *Commands) announce(ctx context.Context, req chat.Request, homework store.Series, _ calendar.Schedule) (chat.Reply, error) {
	unsent, err := c.Store.UnsentNotices(ctx, req.Guild, c.Clock.Now())
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if !lacksPost(homework, unsent) {
		return chat.Reply{}, chat.Refuse(msg.HomeworkCardAlreadyPosted())
	}
	post, err := c.currentPost(ctx, homework)
	post.Posted = func(ctx context.Context, message string) error {
		homework.Channel, homework.Message = req.Channel, message
		return c.notePost(ctx, req.Discord, homework)
	}
	return post, refusal.CannotSave(err)
}

func (c *Commands) cancel(ctx context.Context, req chat.Request, homework store.Series, _ calendar.Schedule) (chat.Reply, error) {
	name := msg.QuoteOf(report.Name(homework))
	if !req.Flag("confirm") {
		return chat.Reply{
			Title: msg.HomeworkCancelTitle(), Body: msg.HomeworkCancelWarning(name),
			Buttons: [][]chat.Button{{
				{Label: msg.HomeworkCancelConfirm(), Line: "club cancel " + homework.ID + " confirm:true", Style: chat.Danger},
				{Label: msg.HomeworkCancelKeep(), Line: ListLine},
			}},
		}, nil
	}
	if err := c.Store.CloseSeries(ctx, homework.ID, c.Clock.Now()); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	done := msg.HomeworkCancelDone(name)
	if c.rewritePost(ctx, req.Discord, req.Guild, homework.ID) != nil {
		done = say.Sentences(done, msg.HomeworkCancelPostUnchanged())
	}
	return c.homeworkList(ctx, req, done, 0)
}
