package store

import (
	"context"
	"time"
)

const (
	// holdTime is how long a claim keeps other senders away. A send must end
	// within it.
	holdTime = 30 * time.Second
	// Discord drops a repeated nonce for "a few minutes". After this long, a
	// post that may have arrived is never sent again.
	nonceLife = 2 * time.Minute
)

// A Claim is the right to send one club's post for one day.
type Claim struct {
	guild, day string
	at         int64
}

// ClaimDay reports false if the post was sent or given up, is being sent, or may
// have been sent too long ago for its nonce to stop a second one. Until the claim
// is marked one way or the other, the post counts as one that may have arrived.
func (s *Store) ClaimDay(ctx context.Context, guild, day string, now time.Time) (Claim, bool, error) {
	claim := Claim{guild, day, now.UnixMilli()}
	var changed int
	err := s.addFor(ctx, owner{guild: guild}, now, func(b *batch) {
		b.require("clubs", `guild_id = $1`, guild)
		changed = b.exec(`
			INSERT INTO daily_posts (guild_id, day, sent, held_until, doubt_since) VALUES ($1, $2, 0, $4, $3)
			ON CONFLICT (guild_id, day) DO UPDATE
			SET held_until = $4, doubt_since = CASE WHEN daily_posts.doubt_since = 0 THEN $3 ELSE daily_posts.doubt_since END
			WHERE daily_posts.sent = 0 AND daily_posts.refusal = '' AND daily_posts.held_until <= $3
				AND (daily_posts.doubt_since = 0 OR daily_posts.doubt_since > $5)`,
			guild, day, claim.at, now.Add(holdTime).UnixMilli(), now.Add(-nonceLife).UnixMilli())
	})
	return claim, err == nil && changed > 0, orZero(err)
}

// MarkSent settles a day.
func (s *Store) MarkSent(ctx context.Context, c Claim) error {
	return s.exec(ctx, `UPDATE daily_posts SET sent = 1 WHERE guild_id = $1 AND day = $2`, c.guild, c.day)
}

// MarkNotSent notes that the post sent under this claim did not arrive. An earlier
// try may still have arrived, and in that case the day stays in doubt.
func (s *Store) MarkNotSent(ctx context.Context, c Claim) error {
	return s.exec(ctx, `UPDATE daily_posts SET doubt_since = 0 WHERE guild_id = $1 AND day = $2 AND doubt_since = $3`, c.guild, c.day, c.at)
}

// GiveUpDay stops the tries at a day's post, and keeps the reason for the coach.
func (s *Store) GiveUpDay(ctx context.Context, c Claim, reason string) error {
	return s.exec(ctx, `UPDATE daily_posts SET refusal = $3 WHERE guild_id = $1 AND day = $2`, c.guild, c.day, reason)
}

// RetryDay undoes GiveUpDay.
func (s *Store) RetryDay(ctx context.Context, guild, day string) error {
	return s.exec(ctx, `UPDATE daily_posts SET refusal = '', held_until = 0 WHERE guild_id = $1 AND day = $2 AND refusal <> ''`, guild, day)
}

// A PostState is how far a day's post has got.
type PostState uint8

// The states of a post.
const (
	Untried  PostState = iota
	Retrying           // a try has begun, and more may follow
	Sent
	InDoubt // it may have arrived, so it will not be sent again
	GivenUp
)

// A Delivery is the state of one day's post.
type Delivery struct {
	Day   string
	State PostState
	// Refusal is why it was given up.
	Refusal string
}

// LastDelivery reports on the latest post, up to a day, that a club was due.
// Its Day is empty if there is none.
func (s *Store) LastDelivery(ctx context.Context, guild, day string, now time.Time) (Delivery, error) {
	var d Delivery
	var sent, inDoubt, tried bool
	err := s.one(ctx, []any{&d.Day, &d.Refusal, &sent, &inDoubt, &tried}, `
		SELECT day, refusal, sent, doubt_since BETWEEN 1 AND $3, held_until > 0 FROM daily_posts
		WHERE guild_id = $1 AND day <= $2 ORDER BY day DESC LIMIT 1`, guild, day, now.Add(-nonceLife).UnixMilli())
	switch {
	case sent:
		d.State = Sent
	case d.Refusal != "":
		d.State = GivenUp
	case inDoubt:
		d.State = InDoubt
	case tried:
		d.State = Retrying
	}
	return d, orZero(err)
}

// LastPostBefore returns the latest day before the given one on which a club's
// post went out, or "".
func (s *Store) LastPostBefore(ctx context.Context, guild, day string) (last string, err error) {
	err = s.one(ctx, []any{&last}, `SELECT day FROM daily_posts WHERE guild_id = $1 AND day < $2 AND sent = 1 ORDER BY day DESC LIMIT 1`, guild, day)
	return last, orZero(err)
}

// LatestDate returns the latest date, up to the given one, for which a club has had
// a daily puzzle or an answer. Dates are midnight UTC.
func (s *Store) LatestDate(ctx context.Context, guild string, upTo time.Time) (time.Time, error) {
	var ofPuzzle string
	var ofAnswer int64
	err := s.one(ctx, []any{&ofPuzzle, &ofAnswer}, `
		SELECT COALESCE((SELECT day FROM puzzles WHERE guild_id = $1 AND day <= $2 ORDER BY day DESC LIMIT 1), ''),
			COALESCE((SELECT day FROM day_tallies WHERE guild_id = $1 AND day <= $3 ORDER BY day DESC LIMIT 1), 0)`,
		guild, upTo.Format(time.DateOnly), dayNumber(upTo))
	if latest := dateOf(ofAnswer); err != nil || latest.Format(time.DateOnly) >= ofPuzzle {
		return latest, err
	}
	return time.Parse(time.DateOnly, ofPuzzle)
}
