package store

import (
	"context"
	"errors"

	"boardsight/internal/database"
)

// A scope is what an erasure covers: one server, or one member.
type scope struct {
	// column holds the ID, and is stored to name the scope. table has a row for each ID.
	column, table string
	deletions     []deletion
}

// A deletion removes about so many rows that belong to an ID. It counts fewer only
// if none is left.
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

func memberDeletions() (all []deletion) {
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
		// What is left was put to a whole club. A post says who made it, so its place goes too.
		// The next tap finds it again.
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

// changeRows runs a statement on some of the rows that meet a condition on $1.
func changeRows(t database.Table, statement, condition string) deletion {
	return func(b *batch, id string, rows int) int {
		key := t.Key
		if b.inFile {
			key = "rowid" // which spares SQLite a second search for each row
		}
		some := `SELECT ` + key + ` FROM ` + t.Name + ` WHERE ` + condition + ` LIMIT $2`
		return b.exec(statement+` WHERE (`+key+`) IN (`+some+`)`, id, rows)
	}
}

// leaveServer deletes a server's memberships, and the members who have no other.
func leaveServer(b *batch, guild string, rows int) int {
	// It also bounds the locks that one transaction holds.
	mostMembers := min(max(rows/20, 1), 50)
	users := b.texts(`SELECT user_id FROM memberships WHERE guild_id = $1 ORDER BY user_id LIMIT $2`, guild, mostMembers)
	for _, user := range users {
		// Otherwise they could be starting a record elsewhere just now.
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

// Forget deletes all that is stored about a member, in every server. Their
// challenges and homework stay, without their author or their words, for the sake of others' results.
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

// beginErasure waits for the writes that are under way. Once it is committed, no other starts.
func (b *batch) beginErasure(of scope, id string) {
	b.lock(of.lockName(id))
	b.exec(`INSERT INTO erasures (scope, id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, of.column, id)
}

// finishErasure may run in several processes at once, and again after a kill.
func (s *Store) finishErasure(ctx context.Context, of scope, id string) error {
	next, foundRows := 0, false
	// Overwriting reads the whole file. Somebody with no record was only ever in the log.
	defer func() {
		s.db.NoteStaleLog()
		if foundRows {
			s.db.NoteDeletedRows()
		}
	}()
	err := s.inChunks(ctx, func(b *batch, rows int) (last bool) {
		b.beginDeleting()
		// Once another process has finished it, any rows are a new record's.
		b.require("erasures", `scope = $1 AND id = $2`, of.column, id)
		fromTheTop := next == 0
		for ; next < len(of.deletions); next++ {
			removed := of.deletions[next](b, id, rows)
			foundRows = foundRows || removed > 0
			if rows -= removed; rows <= 0 {
				return false
			}
		}
		// Only a chunk that has looked at every table can know that all are clear.
		if fromTheTop {
			b.exec(`DELETE FROM erasures WHERE scope = $1 AND id = $2`, of.column, id)
			b.noteDeletion(of, id)
		}
		next = 0
		return fromTheTop
	})
	return orZero(err)
}

// beginDeleting lets one chunk of one deletion run at a time, since two could meet
// the same rows in different orders and deadlock.
func (b *batch) beginDeleting() {
	b.lock("deleting")
	if !b.inFile {
		// For a club that fills most of a table, PostgreSQL would read the table from its start at every chunk.
		b.exec(`SELECT set_config('enable_seqscan', 'off', TRUE), set_config('enable_bitmapscan', 'off', TRUE)`)
	}
}

// Tidy finishes the erasures that were cut short, and overwrites what is left of
// deleted rows. It creates no database.
func (s *Store) Tidy(ctx context.Context) error {
	// A process that was killed may have deleted without overwriting.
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
