package store

import (
	"context"
	"time"
)

// ClaimDay tries to claim a club's post for a day. If it reports true, the caller must send it.
func (s *Store) ClaimDay(ctx context.Context, guild, day string, now time.Time) (claim Claim, won bool, err error) {
	claim = Claim{dailyPosts, guild, day, now}
	err = s.addFor(ctx, owner{guild: guild}, now, func(b *batch) {
		b.require("clubs", `guild_id = $1`, guild)
		b.exec(`INSERT INTO daily_posts (guild_id, day, sent, held_until, doubt_since) VALUES ($1, $2, 0, 0, 0) ON CONFLICT DO NOTHING`, guild, day)
		won = b.claim(claim)
	})
	return claim, won && err == nil, ignoreNotFound(err)
}

// RetryDay undoes [Store.GiveUp].
func (s *Store) RetryDay(ctx context.Context, guild, day string) error {
	return s.exec(ctx, `UPDATE daily_posts SET refusal = '', held_until = 0 WHERE guild_id = $1 AND day = $2 AND refusal <> ''`, guild, day)
}

// A Delivery is the state of one day's post.
type Delivery struct {
	Day   string
	State PostState
	// Refusal is why it was given up.
	Refusal string
}

// LastDelivery returns the state of the latest daily post that the bot has tried for a club, on the given day or before.
// Its Day is empty if there is none.
func (s *Store) LastDelivery(ctx context.Context, guild, day string, now time.Time) (Delivery, error) {
	var d Delivery
	var row postRow
	err := s.one(ctx, append(row.fields(), &d.Day),
		`SELECT `+postColumns+`, day FROM daily_posts WHERE guild_id = $1 AND day <= $2 ORDER BY day DESC LIMIT 1`, guild, day)
	d.State, d.Refusal = row.state(dailyPosts, now), row.refusal
	return d, ignoreNotFound(err)
}

// LastPostBefore returns the latest day before the given one on which a club's
// post went out, or "".
func (s *Store) LastPostBefore(ctx context.Context, guild, day string) (last string, err error) {
	err = s.one(ctx, []any{&last}, `SELECT day FROM daily_posts WHERE guild_id = $1 AND day < $2 AND sent = 1 ORDER BY day DESC LIMIT 1`, guild, day)
	return last, ignoreNotFound(err)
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
