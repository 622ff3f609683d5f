package commands

import (
	"context"
	"sync"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/store"
)

// post presents a puzzle to a whole club.
func post(p store.Assignment, solvers int) chat.Reply {
	reply := pose(p)
	reply.Caption = solversCaption(solvers)
	return reply
}

func solversCaption(solvers int) string {
	if solvers == 0 {
		return "Nobody has solved this yet."
	}
	return "Solved by **" + explain.Counted(solvers, "member") + "**."
}

// recounts lets one goroutine at a time edit each post, so that a class that
// answers together does not run into the channel's rate limit.
type recounts struct {
	mu sync.Mutex
	// stale has a key for each post being edited, and is true if it has gained a
	// solver since it was last counted.
	stale map[string]bool
}

// request reports whether the caller is to do the editing.
func (r *recounts) request(post string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, busy := r.stale[post]
	r.stale[post] = busy
	return !busy
}

// finish reports false if the post must be counted again first.
func (r *recounts) finish(post string, force bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stale[post] && !force {
		r.stale[post] = false
		return false
	}
	delete(r.stale, post)
	return true
}

// updateSolvers brings the count on a post up to date. It looks again after
// each edit, since one from another process may have overtaken it.
func (t *trainer) updateSolvers(ctx context.Context, discord chat.Discord, p store.Assignment) error {
	if !t.recounts.request(p.ID) {
		return nil
	}
	for shown := -1; ; {
		solvers, err := t.store.Solvers(ctx, p.ID)
		changed := solvers != shown
		if err == nil && changed {
			shown, err = solvers, discord.SetCaption(ctx, p.Channel, p.Message, solversCaption(solvers))
		}
		if (err != nil || !changed) && t.recounts.finish(p.ID, err != nil) {
			return err
		}
	}
}
