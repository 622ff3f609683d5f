package store

import (
	"context"
	"time"
)

// A SavedLine is a stored command line.
type SavedLine struct {
	// Owner is empty unless the line came from a member's account.
	Owner, Line string
}

// ID returns the key under which the question is stored. It depends only on the owner and the line.
func (q SavedLine) ID() string { return IDFor(q.Owner + q.Line) }

// SaveQuestions keeps command lines for one owner, or for nobody.
func (s *Store) SaveQuestions(ctx context.Context, user string, lines []string, now time.Time) error {
	return s.saveFor(ctx, user, now, func(b *batch) {
		for _, line := range lines {
			b.saveQuestion(SavedLine{Owner: user, Line: line}, now)
		}
	})
}

// saveFor runs a transaction that stores questions for a member, or for nobody if user is empty. It returns ErrNotFound
// for a member who has no account.
func (s *Store) saveFor(ctx context.Context, user string, now time.Time, work func(*batch)) error {
	if user == "" {
		return s.inBatch(ctx, work)
	}
	return s.addFor(ctx, owner{user: user}, now, func(b *batch) {
		b.requireAccount(user)
		work(b)
	})
}

func (b *batch) saveQuestion(q SavedLine, now time.Time) (id string) {
	b.exec(`
		INSERT INTO questions (id, user_id, line, used_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET used_at = $4 WHERE questions.used_at < $5`,
		q.ID(), q.Owner, q.Line, now.UnixMilli(), now.Add(-activityPrecision).UnixMilli())
	return q.ID()
}

// Question returns a saved command line that belongs to the member or to nobody, and postpones its expiry.
func (s *Store) Question(ctx context.Context, user, id string, now time.Time) (line string, err error) {
	var used int64
	err = s.one(ctx, []any{&line, &used}, `SELECT line, used_at FROM questions WHERE id = $1 AND user_id IN ('', $2)`, id, user)
	if err == nil && used < now.Add(-activityPrecision).UnixMilli() {
		// The error is ignored, because the question can still be answered when the disk is full.
		_ = s.exec(ctx, `UPDATE questions SET used_at = $2 WHERE id = $1`, id, now.UnixMilli())
	}
	return line, err
}
