package store

import (
	"context"
	"errors"

	"boardsight/internal/database"
)

// A scope is what an erasure covers: one server, or one member.
type scope struct {
	// column is the name of the column that holds the ID. It is also stored as the name of the scope. table is the table
	// that has one row for each ID.
	column, table string
	deletions     []deletion
}

// A deletion is one step of an erasure. It removes roughly the given number of rows that belong to an ID. It returns a
// smaller number only if no such rows are left.
type deletion func(b *batch, id string, rows int) (removed int)

var (
	serverScope = scope{"guild_id", "servers", serverDeletions()}
	memberScope = scope{"user_id", "members", memberDeletions()}
)

func (s scope) lockName(id string) string { return s.column + " " + id }

func serverDeletions() (all []deletion) {
	for _, t := range database.Tables {
		if t.OfServer && t.Name != "memberships" {
			all = append(all, deleteRows(t, `guild_id = $1`))
		}
	}
	return append(all, leaveServer)
}

func memberDeletions() []deletion {
	// A coach's lessons are deleted whole, with their votes, since they hold the coach's own words.
	all := []deletion{func(b *batch, user string, _ int) int { return b.deleteLessons(`user_id = $1`, user) }}
	for _, t := range database.Tables {
		if t.OfMember {
			all = append(all, deleteRows(t, `user_id = $1`))
		}
	}
	const authored = `author_id = $1`
	return append(all,
		deleteRows(database.PuzzlesTable, authored+` AND question_key = ''`),
		deleteRows(database.SeriesTable, authored+` AND source = '`+string(Rush)+`'`),
		deleteRows(database.SeriesTable, `member_id = $1 AND member_id <> ''`),
		// The member's remaining puzzles and series were set for a whole club, so they stay without their author. A
		// puzzle's post names its author, so the post's location is cleared too. The next tap on the post stores it
		// again.
		changeRows(database.PuzzlesTable, `UPDATE puzzles SET author_id = '', title = '', channel_id = '', message_id = ''`, authored),
		dropWordsOfSeries,
		changeRows(database.SeriesTable, `UPDATE series SET author_id = '', title = ''`, authored),
		dropWordsOfPuzzles,
	)
}

// deleteRows deletes the rows of a table that meet a condition on $1.
func deleteRows(t database.Table, condition string) deletion {
	return changeRows(t, `DELETE FROM `+t.Name, condition)
}

// changeRows returns a deletion that runs a statement on one chunk of the rows that meet a condition on $1.
func changeRows(t database.Table, statement, condition string) deletion {
	return func(b *batch, id string, rows int) int {
		key := t.Key
		if b.inFile {
			key = "rowid" // this spares SQLite a second search for each row
		}
		some := `SELECT ` + key + ` FROM ` + t.Name + ` WHERE ` + condition + ` LIMIT $2`
		return b.exec(statement+` WHERE (`+key+`) IN (`+some+`)`, id, rows)
	}
}

// leaveServer deletes a server's memberships, and the members who have no other.
func leaveServer(b *batch, guild string, rows int) int {
	// Each member needs a lock, so this also limits the locks that one transaction holds.
	mostMembers := min(max(rows/20, 1), 50)
	users := b.texts(`SELECT user_id FROM memberships WHERE guild_id = $1 ORDER BY user_id LIMIT $2`, guild, mostMembers)
	for _, user := range users {
		// Without the lock, the member could be starting a record in another server just now.
		b.lock(memberScope.lockName(user))
		b.exec(`DELETE FROM memberships WHERE user_id = $1 AND guild_id = $2`, user, guild)
		for _, t := range database.Tables {
			if t.OfMember && !t.OfServer {
				b.exec(`DELETE FROM `+t.Name+` WHERE user_id = $1 AND NOT EXISTS (SELECT 1 FROM memberships WHERE user_id = $1)`, user)
			}
		}
	}
	return rows * len(users) / mostMembers
}

// Forget deletes all that is stored about a member, in every server. The challenges and homework that they set are kept
// for the sake of others' results, but lose their author and the author's words.
func (s *Store) Forget(ctx context.Context, user string) error {
	return s.erase(ctx, memberScope, user)
}

// EraseServer deletes all that was done in a server, and the members who have
// done nothing anywhere else.
func (s *Store) EraseServer(ctx context.Context, guild string) error {
	return s.erase(ctx, serverScope, guild)
}

// ErrUnfinished means that an erasure has begun, and that [Store.Tidy] will finish it.
var ErrUnfinished = errors.New("the erasure is unfinished")

func (s *Store) erase(ctx context.Context, of scope, id string) error {
	if err := s.inBatch(ctx, func(b *batch) { b.beginErasure(of, id) }); err != nil {
		return err
	}
	if err := s.finishErasure(ctx, of, id); err != nil {
		return errors.Join(ErrUnfinished, err)
	}
	_ = s.db.Scrub(ctx) // the rows are gone, and Tidy tries this again and reports it
	return nil
}

// beginErasure waits for the writes to the record that are under way, and notes the erasure. Once that is committed,
// addFor refuses new writes.
func (b *batch) beginErasure(of scope, id string) {
	b.lock(of.lockName(id))
	b.exec(`INSERT INTO erasures (scope, id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, of.column, id)
}

// finishErasure deletes the rows of an erasure that has begun. It is safe to run in several processes at once, and to run
// again after a process was killed.
func (s *Store) finishErasure(ctx context.Context, of scope, id string) error {
	next, foundRows := 0, false
	// Clearing the pages reads the whole file, so it is skipped if no rows were found. The ID was then only ever in the
	// log.
	defer func() {
		s.db.NoteStaleLog()
		if foundRows {
			s.db.NoteDeletedRows()
		}
	}()
	err := s.inChunks(ctx, func(b *batch, rows int) (last bool) {
		b.beginDeleting()
		// If another process has finished this erasure, any rows belong to a new record and must stay.
		b.require("erasures", `scope = $1 AND id = $2`, of.column, id)
		fromTheTop := next == 0
		for ; next < len(of.deletions); next++ {
			removed := of.deletions[next](b, id, rows)
			foundRows = foundRows || removed > 0
			if rows -= removed; rows <= 0 {
				return false
			}
		}
		// The erasure ends only when a single chunk has gone through every table and emptied them all.
		if fromTheTop {
			b.exec(`DELETE FROM erasures WHERE scope = $1 AND id = $2`, of.column, id)
			b.noteDeletion(of, id)
		}
		next = 0
		return fromTheTop
	})
	return ignoreNotFound(err)
}

// beginDeleting makes transactions that delete take turns. Two at once could lock the same rows in different orders, and
// deadlock.
func (b *batch) beginDeleting() {
	b.lock("deleting")
	if !b.inFile {
		// These settings make PostgreSQL use an index. Otherwise, for a club that fills most of a table, it would read
		// the table from the start for every chunk.
		b.exec(`SELECT set_config('enable_seqscan', 'off', TRUE), set_config('enable_bitmapscan', 'off', TRUE)`)
	}
}

// Tidy finishes the erasures that were cut short, and overwrites what is left of
// deleted rows. It creates no database.
func (s *Store) Tidy(ctx context.Context) error {
	// An earlier process may have been killed after it deleted rows, but before it overwrote them.
	s.firstTidy.Do(s.db.NoteDeletedRows)
	if s.db.NotCreated() {
		return nil
	}
	var failures []error
	for _, of := range []scope{memberScope, serverScope} {
		ids, err := s.texts(ctx, `SELECT id FROM erasures WHERE scope = $1`, of.column)
		if err != nil {
			return err
		}
		for _, id := range ids {
			failures = append(failures, s.finishErasure(ctx, of, id))
		}
	}
	return errors.Join(append(failures, s.db.Scrub(ctx))...)
}
