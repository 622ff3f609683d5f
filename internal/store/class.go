package store

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"boardsight/internal/database"
)

// ErrListFull means that nobody was added, because the class list would have become too long.
var ErrListFull = errors.New("the list is full")

// ClassLists returns the members of a server's class lists, by role. The list of the whole club has the empty role.
func (s *Store) ClassLists(ctx context.Context, guild string) (map[string][]string, error) {
	type entry struct{ role, user string }
	entries, err := selectAll(ctx, s, func(e *entry) []any { return []any{&e.role, &e.user} },
		`SELECT role_id, user_id FROM class_lists WHERE guild_id = $1 ORDER BY role_id, user_id`, guild)
	lists := make(map[string][]string)
	for _, e := range entries {
		lists[e.role] = append(lists[e.role], e.user)
	}
	return lists, err
}

// AddToClass adds members to a class list. If the list would then be longer than most, it adds nobody and returns
// ErrListFull.
func (s *Store) AddToClass(ctx context.Context, guild, role string, users []string, most int, now time.Time) error {
	return s.addForAll(ctx, convert(users, func(user string) owner { return owner{guild, user} }), now, func(b *batch) {
		b.lock("class " + guild)
		for _, user := range users {
			b.exec(`INSERT INTO class_lists (guild_id, role_id, user_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, guild, role, user)
		}
		var size int
		if b.scan([]any{&size}, `SELECT COUNT(*) FROM class_lists WHERE guild_id = $1 AND role_id = $2`, guild, role); size > most {
			b.err = ErrListFull
		}
	})
}

// RemoveFromClass takes members off one class list. Their results are kept. A member who had nothing but that place on
// the list is deleted, since they may never have used the bot.
func (s *Store) RemoveFromClass(ctx context.Context, guild, role string, users []string) error {
	return s.inBatch(ctx, func(b *batch) {
		b.beginDeleting()
		// The locks are taken in the same order as in addForAll, so the two cannot deadlock.
		for _, user := range slices.Sorted(slices.Values(users)) {
			b.lock(memberScope.lockName(user))
			b.exec(`DELETE FROM class_lists WHERE guild_id = $1 AND role_id = $2 AND user_id = $3`, guild, role, user)
			if !b.hasRecord(user) {
				b.exec(`DELETE FROM memberships WHERE user_id = $1`, user)
				b.exec(`DELETE FROM members WHERE user_id = $1`, user)
			}
		}
	})
}

// hasRecord reports whether anything is stored about a member, apart from the rows that only say that they are known.
func (b *batch) hasRecord(user string) (found bool) {
	places := []string{
		`puzzles WHERE author_id = $1`, `puzzles WHERE words_by = $1 AND words_by <> ''`,
		`series WHERE author_id = $1`, `series WHERE member_id = $1 AND member_id <> ''`,
	}
	for _, t := range database.Tables {
		if t.OfMember && t.Name != "members" && t.Name != "memberships" {
			places = append(places, t.Name+` WHERE user_id = $1`)
		}
	}
	b.scan([]any{&found}, `SELECT EXISTS (SELECT 1 FROM `+strings.Join(places, `) OR EXISTS (SELECT 1 FROM `)+`)`, user)
	return found
}

func convert[From, To any](values []From, f func(From) To) []To {
	var converted []To
	for _, v := range values {
		converted = append(converted, f(v))
	}
	return converted
}
