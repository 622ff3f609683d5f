package store

import (
	"context"
	"time"
)

const (
	// holdTime is how long a claim keeps other senders away. A send must end
	// within it.
	holdTime = 30 * time.Second
	// Discord drops a repeated nonce for "a few minutes". After this long, sending
	// a post that may have arrived risks a second one.
	nonceLife = 2 * time.Minute
)

// An outbox is a table of posts that the bot sends by itself. Its key is guild_id and one more column.
type outbox struct {
	table, column string
	// retriesInDoubt is set if a post that may already have arrived is tried again, because a second copy does less harm
	// than none.
	retriesInDoubt bool
}

var dailyPosts, notices = outbox{"daily_posts", "day", false}, outbox{"notices", "id", true}

// doubtsUpTo returns the cut-off for posts that may have arrived. A post whose doubt_since is set, and is no later than
// this, is not tried again.
func (o outbox) doubtsUpTo(now time.Time) int64 {
	if o.retriesInDoubt {
		return 0
	}
	return now.Add(-nonceLife).UnixMilli()
}

// A Claim is the right to send one post. Until it is marked one way or the other, the
// post counts as one that may have arrived.
type Claim struct {
	outbox
	guild, key string
	at         time.Time
}

// Guild returns the server that the post is for.
func (c Claim) Guild() string { return c.guild }

// Nonce is the same for every try at the post.
func (c Claim) Nonce() string { return IDFor("post " + c.guild + " " + c.key) }

func (c Claim) update(changes string) string {
	return `UPDATE ` + c.table + ` SET ` + changes + ` WHERE guild_id = $1 AND ` + c.column + ` = $2`
}

// claim tries to take the right to send a post. It reports false if the post was sent or given up, is being sent, or has
// been in doubt for too long.
func (b *batch) claim(c Claim) bool {
	return 0 < b.exec(c.update(`held_until = $4, doubt_since = CASE WHEN doubt_since = 0 THEN $3 ELSE doubt_since END`)+`
		AND sent = 0 AND refusal = '' AND held_until <= $3 AND (doubt_since = 0 OR doubt_since > $5)`,
		c.guild, c.key, c.at.UnixMilli(), c.at.Add(holdTime).UnixMilli(), c.doubtsUpTo(c.at))
}

// MarkSent notes that a post has arrived, so that it is never tried again.
func (s *Store) MarkSent(ctx context.Context, c Claim) error {
	return s.exec(ctx, c.update(`sent = 1`), c.guild, c.key)
}

// MarkNotSent notes that the post sent under this claim did not arrive. An earlier
// try may still have arrived, and in that case it stays in doubt.
func (s *Store) MarkNotSent(ctx context.Context, c Claim) error {
	return s.exec(ctx, c.update(`doubt_since = 0`)+` AND doubt_since = $3`, c.guild, c.key, c.at.UnixMilli())
}

// GiveUp stops the tries at a post, and keeps the reason for the coach.
func (s *Store) GiveUp(ctx context.Context, c Claim, reason string) error {
	return s.exec(ctx, c.update(`refusal = $3`), c.guild, c.key, reason)
}

// A PostState is how far a post has got.
type PostState uint8

// The states of a post.
const (
	Untried  PostState = iota
	Retrying           // a try has begun, and more may follow
	Sent
	InDoubt // it may have arrived, so it will not be sent again
	GivenUp
)

// A postRow is the state of a post as its columns are scanned.
type postRow struct {
	sent, tried bool
	doubtSince  int64
	refusal     string
}

const postColumns = `sent, held_until > 0, doubt_since, refusal`

func (r *postRow) fields() []any { return []any{&r.sent, &r.tried, &r.doubtSince, &r.refusal} }

func (r *postRow) state(in outbox, now time.Time) PostState {
	switch {
	case r.sent:
		return Sent
	case r.refusal != "":
		return GivenUp
	case r.doubtSince > 0 && r.doubtSince <= in.doubtsUpTo(now):
		return InDoubt
	case r.tried:
		return Retrying
	}
	return Untried
}
