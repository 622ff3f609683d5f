package store

import (
	"context"
	"errors"
	"slices"
	"time"
)

// A ClubState says whether a club gets daily posts.
type ClubState string

// The states. Their values are stored.
const (
	Posting   ClubState = "on"
	Off       ClubState = "off"
	LockedOut ClubState = "locked-out" // at the bot's last check, the channel was gone or closed to it
)

// A Club is one server's schedule for the daily puzzle.
type Club struct {
	Guild, Channel string
	MinuteOfDay    int
	TimeZone       string
	// Weekdays has the bit 1<<time.Weekday set for each day with a post.
	Weekdays int
	State    ClubState
	// Level is the level of the daily puzzle, or 0 if the level rises through the week.
	Level int
}

const clubColumns = `guild_id, channel_id, minute_of_day, time_zone, weekdays, state, level`

func (c *Club) fields() []any {
	return []any{&c.Guild, &c.Channel, &c.MinuteOfDay, &c.TimeZone, &c.Weekdays, &c.State, &c.Level}
}

// Club returns a server's schedule, or ErrNotFound if it never had one.
func (s *Store) Club(ctx context.Context, guild string) (c Club, err error) {
	err = s.one(ctx, c.fields(), `SELECT `+clubColumns+` FROM clubs WHERE guild_id = $1`, guild)
	return c, err
}

// A ZoneChange lists the homework whose times move when a club changes its time zone.
type ZoneChange struct {
	// From is the zone that the club had when the change was worked out. It is empty if the club had no schedule.
	From     string
	Homework []Retimed
}

// Retimed is a homework with its new times. Its Notices replace the stored ones that the bot has not yet tried to send.
type Retimed struct {
	Series
	Notices []Notice
}

// SetClub stores a server's schedule.
func (s *Store) SetClub(ctx context.Context, c Club) error {
	// No time of activity is needed here, because the command notes the coach's activity afterwards.
	return s.addFor(ctx, owner{guild: c.Guild}, time.Time{}, func(b *batch) { b.setClub(c) })
}

// ErrZoneChanged means that nothing was stored, because somebody else has just changed the club's time zone.
var ErrZoneChanged = errors.New("the time zone has changed meanwhile")

// SetClubInZone stores a schedule that has a new time zone, and moves the club's homework with it.
func (s *Store) SetClubInZone(ctx context.Context, c Club, change ZoneChange) error {
	return s.addFor(ctx, owner{guild: c.Guild}, time.Time{}, func(b *batch) {
		b.lock("series " + c.Guild)
		var zone string
		b.scan([]any{&zone}, `SELECT COALESCE(MAX(time_zone), '') FROM clubs WHERE guild_id = $1`, c.Guild)
		if b.err == nil && zone != change.From {
			b.err = ErrZoneChanged
		}
		b.setClub(c)
		for _, homework := range change.Homework {
			b.retime(homework)
		}
	})
}

func (b *batch) retime(homework Retimed) {
	b.exec(`UPDATE series SET starts_at = $2, due_at = $3 WHERE id = $1`, homework.ID, millisOf(homework.Started), millisOf(homework.Due))
	for _, reminder := range []bool{false, true} {
		const untried = `DELETE FROM notices WHERE guild_id = $1 AND series_id = $2 AND reminder = $3 AND sent = 0 AND held_until = 0`
		// A notice is replaced only if an untried one was stored. So none is sent twice, and none is added to a homework
		// that had none.
		if b.exec(untried, homework.Guild, homework.ID, flag(reminder)) > 0 {
			b.addNotices(slices.DeleteFunc(slices.Clone(homework.Notices), func(n Notice) bool { return n.Reminder != reminder }))
		}
	}
}

func (b *batch) setClub(c Club) {
	b.exec(`
		INSERT INTO clubs (`+clubColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (guild_id) DO UPDATE SET channel_id = $2, minute_of_day = $3, time_zone = $4, weekdays = $5, state = $6, level = $7`,
		c.Guild, c.Channel, c.MinuteOfDay, c.TimeZone, c.Weekdays, c.State, c.Level)
}

// SwitchOff stops a club's daily posts, if it has any.
func (s *Store) SwitchOff(ctx context.Context, guild string) error {
	return s.exec(ctx, `UPDATE clubs SET state = $2 WHERE guild_id = $1`, guild, Off)
}

// SetLockedOut notes whether a club's channel is closed to the bot, unless the
// club has since moved to another or switched its posts off.
func (s *Store) SetLockedOut(ctx context.Context, c Club, locked bool) error {
	state := Posting
	if locked {
		state = LockedOut
	}
	return s.exec(ctx, `UPDATE clubs SET state = $3 WHERE guild_id = $1 AND channel_id = $2 AND state <> $4`, c.Guild, c.Channel, state, Off)
}

// An ActiveClub is a club that wants daily posts.
type ActiveClub struct {
	Club
	// SettledDay is the latest day whose post was sent or will not be tried again. It is empty if there is no such day.
	SettledDay string
}

// ActiveClubs lists the clubs that want daily posts, locked out or not. It
// creates no database.
func (s *Store) ActiveClubs(ctx context.Context, now time.Time) ([]ActiveClub, error) {
	if s.db.NotCreated() {
		return nil, nil
	}
	return selectAll(ctx, s, func(c *ActiveClub) []any { return append(c.fields(), &c.SettledDay) }, `
		SELECT `+clubColumns+`, COALESCE((
			SELECT day FROM daily_posts p
			WHERE p.guild_id = clubs.guild_id AND (sent = 1 OR refusal <> '' OR doubt_since BETWEEN 1 AND $2)
			ORDER BY day DESC LIMIT 1), '')
		FROM clubs WHERE state <> $1`, Off, dailyPosts.doubtsUpTo(now))
}
