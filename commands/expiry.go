package commands

import (
	"context"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/store"
)

const (
	expiryInterval = time.Hour
	tidyInterval   = time.Minute
)

// active marks a command whose use shows that a member and their server are not idle.
func (t *trainer) active(c chat.Command) chat.Command {
	run := c.Run
	c.Run = func(ctx context.Context, req chat.Request) (chat.Reply, error) {
		reply, err := run(ctx, req)
		if err != nil {
			return reply, err
		}
		// The command's work is done, so its reply must not be lost over this.
		if err := t.store.NoteActivity(ctx, req.Guild, req.User, t.clock.Now()); err != nil {
			t.log.Warn("cannot note a member's activity", "error", err)
		}
		return reply, nil
	}
	return c
}

func (t *trainer) expireIdleRecords(ctx context.Context) {
	if t.config.KeepDays <= 0 {
		return
	}
	for {
		now := t.clock.Now()
		expired, err := t.store.Expire(ctx, now, now.UTC().AddDate(0, 0, -t.config.KeepDays))
		if err != nil && ctx.Err() == nil {
			t.log.Warn("cannot delete idle records", "error", err)
		}
		if expired != (store.Expired{}) {
			t.log.Info("deleted idle records", "servers", expired.Servers, "members", expired.Members, "drills", expired.Drills, "questions", expired.Questions)
		}
		if clock.Wait(ctx, t.clock, expiryInterval) != nil {
			return
		}
	}
}

// finishDeletions carries on with any that a kill, an outage or a backup has held up.
func (t *trainer) finishDeletions(ctx context.Context) {
	for {
		if err := t.store.Tidy(ctx); err != nil && ctx.Err() == nil {
			t.log.Warn("cannot finish deleting", "error", err)
		}
		if clock.Wait(ctx, t.clock, tidyInterval) != nil {
			return
		}
	}
}
