// Package live keeps the posts of races and lessons up to date, within Discord's limits and from any number of processes.
package live

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

const (
	// interval is how often the live posts are looked over. Each is edited
	// at most once in minEditGap, even by several processes: Discord may allow no more.
	interval   = 3 * time.Second
	minEditGap = 2 * time.Second
	// A process holds a post for holdTime while it edits it. editTime is shorter, so that the edit ends before the hold does.
	editTime = 6 * time.Second
	holdTime = 10 * time.Second
	// If a post's last edit fails, it is tried again for this long.
	patience = time.Hour
	// A round does not wait longer than this for a slow edit, which goes on without it.
	roundPatience = 1500 * time.Millisecond
	editsAtOnce   = 32
)

// A Frame is what a post should show now.
type Frame struct {
	chat.Reply
	// Running is set if the post will go on changing by itself.
	Running bool
	// Settles is when the post will stop changing, or when it last changed. An edit that Discord refuses is not tried again before then.
	Settles time.Time
}

// An Editor looks after one kind of post.
type Editor struct {
	Store *store.Store
	Clock clock.Clock
	Log   *slog.Logger
	Kind  store.PostKind
	// Draw is called only by the process that holds the post.
	Draw func(context.Context, chat.Discord, store.LivePost) (Frame, error)
}

// Follow edits the posts that have changed, until ctx ends.
func (e Editor) Follow(ctx context.Context, discord chat.Discord) {
	var edits errgroup.Group
	edits.SetLimit(editsAtOnce)
	defer edits.Wait() //nolint:errcheck // each edit logs its own failure
	// An outage is logged once, and not at every look.
	for failing := false; ; {
		err := e.Round(ctx, discord, &edits)
		if err != nil && !failing && ctx.Err() == nil {
			e.Log.Warn("cannot look for live posts", "table", e.Kind, "error", err)
		}
		failing = err != nil
		if clock.Wait(ctx, e.Clock, interval) != nil {
			return
		}
	}
}

// Round looks over the posts once. A slow edit goes on in the group after it has returned.
func (e Editor) Round(ctx context.Context, discord chat.Discord, edits *errgroup.Group) error {
	posts, err := e.Store.LivePosts(ctx, e.Kind, e.Clock.Now())
	if len(posts) == 0 {
		return err
	}
	done := make(chan struct{}, len(posts))
	for _, post := range posts {
		edits.Go(func() error {
			if err := e.Refresh(ctx, discord, post); err != nil && ctx.Err() == nil {
				e.Log.Warn("cannot update a live post", "table", e.Kind, "guild", post.Guild, "error", err)
			}
			done <- struct{}{}
			return nil
		})
	}
	impatient := e.Clock.After(roundPatience)
	for range posts {
		select {
		case <-done:
		case <-impatient:
			return err
		}
	}
	return err
}

// Refresh edits one post if it has changed. If it is too soon for that, it is left to a later round.
func (e Editor) Refresh(ctx context.Context, discord chat.Discord, post store.LivePost) (err error) {
	defer chat.Recover(&err)
	now := e.Clock.Now()
	hold, held, err := e.Store.HoldPost(ctx, post, now, now.Add(holdTime))
	if !held {
		return err
	}
	editing, cancel := context.WithTimeout(ctx, editTime)
	defer cancel()
	frame, err := e.Draw(editing, discord, post)
	if err != nil {
		return err
	}
	shown := hashOf(frame.Reply)
	if shown != hold.Shown && hold.Message != "" {
		frame.Club = post.Guild
		err = discord.Edit(editing, hold.Channel, hold.Message, frame.Reply)
	}

	next, live := e.Clock.Now().Add(minEditGap), frame.Running
	switch _, refused := errors.AsType[*chat.Rejection](err); {
	case refused:
		shown, next = "", slices.MaxFunc([]time.Time{next, frame.Settles}, time.Time.Compare)
	case err != nil:
		shown, live = "", live || now.Before(frame.Settles.Add(patience))
	}
	hold.Shown = shown
	return errors.Join(err, e.Store.ReleasePost(context.WithoutCancel(ctx), hold, next, live))
}

// hashOf returns a hash by which to tell whether a post has changed. It hashes the English, whatever the club's language is.
func hashOf(post chat.Reply) string {
	text := say.Join("", post.Caption, post.Title, post.Body).English()
	for _, button := range slices.Concat(post.Buttons...) {
		text += button.Line
	}
	return store.IDFor(text)
}
