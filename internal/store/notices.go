package store

import (
	"context"
	"fmt"
	"time"
)

// A Notice is a homework's post or its reminder, which the bot sends by itself.
type Notice struct {
	Guild, Series string
	Reminder      bool
	At            time.Time
	State         PostState
	// Refusal is the reason why the bot gave up sending it.
	Refusal string
	// Restored is set if the database was restored from a backup, and the notice may have been sent after that backup was
	// made.
	Restored bool
}

// id returns the notice's key. A reminder's key holds its time, so it is not sent twice if the due date is moved away and
// back.
func (n Notice) id() string {
	if n.Reminder {
		return fmt.Sprint(n.Series, " ", n.At.Unix())
	}
	return n.Series
}

func (b *batch) addNotices(all []Notice) {
	for _, n := range all {
		b.exec(`INSERT INTO notices (guild_id, id, series_id, reminder, send_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			n.Guild, n.id(), n.Series, flag(n.Reminder), n.At.UnixMilli())
	}
}

// DueNotices lists every club's notices that are due and have been neither sent nor given up, the earliest first. It
// creates no database.
func (s *Store) DueNotices(ctx context.Context, now time.Time) ([]Notice, error) {
	if s.db.NotCreated() {
		return nil, nil
	}
	return s.selectNotices(ctx, now, `sent = 0 AND refusal = ''`)
}

// UnsentNotices lists a club's notices that are due, but are not known to have arrived.
func (s *Store) UnsentNotices(ctx context.Context, guild string, now time.Time) ([]Notice, error) {
	return s.selectNotices(ctx, now, `guild_id = $2 AND sent = 0`, guild)
}

func (s *Store) selectNotices(ctx context.Context, now time.Time, condition string, args ...any) (all []Notice, err error) {
	type row struct {
		Notice
		post postRow
	}
	rows, err := selectAll(ctx, s, func(r *row) []any {
		return append(r.post.fields(), &r.Guild, &r.Series, &r.Reminder, &r.Restored, timeColumn(&r.At))
	}, `SELECT `+postColumns+`, guild_id, series_id, reminder, restored, send_at FROM notices WHERE send_at <= $1 AND `+condition+` ORDER BY send_at, id`,
		append([]any{now.UnixMilli()}, args...)...)
	for _, r := range rows {
		r.State, r.Refusal = r.post.state(notices, now), r.post.refusal
		all = append(all, r.Notice)
	}
	return all, err
}

// ClaimNotice tries to claim a notice. If it reports true, the caller must send it.
func (s *Store) ClaimNotice(ctx context.Context, n Notice, now time.Time) (claim Claim, won bool, err error) {
	claim = Claim{notices, n.Guild, n.id(), now}
	err = s.inBatch(ctx, func(b *batch) { won = b.claim(claim) })
	return claim, won && err == nil, err
}

// DropNotice deletes an unsent notice that is no longer needed.
func (s *Store) DropNotice(ctx context.Context, n Notice) error {
	return s.exec(ctx, `DELETE FROM notices WHERE guild_id = $1 AND id = $2 AND sent = 0`, n.Guild, n.id())
}

// RetryNotice lets the bot try again to send a notice that it gave up, and moves the notice's homework to the given
// channel.
func (s *Store) RetryNotice(ctx context.Context, n Notice, channel string) error {
	return s.inBatch(ctx, func(b *batch) {
		if 0 < b.exec(`UPDATE notices SET refusal = '', held_until = 0, doubt_since = 0 WHERE guild_id = $1 AND id = $2 AND sent = 0 AND refusal <> ''`,
			n.Guild, n.id()) {
			b.exec(`UPDATE series SET channel_id = $2 WHERE id = $1`, n.Series, channel)
		}
	})
}

// ClearLaterNotices clears Restored on the notices that are not due yet, because those cannot have been sent. It creates
// no database.
func (s *Store) ClearLaterNotices(ctx context.Context, now time.Time) error {
	if s.db.NotCreated() {
		return nil
	}
	const later = ` WHERE restored = 1 AND send_at > $1`
	if err := s.one(ctx, []any{new(int)}, `SELECT 1 FROM notices`+later+` LIMIT 1`, now.UnixMilli()); err != nil {
		return ignoreNotFound(err)
	}
	return s.exec(ctx, `UPDATE notices SET restored = 0`+later, now.UnixMilli())
}
