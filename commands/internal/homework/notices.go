package homework

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/outbox"
	"boardsight/internal/store"
)

// noticesOf lists what the bot is to send for a homework that it posts by itself: the post, and then any reminder.
func noticesOf(homework store.Series, schedule calendar.Schedule) []store.Notice {
	if homework.Member != "" {
		return nil
	}
	post := store.Notice{Guild: homework.Guild, Series: homework.ID, At: homework.Opens()}
	return append([]store.Notice{post}, reminderOf(homework, schedule)...)
}

// reminderOf returns the homework's one reminder, or nothing if it is to have none.
func reminderOf(homework store.Series, schedule calendar.Schedule) []store.Notice {
	at := schedule.ReminderFor(homework.Due)
	if !homework.Ping || calendar.TooSoonToRemind(at, homework.Opens()) {
		return nil
	}
	return []store.Notice{{Guild: homework.Guild, Series: homework.ID, Reminder: true, At: at}}
}

// SendNotices sends the posts and reminders whose time has come. Any number of processes may do so at once.
func (c *Commands) SendNotices(ctx context.Context, discord chat.Discord) {
	clearErr := c.Store.ClearLaterNotices(ctx, c.Clock.Now())
	due, err := c.Store.DueNotices(ctx, c.Clock.Now())
	if err := cmp.Or(clearErr, err); err != nil && ctx.Err() == nil {
		c.Log.Warn("cannot look for homework to post", "error", err)
	}
	var sends errgroup.Group
	sends.SetLimit(outbox.SendsAtOnce)
	// A reminder that is due together with its post is left alone, since sending the post drops it.
	busy := make(map[string]bool)
	for _, n := range due {
		if ctx.Err() == nil && !busy[n.Series] {
			busy[n.Series] = true
			sends.Go(func() error {
				c.sendOrLog(ctx, discord, n)
				return nil
			})
		}
	}
	_ = sends.Wait() // each send logs its own failure
}

// sendOrLog sends a notice and logs any failure. It finishes even if ctx ends, so that stopping the bot does not lead to a second post.
func (c *Commands) sendOrLog(ctx context.Context, discord chat.Discord, n store.Notice) {
	if err := c.send(context.WithoutCancel(ctx), discord, n); err != nil {
		c.Log.Warn("a homework's post failed", "guild", n.Guild, "reminder", n.Reminder, "error", err)
	}
}

func (c *Commands) send(ctx context.Context, discord chat.Discord, n store.Notice) (err error) {
	defer chat.Recover(&err)
	homework, err := c.Store.Series(ctx, n.Guild, n.Series)
	if err != nil {
		return err
	}
	overdue := c.Clock.Now().After(homework.Due)
	// A tap on a post that Discord never confirmed shows that it arrived.
	arrived := !n.Reminder && homework.Message != ""
	if !homework.Closed.IsZero() || arrived || n.Reminder && (overdue || n.Restored) {
		return c.Store.DropNotice(ctx, n)
	}
	post, err := c.prepare(ctx, homework, n)
	if err != nil {
		return err
	}
	claim, won, err := c.Store.ClaimNotice(ctx, n, c.Clock.Now())
	switch {
	case !won:
		return err
	case overdue && n.State == store.Retrying:
		return c.Store.GiveUp(ctx, claim, outbox.NeverTaken)
	case overdue:
		return c.Store.GiveUp(ctx, claim, outbox.Offline)
	}
	message, err := outbox.Send(ctx, c.Store, discord, claim, homework.Channel, post)
	if err != nil || n.Reminder || message == "" {
		return err
	}
	c.Log.Info("posted a homework", "guild", n.Guild)
	homework.Message = message
	return c.notePost(ctx, discord, homework)
}

// prepare composes a notice. For a post that is late, it drops a reminder that would now come too soon after.
func (c *Commands) prepare(ctx context.Context, homework store.Series, n store.Notice) (post chat.Reply, err error) {
	schedule, _, err := c.Clubs.Schedule(ctx, homework.Guild)
	if err != nil {
		return post, err
	}
	post = reminderPost(homework, schedule)
	if !n.Reminder {
		post, err = c.currentPost(ctx, homework)
		// A post that is sent within a minute of its time counts as punctual.
		posted := c.Clock.Now().Add(-time.Minute)
		if reminder := reminderOf(homework, schedule); reminder != nil && calendar.TooSoonToRemind(reminder[0].At, posted) {
			err = errors.Join(err, c.Store.DropNotice(ctx, reminder[0]))
		}
	}
	if homework.Ping && !n.Restored {
		post.Ping = homework.Role
	}
	return post, err
}
