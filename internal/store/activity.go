package store

import (
	"context"
	"errors"
	"time"
)

// activityStep is how stale a time of last activity may grow, so that most taps
// need not write one.
const activityStep = time.Hour

// Enrol starts a member's record if they have none, and returns when it began.
// It comes before anything else is stored about them, so that all of it can expire.
func (s *Store) Enrol(ctx context.Context, user string, now time.Time) (since time.Time, err error) {
	millis := now.UnixMilli()
	err = s.one(ctx, []any{&millis}, `SELECT since FROM members WHERE user_id = $1`, user)
	if errors.Is(err, ErrNotFound) {
		err = s.exec(ctx, `INSERT INTO members (user_id, since, seen_at) VALUES ($1, $2, $2) ON CONFLICT DO NOTHING`, user, millis)
	}
	return timeOf(millis), err
}

// NoteActivity puts off the expiry of a server, and of a member who has a record.
func (s *Store) NoteActivity(ctx context.Context, guild, user string, now time.Time) error {
	var memberStale, serverStale bool
	err := s.one(ctx, []any{&memberStale, &serverStale}, `
		SELECT EXISTS (SELECT 1 FROM members WHERE user_id = $1 AND seen_at < $3),
			$2 <> '' AND NOT EXISTS (SELECT 1 FROM servers WHERE guild_id = $2 AND seen_at >= $3)`,
		user, guild, now.Add(-activityStep).UnixMilli())
	if err == nil && memberStale {
		err = s.exec(ctx, `UPDATE members SET seen_at = $2 WHERE user_id = $1`, user, now.UnixMilli())
	}
	if err == nil && serverStale {
		err = s.exec(ctx, `INSERT INTO servers (guild_id, seen_at) VALUES ($1, $2) ON CONFLICT (guild_id) DO UPDATE SET seen_at = $2`, guild, now.UnixMilli())
	}
	return err
}

// Expired counts what Expire deleted.
type Expired struct {
	Servers, Members, Drills int
}

// Expire deletes the servers and members that have been idle since cutoff, and the
// unanswered drills from before it. It creates no database.
func (s *Store) Expire(ctx context.Context, now, cutoff time.Time) (expired Expired, err error) {
	if s.notCreated() {
		return expired, nil
	}
	if err := s.dateTheUndated(ctx, now); err != nil {
		return expired, err
	}
	idleSince := cutoff.Add(-activityStep).UnixMilli()
	expired.Servers, err = s.eachIdle(ctx, "guild_id", "servers", idleSince, func(guild string) error { return s.EraseServer(ctx, guild) })
	if err != nil {
		return expired, err
	}
	expired.Members, err = s.eachIdle(ctx, "user_id", "members", idleSince, func(user string) error { return s.Forget(ctx, user, now, nil) })
	if err != nil {
		return expired, err
	}
	expired.Drills, err = s.expireDrills(ctx, cutoff)
	return expired, err
}

// dateTheUndated starts the count for what format 1 stored with no time.
func (s *Store) dateTheUndated(ctx context.Context, now time.Time) error {
	for _, statement := range []string{
		`UPDATE members SET seen_at = $1 WHERE user_id IN (SELECT user_id FROM members WHERE seen_at = 0 LIMIT ` + batchRows + `)`,
		`UPDATE servers SET seen_at = $1 WHERE guild_id IN (SELECT guild_id FROM servers WHERE seen_at = 0 LIMIT ` + batchRows + `)`,
		`UPDATE puzzles SET created_at = $1 WHERE id IN (SELECT id FROM puzzles WHERE created_at = 0 LIMIT ` + batchRows + `)`,
	} {
		if _, err := s.repeat(ctx, statement, now.UnixMilli()); err != nil {
			return err
		}
	}
	return nil
}

// eachIdle finds one idle ID at a time, so that somebody who comes back during a
// long pass is spared.
func (s *Store) eachIdle(ctx context.Context, column, table string, idleSince int64, remove func(id string) error) (count int, err error) {
	for ; ; count++ {
		var id string
		err := s.one(ctx, []any{&id}, `SELECT `+column+` FROM `+table+` WHERE seen_at < $1 LIMIT 1`, idleSince)
		if err != nil {
			return count, orZero(err)
		}
		if err := remove(id); err != nil {
			return count, err
		}
	}
}

func (s *Store) expireDrills(ctx context.Context, before time.Time) (count int, err error) {
	const unanswered = `
		SELECT id FROM puzzles p WHERE source = $1 AND created_at < $2
			AND NOT EXISTS (SELECT 1 FROM results r WHERE r.puzzle_id = p.id AND (tries > 0 OR shown = 1))`
	// A hint leaves a row in results.
	_, err = s.repeat(ctx, `DELETE FROM results WHERE (user_id, puzzle_id) IN (
		SELECT user_id, puzzle_id FROM results WHERE puzzle_id IN (`+unanswered+`) LIMIT `+batchRows+`)`, Drill, before.UnixMilli())
	if err != nil {
		return 0, err
	}
	count, err = s.repeat(ctx, `DELETE FROM puzzles WHERE id IN (`+unanswered+` LIMIT `+batchRows+`)`, Drill, before.UnixMilli())
	if count > 0 {
		s.emptyLog(ctx, s.db.Load())
	}
	return count, err
}
