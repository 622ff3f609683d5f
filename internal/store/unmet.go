package store

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"boardsight/internal/puzzle/deal"
)

// An Audience is who a puzzle is dealt for: one member in a server, or all the server's members if User is empty.
type Audience struct{ Guild, User string }

// These are conditions on a dealt puzzle p. Who has met a puzzle is worked out from the dealt puzzles alone, so forgetting
// a member also forgets what they have met.
const (
	// A member has met their own puzzles, and those that are set for everybody in any of their servers.
	metByMember = `p.author_id = $6 OR (p.author_id = '' OR p.question_key <> '') AND (
		p.guild_id = $5 OR EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = $6 AND m.guild_id = p.guild_id))`
	// A server has met every puzzle that any of its members has met.
	metByServer = `p.guild_id = $5 OR EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = p.author_id AND m.guild_id = $5)
		OR (p.author_id = '' OR p.question_key <> '') AND EXISTS (
			SELECT 1 FROM memberships there JOIN memberships here ON here.user_id = there.user_id
			WHERE there.guild_id = p.guild_id AND here.guild_id = $5)`
)

// UnmetImported returns a random puzzle from a shelf that the audience has never met, and whose fingerprint is not in seen.
// It returns ErrNotFound if there is none.
func (s *Store) UnmetImported(ctx context.Context, rng *rand.Rand, shelf deal.Shelf, by Audience, seen []string) (deal.Imported, error) {
	// Fingerprints are hashes in base 36, so the first one after a random number in that base is a random choice.
	from := strconv.FormatUint(rng.Uint64(), 36)
	met, args := metByServer, []any{shelf.Theme, shelf.Level, from, len(seen) + 1, by.Guild}
	if by.User != "" {
		met, args = metByMember, append(args, by.User)
	}
	fields := func(i *deal.Imported) []any {
		return []any{&i.ID, &i.FEN, &i.Moves, &i.Rating, &i.Theme, &i.Fingerprint}
	}
	for _, part := range []string{`>=`, `<`} {
		// The inner query is used as a value, and not with NOT EXISTS. That makes PostgreSQL run it for one row at a time,
		// whatever its statistics say.
		unmet, err := selectAll(ctx, s, fields, `
			SELECT lichess_id, fen, moves, rating, main_theme, fingerprint FROM imported_puzzles i
			WHERE import_id = (SELECT id FROM imports WHERE state = 'ready') AND theme = $1 AND level = $2 AND fingerprint `+part+` $3
				AND (SELECT 1 FROM puzzles p WHERE p.kind = 'tactics' AND p.fingerprint = i.fingerprint AND (`+met+`) LIMIT 1) IS NULL
			ORDER BY fingerprint LIMIT $4`, args...)
		if err != nil {
			return deal.Imported{}, err
		}
		if i := slices.IndexFunc(unmet, func(i deal.Imported) bool { return !slices.Contains(seen, i.Fingerprint) }); i >= 0 {
			return unmet[i], nil
		}
	}
	return deal.Imported{}, ErrNotFound
}
