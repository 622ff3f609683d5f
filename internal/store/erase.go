package store

import (
	"context"
	"database/sql"
	"time"
)

// Forget deletes all that is stored about a member, in every server. Their
// challenges and homework stay, without author or title, for the sake of others' results.
//
// The puzzles that they set are stamped with the time, and so are the given
// others; see [Assignment.Forgotten].
func (s *Store) Forget(ctx context.Context, user string, now time.Time, stamp []string) error {
	err := s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		b := batch{ctx: ctx, tx: tx}
		// Two members who are forgotten at once may each stamp what the other set, and
		// would deadlock. SQLite has one writer in any case.
		if _, shared := s.backend.(postgres); shared {
			b.exec(`SELECT pg_advisory_xact_lock(hashtext('boardsight forget'))`)
		}
		for _, id := range stamp {
			b.exec(`UPDATE puzzles SET forgotten_at = $2 WHERE id = $1`, id, now.UnixMilli())
		}
		b.exec(`UPDATE series SET forgotten_at = $2 WHERE id IN (SELECT series_id FROM runs WHERE user_id = $1 AND done > 0)`, user, now.UnixMilli())
		for _, t := range tables {
			if t.ofMember {
				b.exec(`DELETE FROM `+t.name+` WHERE user_id = $1`, user)
			}
		}
		b.exec(`DELETE FROM puzzles WHERE author_id = $1 AND source IN ($2, $3)`, user, Drill, Homework)
		b.exec(`UPDATE series SET author_id = '', title = '' WHERE author_id = $1`, user)
		b.exec(`UPDATE puzzles SET author_id = '', title = '', channel_id = '', message_id = '', forgotten_at = $2 WHERE author_id = $1`, user, now.UnixMilli())
		return b.err
	})
	if err == nil {
		s.emptyLog(ctx, s.db.Load())
	}
	return err
}

// An Entry is a daily puzzle or a challenge that a member has had a go at.
type Entry struct {
	ID, Guild string
	Points    int
	// Solved is zero if it was not.
	Solved time.Time
}

// Entries lists a member's entries in every server.
func (s *Store) Entries(ctx context.Context, user string) (entries []Entry, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		var e Entry
		var solved int64
		err := rows.Scan(&e.ID, &e.Guild, &e.Points, &solved)
		e.Solved = timeOf(solved)
		entries = append(entries, e)
		return err
	}, `
		SELECT p.id, p.guild_id, r.points, COALESCE(a.made_at, 0) FROM results r
		JOIN puzzles p ON p.id = r.puzzle_id
		LEFT JOIN attempts a ON a.user_id = r.user_id AND a.puzzle_id = r.puzzle_id AND a.correct = 1
		WHERE r.user_id = $1 AND p.source IN ($2, $3) AND p.guild_id <> ''`, user, Daily, Challenge)
	return entries, err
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
			err = deleteWhere(t, `NOT EXISTS (SELECT 1 FROM results WHERE user_id = t.user_id) AND NOT EXISTS (SELECT 1 FROM puzzles WHERE author_id = t.user_id)
				AND NOT EXISTS (SELECT 1 FROM runs WHERE user_id = t.user_id AND guild_id <> $1) AND NOT EXISTS (SELECT 1 FROM series WHERE author_id = t.user_id)`, guild)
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
