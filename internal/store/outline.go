package store

import (
	"context"
	"fmt"
	"time"

	"boardsight/internal/puzzle/stored"
)

// An outline is a series' tasks without their puzzles and positions. A list of a year's homework reads
// only the outlines, so its cost does not grow with the files that were set.

// completeOutlines stores an outline for each of a server's series that has none, because an earlier format did not store
// it.
func (s *Store) completeOutlines(ctx context.Context, guild string) error {
	ids, err := s.texts(ctx, `SELECT id FROM series WHERE guild_id = $1 AND outline = ''`, guild)
	for i := 0; i < len(ids) && err == nil; i++ {
		err = ignoreNotFound(s.completeOutline(ctx, guild, ids[i]))
	}
	return err
}

func (s *Store) completeOutline(ctx context.Context, guild, id string) error {
	whole, err := s.Series(ctx, guild, id)
	if err != nil {
		return err
	}
	outline, err := stored.EncodeOutline(whole.Tasks)
	if err != nil {
		return err
	}
	return s.exec(ctx, `UPDATE series SET outline = $2 WHERE id = $1`, id, outline)
}

// selectOutlines lists the series of a server that meet a condition, in which $1 is the server. Their tasks are only
// outlines, so no puzzle can be dealt from them.
func (s *Store) selectOutlines(ctx context.Context, guild, condition string, args ...any) ([]Series, error) {
	if err := s.completeOutlines(ctx, guild); err != nil {
		return nil, err
	}
	return s.selectSeries(ctx, "outline", `guild_id = $1 AND `+condition, append([]any{guild}, args...)...)
}

// An OpenSeries is a race that has not ended, or a homework that is neither cancelled nor due.
type OpenSeries struct {
	ID string
	// Fingerprints are those of its own puzzles. Placements are the first fields of the FENs that it deals from.
	Fingerprints, Placements []string
}

// OpenSeries lists a server's races and homework that are still open.
func (s *Store) OpenSeries(ctx context.Context, guild string, now time.Time) (all []OpenSeries, err error) {
	if err := s.completeOutlines(ctx, guild); err != nil {
		return nil, err
	}
	type row struct {
		id      string
		outline []byte
	}
	rows, err := selectAll(ctx, s, func(r *row) []any { return []any{&r.id, &r.outline} },
		`SELECT id, outline FROM series WHERE guild_id = $1 AND closed_at = 0 AND (live = 1 OR due_at >= $2)`, guild, now.UnixMilli())
	for _, r := range rows {
		one := OpenSeries{ID: r.id}
		if one.Fingerprints, one.Placements, err = stored.OutlineKeys(r.outline); err != nil {
			return nil, fmt.Errorf("%s: %w", s.db.Name(), err)
		}
		all = append(all, one)
	}
	return all, err
}
