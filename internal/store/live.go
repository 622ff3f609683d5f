package store

import (
	"context"
	"time"
)

// A PostKind is a sort of post that the bot keeps up to date. Its value is the name of its table.
type PostKind string

// The kinds of live post.
const (
	Races   PostKind = "series"
	Lessons PostKind = "lessons"
)

// A LivePost names a race or a lesson whose post may need an edit.
type LivePost struct {
	Kind      PostKind
	ID, Guild string
}

// LivePosts lists the posts that may need an edit, apart from those that a process is holding. It creates no database.
func (s *Store) LivePosts(ctx context.Context, kind PostKind, now time.Time) ([]LivePost, error) {
	if s.db.NotCreated() {
		return nil, nil
	}
	return selectAll(ctx, s, func(p *LivePost) []any {
		p.Kind = kind
		return []any{&p.ID, &p.Guild}
	}, `SELECT id, guild_id FROM `+string(kind)+` WHERE live = 1 AND held_until <= $1`, now.UnixMilli())
}

// A Hold is one process's right to edit a post.
type Hold struct {
	LivePost
	// Message is empty if it is not yet known.
	Channel, Message string
	// Shown is a hash of what the post was last edited to.
	Shown   string
	changes int
}

// HoldPost tries to reserve a post until the given time. If it reports true, only the caller may edit the post until then.
func (s *Store) HoldPost(ctx context.Context, post LivePost, now, until time.Time) (h Hold, held bool, err error) {
	h.LivePost = post
	err = s.inBatch(ctx, func(b *batch) {
		b.scan([]any{&h.Channel, &h.Message, &h.Shown, &h.changes}, `
			UPDATE `+string(post.Kind)+` SET held_until = $3 WHERE id = $1 AND live = 1 AND held_until <= $2
			RETURNING channel_id, message_id, shown, changes`, post.ID, now.UnixMilli(), until.UnixMilli())
	})
	return h, err == nil, ignoreNotFound(err)
}

// ReleasePost ends a hold, and stores its Shown. next is the earliest time for another edit, and live says whether more
// are expected. A post that changed during the hold stays live in any case, since the edit may have been out of date.
func (s *Store) ReleasePost(ctx context.Context, h Hold, next time.Time, live bool) error {
	return s.exec(ctx, `UPDATE `+string(h.Kind)+` SET shown = $2, held_until = $3, live = CASE WHEN changes = $5 THEN $4 ELSE 1 END WHERE id = $1`,
		h.ID, h.Shown, next.UnixMilli(), flag(live), h.changes)
}
