package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"
)

// Expired counts what Expire deleted.
type Expired struct {
	Servers, Members, Drills, Questions, Lessons int
}

// Expire deletes the servers, members, lessons and saved questions that have been idle since
// cutoff, and the unanswered drills from before it. A failure with one does not
// stop the rest. It creates no database.
func (s *Store) Expire(ctx context.Context, now, cutoff time.Time) (expired Expired, err error) {
	if s.db.NotCreated() {
		return expired, nil
	}
	pass := expiry{s, now.UnixMilli(), cutoff.Add(-activityPrecision).UnixMilli(), now.Sub(cutoff).Milliseconds()}
	var serversErr, membersErr, drillsErr, questionsErr, lessonsErr error
	expired.Servers, serversErr = pass.eraseIdle(ctx, serverScope, pass.requireIdleServer)
	expired.Members, membersErr = pass.eraseIdle(ctx, memberScope, pass.requireIdleMember)
	expired.Drills, drillsErr = pass.deleteDrills(ctx, cutoff.UnixMilli())
	expired.Questions, questionsErr = pass.deleteQuestions(ctx)
	expired.Lessons, lessonsErr = pass.deleteLessons(ctx)
	return expired, errors.Join(serversErr, membersErr, drillsErr, questionsErr, lessonsErr, s.db.Scrub(ctx))
}

// An expiry is one pass of Expire. It gives the present time to any row that has none, so such a row's idle time counts
// from the first pass that sees it.
type expiry struct {
	*Store
	now, idleSince int64
	// kept is how many milliseconds an idle record lasts.
	kept int64
}

// Until a homework is due, it counts as activity for its server, its author and the pupils who still have to do it.
const (
	stillToCome  = `s.closed_at = 0 AND s.due_at >= $2`
	serverIsIdle = `guild_id = $1 AND seen_at < $2
		AND NOT EXISTS (SELECT 1 FROM series s WHERE s.guild_id = $1 AND ` + stillToCome + `)`
	// A class's homework counts only if it was set before the pupil would have expired. Otherwise one who has left
	// would be kept for as long as the class goes on. Any pupil of the server may be meant, since their roles are
	// not stored. So unless they are on the class list, it keeps them only until it is due.
	memberIsIdle = `user_id = $1 AND seen_at < $2
		AND NOT EXISTS (SELECT 1 FROM series s WHERE s.author_id = $1 AND ` + stillToCome + `)
		AND NOT EXISTS (SELECT 1 FROM series s WHERE s.member_id = $1 AND s.member_id <> '' AND ` + stillToCome + `)
		AND NOT EXISTS (SELECT 1 FROM runs r JOIN series s ON s.id = r.series_id WHERE r.user_id = $1 AND r.finished_at = 0 AND ` + stillToCome + `)
		AND NOT EXISTS (
			SELECT 1 FROM class_lists l JOIN series s ON s.guild_id = l.guild_id AND s.role_id IN ('', l.role_id) AND s.member_id = ''
			WHERE l.user_id = $1 AND s.source = 'homework' AND s.created_at < members.seen_at + $3 AND ` + stillToCome + `)
		AND NOT EXISTS (
			SELECT 1 FROM memberships m JOIN series s ON s.guild_id = m.guild_id AND s.member_id = ''
			WHERE m.user_id = $1 AND s.source = 'homework' AND s.created_at < members.seen_at + $3 AND s.closed_at = 0 AND s.due_at >= $4)`
)

func (e expiry) requireIdleServer(b *batch, guild string) {
	b.require("servers", serverIsIdle, guild, e.idleSince)
}

func (e expiry) requireIdleMember(b *batch, user string) {
	b.require("members", memberIsIdle, user, e.idleSince, e.kept, e.now)
}

func (e expiry) eraseIdle(ctx context.Context, of scope, requireIdle func(b *batch, id string)) (erased int, err error) {
	var idle []string
	err = e.walk(ctx, of.table, of.column, func(b *batch, after, last string) {
		within := of.column + ` > $1 AND ` + of.column + ` <= $2`
		b.exec(`UPDATE `+of.table+` SET seen_at = $3 WHERE `+within+` AND seen_at = 0`, after, last, e.now)
		idle = append(idle, b.texts(`SELECT `+of.column+` FROM `+of.table+` WHERE `+within+` AND seen_at < $3`, after, last, e.idleSince)...)
	})
	for _, id := range idle {
		failure := e.inBatch(ctx, func(b *batch) {
			b.beginErasure(of, id)
			// Checking again also spares anybody who has come back during a long pass.
			requireIdle(b, id)
		})
		if failure == nil {
			failure = e.finishErasure(ctx, of, id)
		}
		if failure == nil {
			erased++
		}
		err = cmp.Or(err, ignoreNotFound(failure))
	}
	return erased, err
}

func (e expiry) deleteDrills(ctx context.Context, before int64) (deleted int, err error) {
	const unanswered = `NOT EXISTS (SELECT 1 FROM results WHERE user_id = puzzles.author_id AND puzzle_id = puzzles.id AND tries + shown > 0)`
	type drill struct{ id, author string }
	var stale []drill
	err = e.walk(ctx, "puzzles", "id", func(b *batch, after, last string) {
		b.exec(`UPDATE puzzles SET created_at = $3 WHERE id > $1 AND id <= $2 AND created_at = 0`, after, last, e.now)
		stale = append(stale, selectIn(b, func(d *drill) []any { return []any{&d.id, &d.author} },
			`SELECT id, author_id FROM puzzles WHERE id > $1 AND id <= $2 AND source = $3 AND created_at < $4 AND `+unanswered, after, last, Drill, before)...)
	})
	if len(stale) == 0 {
		return 0, err
	}
	defer e.db.NoteDeletedRows()
	const drillsPerChunk = 50
	failure := e.inChunks(ctx, func(b *batch, _ int) (last bool) {
		b.beginDeleting()
		chunk := stale[:min(len(stale), drillsPerChunk)]
		for _, d := range chunk {
			// The member may be answering this drill just now.
			b.lock(memberScope.lockName(d.author))
			if b.exec(`DELETE FROM puzzles WHERE id = $1 AND `+unanswered, d.id) > 0 {
				b.exec(`DELETE FROM results WHERE user_id = $1 AND puzzle_id = $2`, d.author, d.id) // an unanswered drill has a result if a hint was taken
				deleted++
			}
		}
		stale = stale[len(chunk):]
		return len(stale) == 0
	})
	return deleted, cmp.Or(err, failure)
}

func (e expiry) deleteQuestions(ctx context.Context) (deleted int, err error) {
	err = e.walk(ctx, "questions", "id", func(b *batch, after, last string) {
		b.exec(`UPDATE questions SET used_at = $3 WHERE id > $1 AND id <= $2 AND used_at = 0`, after, last, e.now)
		deleted += b.exec(`DELETE FROM questions WHERE id > $1 AND id <= $2 AND used_at < $3`, after, last, e.idleSince)
	})
	if deleted > 0 {
		e.db.NoteDeletedRows()
	}
	return deleted, err
}

func (e expiry) deleteLessons(ctx context.Context) (deleted int, err error) {
	err = e.walk(ctx, "lessons", "id", func(b *batch, after, last string) {
		deleted += b.deleteLessons(`id > $1 AND id <= $2 AND used_at < $3`, after, last, e.idleSince)
	})
	if deleted > 0 {
		e.db.NoteDeletedRows()
	}
	return deleted, err
}

// walk visits a table once, in the order of its key. Each chunk gets the keys that
// are greater than after, up to and including last.
func (s *Store) walk(ctx context.Context, table, key string, visit func(b *batch, after, last string)) error {
	after := ""
	return s.inChunks(ctx, func(b *batch, rows int) (done bool) {
		b.beginDeleting()
		var last sql.NullString
		b.scan([]any{&last}, `SELECT MAX(`+key+`) FROM (SELECT `+key+` FROM `+table+` WHERE `+key+` > $1 ORDER BY `+key+` LIMIT $2) AS chunk`,
			after, rows)
		if last.Valid {
			visit(b, after, last.String)
		}
		after = last.String
		return !last.Valid
	})
}
