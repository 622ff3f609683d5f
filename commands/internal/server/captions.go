package server

import (
	"context"
	"sync"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// Captions lets one goroutine at a time edit each post, so that a class that
// answers together does not run into the channel's rate limit.
type Captions struct {
	mu sync.Mutex
	// stale has a key for each post being edited, and is true if its count has
	// changed since it was last read.
	stale map[string]bool
}

// request reports whether the caller is to do the editing.
func (r *Captions) request(post string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stale == nil {
		r.stale = make(map[string]bool)
	}
	_, busy := r.stale[post]
	r.stale[post] = busy
	return !busy
}

// finish reports false if the post must be counted again first.
func (r *Captions) finish(post string, force bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stale[post] && !force {
		r.stale[post] = false
		return false
	}
	delete(r.stale, post)
	return true
}

// Recount returns work that brings a post's caption up to date, or nil if there is
// no post. It looks again after each edit, since one from another process may have
// overtaken it.
func (r *Captions) Recount(discord chat.Discord, guild, channel, message string, count func(context.Context) (say.Message, error)) func(context.Context) error {
	if discord == nil || message == "" {
		return nil
	}
	return func(ctx context.Context) error {
		if !r.request(message) {
			return nil
		}
		for shown := ""; ; {
			caption, err := count(ctx)
			// Messages cannot be compared, so the English serves to tell whether the count has changed.
			latest := caption.English()
			changed := latest != shown
			if err == nil && changed {
				shown, err = latest, discord.SetCaption(ctx, guild, channel, message, caption)
			}
			if (err != nil || !changed) && r.finish(message, err != nil) {
				return err
			}
		}
	}
}
