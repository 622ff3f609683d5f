package store

import (
	"context"
	"errors"
	"time"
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

// RemoveFromClass takes members off one class list. Their results are kept.
func (s *Store) RemoveFromClass(ctx context.Context, guild, role string, users []string) error {
	return s.inBatch(ctx, func(b *batch) {
		b.beginDeleting()
		for _, user := range users {
			b.exec(`DELETE FROM class_lists WHERE guild_id = $1 AND role_id = $2 AND user_id = $3`, guild, role, user)
		}
	})
}

func convert[From, To any](values []From, f func(From) To) []To {
	var converted []To
	for _, v := range values {
		converted = append(converted, f(v))
	}
	return converted
}
