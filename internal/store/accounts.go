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

// SetAccount remembers a link, unless the member has one. It belongs to no server.
func (s *Store) SetAccount(ctx context.Context, user, link string, now time.Time) error {
	return s.addFor(ctx, owner{user: user}, now, func(b *batch) {
		b.exec(`INSERT INTO accounts (user_id, link) VALUES ($1, $2) ON CONFLICT DO NOTHING`, user, link)
	})
}

// DropAccount deletes a member's link, with the games and the puzzles that came from it. Its own
// request may go on to store another account.
func (s *Store) DropAccount(ctx context.Context, user string) error {
	var had bool
	var number int64
	err := s.inBatch(ctx, func(b *batch) {
		b.beginDeleting()
		b.lock(memberScope.lockName(user))
		if b.deletedMeanwhile(memberScope, user) {
			return // the account that was meant is gone, and any other is newer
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

// emptyFinishedHomework takes the positions and the moves out of what a member did from their
// own games for a club. How each puzzle went is the club's record, and stays.
func (b *batch) emptyFinishedHomework(user string) {
	b.exec(`
		UPDATE puzzles SET body = '', fingerprint = '' WHERE author_id = $1 AND from_account = 1 AND guild_id <> ''
			AND EXISTS (SELECT 1 FROM results WHERE user_id = $1 AND puzzle_id = puzzles.id AND solved + shown > 0)`, user)
	const emptied = `user_id = $1 AND puzzle_id IN (SELECT id FROM puzzles WHERE author_id = $1 AND from_account = 1 AND body = '')`
	b.exec(`UPDATE attempts SET answer = '#' || CAST(try AS TEXT) WHERE answer <> '' AND `+emptied, user)
	b.exec(`UPDATE results SET line = '' WHERE `+emptied, user)
}

// requireAccount keeps what was taken from an account from outliving it.
func (b *batch) requireAccount(user string) { b.require("accounts", `user_id = $1`, user) }

// AccountAssignment returns a puzzle that a member was dealt from their own account.
func (s *Store) AccountAssignment(ctx context.Context, user, id string) (Assignment, error) {
	a, err := s.Assignment(ctx, "", id)
	if err == nil && (!a.FromAccount || a.Author != user) {
		return Assignment{}, ErrNotFound
	}
	return a, err
}
