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

// request reports whether the caller is to edit the post. If somebody else is editing it, they are told to count again.
func (c *Captions) request(post string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stale == nil {
		c.stale = make(map[string]bool)
	}
	_, busy := c.stale[post]
	c.stale[post] = busy
	return !busy
}

// finish ends the caller's turn at a post. Unless force is set, it reports false instead if the post must be counted again first.
func (c *Captions) finish(post string, force bool) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stale[post] && !force {
		c.stale[post] = false
		return false
	}
	delete(c.stale, post)
	return true
}

// Recount returns work that brings a post's caption up to date, or nil if there is
// no post. It looks again after each edit, since one from another process may have
// overtaken it.
func (c *Captions) Recount(discord chat.Discord, guild, channel, message string, count func(context.Context) (say.Message, error)) func(context.Context) error {
	if discord == nil || message == "" {
		return nil
	}
	return func(ctx context.Context) error {
		if !c.request(message) {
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
			if (err != nil || !changed) && c.finish(message, err != nil) {
				return err
			}
		}
	}
}
