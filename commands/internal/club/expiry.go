package club

import (
	"context"
	"errors"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/store"
)

const (
	expiryInterval = time.Hour
	tidyInterval   = time.Minute
)

// ExpireIdleRecords deletes idle records once an hour, until ctx ends.
func (c *Commands) ExpireIdleRecords(ctx context.Context) {
	if c.KeepDays <= 0 {
		return
	}
	for {
		now := c.Clock.Now()
		expired, err := c.Store.Expire(ctx, now, now.UTC().AddDate(0, 0, -c.KeepDays))
		if err != nil && ctx.Err() == nil {
			c.Log.Warn("cannot delete idle records", "error", err)
		}
		if expired != (store.Expired{}) {
			c.Log.Info("deleted idle records", "servers", expired.Servers, "members", expired.Members, "drills", expired.Drills, "questions", expired.Questions,
				"lessons", expired.Lessons)
		}
		if clock.Wait(ctx, c.Clock, expiryInterval) != nil {
			return
		}
	}
}

// FinishDeletions carries on with any deletion that a kill, an outage or a backup has held up. It also deletes
// what a killed import has left.
func (c *Commands) FinishDeletions(ctx context.Context) {
	for {
		err := errors.Join(c.Store.Tidy(ctx), c.Store.DropOldDeletions(ctx, c.Clock.Now()), c.Store.DropAbandonedImports(ctx, c.Clock.Now()))
		if err != nil && ctx.Err() == nil {
			c.Log.Warn("cannot finish deleting", "error", err)
		}
		if clock.Wait(ctx, c.Clock, tidyInterval) != nil {
			return
		}
	}
}

// Active marks a command whose use shows that a member and their server are not idle.
func (c *Commands) Active(command chat.Command) chat.Command {
	run := command.Run
	command.Run = func(ctx context.Context, req chat.Request) (chat.Reply, error) {
		reply, err := run(ctx, req)
		if err != nil {
			return reply, err
		}
		// The command's work is done, so its reply must not be lost over this.
		if err := c.Store.NoteActivity(ctx, req.Guild, req.User, c.Clock.Now()); err != nil {
			c.Log.Warn("cannot note a member's activity", "error", err)
		}
		return reply, nil
	}
	return command
}
