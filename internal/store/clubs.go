package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// A ClubState says whether a club gets daily posts.
type ClubState string

// The states. Their values are stored.
const (
	Posting   ClubState = "on"
	Off       ClubState = "off"
	LockedOut ClubState = "locked-out" // the channel is gone or closed to the bot
)

// A Club is one server's schedule for the daily puzzle.
type Club struct {
	Guild, Channel string
	MinuteOfDay    int
	TimeZone       string
	// Weekdays has the bit 1<<time.Weekday set for each day with a post.
	Weekdays int
	State    ClubState
}

const clubColumns = `guild_id, channel_id, minute_of_day, time_zone, weekdays, state`

func (c *Club) fields() []any {
	return []any{&c.Guild, &c.Channel, &c.MinuteOfDay, &c.TimeZone, &c.Weekdays, &c.State}
}

// Club returns a server's schedule, or ErrNotFound if it never had one.
func (s *Store) Club(ctx context.Context, guild string) (c Club, err error) {
	err = s.one(ctx, c.fields(), `SELECT `+clubColumns+` FROM clubs WHERE guild_id = $1`, guild)
	return c, err
}

// SetClub stores a server's schedule.
func (s *Store) SetClub(ctx context.Context, c Club) error {
	return s.exec(ctx, `
		INSERT INTO clubs (`+clubColumns+`) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (guild_id) DO UPDATE SET channel_id = $2, minute_of_day = $3, time_zone = $4, weekdays = $5, state = $6`,
		c.Guild, c.Channel, c.MinuteOfDay, c.TimeZone, c.Weekdays, c.State)
}

// LockOut stops a club's posts, unless it has moved to another channel since.
func (s *Store) LockOut(ctx context.Context, c Club) error {
	return s.exec(ctx, `UPDATE clubs SET state = $3 WHERE guild_id = $1 AND channel_id = $2 AND state = $4`, c.Guild, c.Channel, LockedOut, Posting)
}

const (
	// holdTime is how long a claim keeps other senders away. A send must end
	// within it.
	holdTime = 30 * time.Second
	// Discord drops a repeated nonce for "a few minutes". After this long, a
	// post that may have arrived is never sent again.
	nonceLife = 2 * time.Minute
)

// An ActiveClub is a club that wants daily posts.
type ActiveClub struct {
	Club
	// SettledDay is the latest day that needs no more work, or "".
	SettledDay string
}

// ActiveClubs lists the clubs that want daily posts. It creates no database.
func (s *Store) ActiveClubs(ctx context.Context, now time.Time) (clubs []ActiveClub, err error) {
	if s.unborn() {
		return nil, nil
	}
	err = s.each(ctx, func(rows *sql.Rows) error {
		var c ActiveClub
		err := rows.Scan(append(c.fields(), &c.SettledDay)...)
		clubs = append(clubs, c)
		return err
	}, `
		SELECT `+clubColumns+`, COALESCE((
			SELECT day FROM daily_posts p WHERE p.guild_id = clubs.guild_id AND (sent = 1 OR doubt_since BETWEEN 1 AND $2)
			ORDER BY day DESC LIMIT 1), '')
		FROM clubs WHERE state = $1`, Posting, now.Add(-nonceLife).UnixMilli())
	return clubs, err
}

// A Claim is the right to send one club's post for one day.
type Claim struct {
	guild, day string
	at         int64
}

// ClaimDay reports false if the post was sent, is being sent, or may have been
// sent too long ago for its nonce to stop a second one.
func (s *Store) ClaimDay(ctx context.Context, guild, day string, now time.Time) (Claim, bool, error) {
	claim := Claim{guild, day, now.UnixMilli()}
	err := s.one(ctx, []any{new(int)}, `
		INSERT INTO daily_posts (guild_id, day, sent, held_until, doubt_since) VALUES ($1, $2, 0, $4, $3)
		ON CONFLICT (guild_id, day) DO UPDATE
		SET held_until = $4, doubt_since = CASE WHEN daily_posts.doubt_since = 0 THEN $3 ELSE daily_posts.doubt_since END
		WHERE daily_posts.sent = 0 AND daily_posts.held_until <= $3 AND (daily_posts.doubt_since = 0 OR daily_posts.doubt_since > $5)
		RETURNING sent`,
		guild, day, claim.at, now.Add(holdTime).UnixMilli(), now.Add(-nonceLife).UnixMilli())
	if errors.Is(err, ErrNotFound) {
		return Claim{}, false, nil
	}
	return claim, err == nil, err
}

// MarkSent settles a day.
func (s *Store) MarkSent(ctx context.Context, c Claim) error {
	return s.exec(ctx, `UPDATE daily_posts SET sent = 1 WHERE guild_id = $1 AND day = $2`, c.guild, c.day)
}

// MarkNotSent lifts the doubt that this claim raised, but not an earlier one's.
func (s *Store) MarkNotSent(ctx context.Context, c Claim) error {
	return s.exec(ctx, `UPDATE daily_posts SET doubt_since = 0 WHERE guild_id = $1 AND day = $2 AND doubt_since = $3`, c.guild, c.day, c.at)
}

// A Delivery is how far a day's post has got.
type Delivery uint8

// The stages of a delivery.
const (
	Pending Delivery = iota
	Sent
	InDoubt // it may have arrived, so it will not be sent again
)

// Delivery reports on a club's post for a day.
func (s *Store) Delivery(ctx context.Context, guild, day string, now time.Time) (Delivery, error) {
	var sent, inDoubt bool
	err := s.one(ctx, []any{&sent, &inDoubt}, `SELECT sent, doubt_since BETWEEN 1 AND $3 FROM daily_posts WHERE guild_id = $1 AND day = $2`,
		guild, day, now.Add(-nonceLife).UnixMilli())
	switch {
	case sent:
		return Sent, nil
	case inDoubt:
		return InDoubt, nil
	}
	return Pending, orZero(err)
}
