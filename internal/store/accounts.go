package store

import (
	"context"
	"time"
)

// Account returns the link to a member's profile on a chess site, or ErrNotFound. It creates no database.
func (s *Store) Account(ctx context.Context, user string) (link string, err error) {
	if s.db.NotCreated() {
		return "", ErrNotFound
	}
	err = s.one(ctx, []any{&link}, `SELECT link FROM accounts WHERE user_id = $1`, user)
	return link, err
}

// SetAccount stores the link to a member's profile, unless they already have one. The link belongs to no server.
func (s *Store) SetAccount(ctx context.Context, user, link string, now time.Time) error {
	return s.addFor(ctx, owner{user: user}, now, func(b *batch) {
		b.exec(`INSERT INTO accounts (user_id, link) VALUES ($1, $2) ON CONFLICT DO NOTHING`, user, link)
	})
}

// DropAccount deletes a member's link, and the games and puzzles that came from it. It stops the member's other running
// requests from storing anything, but the calling request may go on to store a new link.
func (s *Store) DropAccount(ctx context.Context, user string) error {
	var had bool
	var number int64
	err := s.inBatch(ctx, func(b *batch) {
		b.beginDeleting()
		b.lock(memberScope.lockName(user))
		if b.deletedMeanwhile(memberScope, user) {
			return // that account is already gone, and any link stored now is a newer one
		}
		number = b.noteDeletion(memberScope, user)
		b.emptyFinishedHomework(user)
		const ofAccount = `FROM puzzles WHERE author_id = $1 AND from_account = 1 AND body <> ''`
		b.exec(`DELETE FROM attempts WHERE user_id = $1 AND puzzle_id IN (SELECT id `+ofAccount+`)`, user)
		b.exec(`DELETE FROM results WHERE user_id = $1 AND puzzle_id IN (SELECT id `+ofAccount+`)`, user)
		b.exec(`DELETE `+ofAccount, user)
		b.exec(`DELETE FROM questions WHERE user_id = $1`, user)
		had = b.exec(`DELETE FROM accounts WHERE user_id = $1`, user) > 0
	})
	if r := requestOf(ctx); r != nil && err == nil && number > 0 {
		r.deletions.Store(number)
	}
	if err == nil && had {
		s.db.NoteDeletedRows()
		_ = s.db.Scrub(ctx) // the rows are gone, and Tidy tries this again and reports it
	}
	return err
}

// emptyFinishedHomework removes the positions and moves from the finished homework puzzles that came from a member's own
// games. The results stay, because they are the club's record.
func (b *batch) emptyFinishedHomework(user string) {
	b.exec(`
		UPDATE puzzles SET body = '', fingerprint = '' WHERE author_id = $1 AND from_account = 1 AND guild_id <> ''
			AND EXISTS (SELECT 1 FROM results WHERE user_id = $1 AND puzzle_id = puzzles.id AND solved + shown > 0)`, user)
	const emptied = `user_id = $1 AND puzzle_id IN (SELECT id FROM puzzles WHERE author_id = $1 AND from_account = 1 AND body = '')`
	b.exec(`UPDATE attempts SET answer = '#' || CAST(try AS TEXT) WHERE answer <> '' AND `+emptied, user)
	b.exec(`UPDATE results SET line = '' WHERE `+emptied, user)
}

// requireAccount fails the batch if the member has no account. So nothing that came from an account is stored after the
// account was dropped.
func (b *batch) requireAccount(user string) { b.require("accounts", `user_id = $1`, user) }

// AccountAssignment returns a puzzle that a member was dealt from their own account.
func (s *Store) AccountAssignment(ctx context.Context, user, id string) (Assignment, error) {
	a, err := s.Assignment(ctx, "", id)
	if err == nil && (!a.FromAccount || a.Author != user) {
		return Assignment{}, ErrNotFound
	}
	return a, err
}
