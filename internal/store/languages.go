package store

import (
	"context"
	"time"
)

// Languages holds the codes of the languages that a member and their club have chosen. Each is empty if none was chosen.
type Languages struct{ Member, Club string }

// Languages returns the choices of a server and a member. It creates no database.
func (s *Store) Languages(ctx context.Context, guild, user string) (l Languages, err error) {
	if s.db.NotCreated() {
		return l, nil
	}
	err = s.one(ctx, []any{&l.Member, &l.Club}, `
		SELECT COALESCE((SELECT language FROM member_languages WHERE user_id = $1), ''),
			COALESCE((SELECT language FROM club_languages WHERE guild_id = $2), '')`, user, guild)
	return l, err
}

// SetMemberLanguage stores a member's choice, which holds in every server. An empty code deletes the choice. guild is the
// server in which they made it.
func (s *Store) SetMemberLanguage(ctx context.Context, guild, user, code string, now time.Time) error {
	if code == "" {
		return s.exec(ctx, `DELETE FROM member_languages WHERE user_id = $1`, user)
	}
	return s.addFor(ctx, owner{guild, user}, now, func(b *batch) {
		b.exec(`INSERT INTO member_languages (user_id, language) VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE SET language = $2`, user, code)
	})
}

// SetClubLanguage stores the language of a server's posts.
func (s *Store) SetClubLanguage(ctx context.Context, guild, code string, now time.Time) error {
	return s.addFor(ctx, owner{guild: guild}, now, func(b *batch) {
		b.exec(`INSERT INTO club_languages (guild_id, language) VALUES ($1, $2) ON CONFLICT (guild_id) DO UPDATE SET language = $2`, guild, code)
	})
}
