package store

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
)

// ErrErasing means that nothing was stored, because the member's or the server's
// records are being deleted, or were deleted after the request began.
var ErrErasing = errors.New("the records are being erased")

// activityPrecision is how old the stored time of last activity may get before it is updated. It spares most taps a
// write.
const activityPrecision = time.Hour

// An owner names the server and the member whose records a write adds to. guild is empty outside servers, and user is
// empty for what belongs to the whole club.
type owner struct{ guild, user string }

// addFor runs a transaction that adds to somebody's record. Every such write must use it. It cannot overlap the start of
// an erasure, so an erasure either finds all that it wrote or makes it fail with ErrErasing. It also stores the owner,
// which is how erasure and expiry find the record.
func (s *Store) addFor(ctx context.Context, o owner, now time.Time, work func(*batch)) error {
	return s.addForAll(ctx, []owner{o}, now, work)
}

// addForAll is addFor for several members of one server.
func (s *Store) addForAll(ctx context.Context, owners []owner, now time.Time, work func(*batch)) error {
	// Locks that are always taken in one order cannot deadlock.
	slices.SortFunc(owners, func(a, b owner) int { return strings.Compare(a.user, b.user) })
	return s.inBatch(ctx, func(b *batch) {
		for _, o := range owners {
			if o.guild != "" {
				b.share(serverScope.lockName(o.guild))
			}
			if o.user != "" {
				b.lock(memberScope.lockName(o.user))
			}
		}
		for _, o := range owners {
			b.noteOwner(o, now)
		}
		work(b)
	})
}

func (b *batch) noteOwner(o owner, now time.Time) {
	var erasing, serverKnown, memberFresh, belongs bool
	b.scan([]any{&erasing, &serverKnown, &memberFresh, &belongs}, `
		SELECT EXISTS (SELECT 1 FROM erasures WHERE scope = 'guild_id' AND id = $1 OR scope = 'user_id' AND id = $2)
				OR EXISTS (SELECT 1 FROM recent_deletions WHERE slot IN ($4, $5) AND number > $6),
			EXISTS (SELECT 1 FROM servers WHERE guild_id = $1 AND ($2 = '' OR seen_at >= $3)),
			EXISTS (SELECT 1 FROM members WHERE user_id = $2 AND seen_at >= $3),
			EXISTS (SELECT 1 FROM memberships WHERE user_id = $2 AND guild_id = $1)`,
		o.guild, o.user, now.Add(-activityPrecision).UnixMilli(), serverScope.slot(o.guild), memberScope.slot(o.user), b.deletionsBefore())
	if erasing {
		b.err = ErrErasing
	}
	if o.guild != "" && !serverKnown {
		b.exec(`INSERT INTO servers (guild_id, seen_at) VALUES ($1, $2) ON CONFLICT (guild_id) DO UPDATE SET seen_at = $2`, o.guild, millisOf(now))
	}
	if o.user != "" && !memberFresh {
		b.exec(`INSERT INTO members (user_id, since, seen_at) VALUES ($1, $2, $2) ON CONFLICT (user_id) DO UPDATE SET seen_at = $2`, o.user, millisOf(now))
	}
	if o.user != "" && !belongs {
		b.exec(`INSERT INTO memberships (user_id, guild_id) VALUES ($1, $2)`, o.user, o.guild)
	}
}

// NoteActivity postpones the expiry of a member and a server, if they have records.
func (s *Store) NoteActivity(ctx context.Context, guild, user string, now time.Time) error {
	var memberStale, serverStale bool
	err := s.one(ctx, []any{&memberStale, &serverStale}, `
		SELECT EXISTS (SELECT 1 FROM members WHERE user_id = $1 AND seen_at < $3),
			EXISTS (SELECT 1 FROM servers WHERE guild_id = $2 AND seen_at < $3)`,
		user, guild, now.Add(-activityPrecision).UnixMilli())
	if err == nil && memberStale {
		err = s.exec(ctx, `UPDATE members SET seen_at = $2 WHERE user_id = $1`, user, now.UnixMilli())
	}
	if err == nil && serverStale {
		err = s.exec(ctx, `UPDATE servers SET seen_at = $2 WHERE guild_id = $1`, guild, now.UnixMilli())
	}
	return err
}
