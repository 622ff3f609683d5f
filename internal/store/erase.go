package store

import (
	"context"
	"database/sql"
	"time"
)

// Forget deletes all that is stored about a member, in every server. Their
// challenges stay, without author or title, for the sake of others' results.
//
// The puzzles that they set or saw are stamped with the time; see
// [Puzzle.Forgotten]. One that they solved for full points in the last day is
// not, since solving it again could only win the same points back.
func (s *Store) Forget(ctx context.Context, user string, now time.Time) error {
	err := s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		c := change{ctx: ctx, tx: tx}
		c.exec(`
			UPDATE puzzles SET forgotten_at = $2 WHERE source <> $3 AND guild_id <> '' AND id IN (
				SELECT puzzle_id FROM results WHERE user_id = $1
				EXCEPT SELECT puzzle_id FROM attempts WHERE user_id = $1 AND try = 1 AND hinted = 0 AND points > 0 AND made_at > $4)`,
			user, now.UnixMilli(), Drill, now.Add(-24*time.Hour).UnixMilli())
		for _, t := range tables {
			if t.ofMember {
				c.exec(`DELETE FROM `+t.name+` WHERE user_id = $1`, user)
			}
		}
		c.exec(`DELETE FROM puzzles WHERE author_id = $1 AND source = $2`, user, Drill)
		c.exec(`UPDATE puzzles SET author_id = '', title = '', channel_id = '', message_id = '', forgotten_at = $2 WHERE author_id = $1`, user, now.UnixMilli())
		return c.err
	})
	if err == nil {
		s.emptyLog(ctx, s.db.Load())
	}
	return err
}

// EraseServer deletes all that was done in a server, and the members who have
// done nothing anywhere else. It works in batches, so that other clubs need not
// wait for a large one. If it fails, running it again finishes the work.
func (s *Store) EraseServer(ctx context.Context, guild string) error {
	deleteWhere := func(t table, condition string, args ...any) error {
		_, err := s.repeat(ctx, `DELETE FROM `+t.name+` WHERE (`+t.key+`) IN (
			SELECT `+t.key+` FROM `+t.name+` t WHERE `+condition+` LIMIT `+batchRows+`)`, args...)
		return err
	}
	// Results are found by way of their puzzles, so they go first.
	results := table{name: "results", key: "user_id, puzzle_id"}
	if err := deleteWhere(results, `puzzle_id IN (SELECT id FROM puzzles WHERE guild_id = $1)`, guild); err != nil {
		return err
	}
	for _, t := range tables {
		var err error
		switch {
		case t.ofServer:
			err = deleteWhere(t, `guild_id = $1`, guild)
		case t.ofMember && t.name != results.name:
			err = deleteWhere(t, `NOT EXISTS (SELECT 1 FROM results WHERE user_id = t.user_id) AND NOT EXISTS (SELECT 1 FROM puzzles WHERE author_id = t.user_id)`)
		}
		if err != nil {
			return err
		}
	}
	s.emptyLog(ctx, s.db.Load())
	return nil
}

// batchRows is the most rows that one step of a long job changes.
const batchRows = "1000"

// repeat runs a statement until it changes nothing, and counts the rows.
func (s *Store) repeat(ctx context.Context, statement string, args ...any) (total int, err error) {
	for {
		changed, err := s.write(ctx, statement, args...)
		total += int(changed)
		if err != nil || changed == 0 {
			return total, err
		}
	}
}
