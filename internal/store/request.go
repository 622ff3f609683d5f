package store

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"boardsight/internal/database"
)

// A request remembers how many deletions had finished when it began. It may not add to a record
// that has been deleted since, or a slow command would bring back what a member was told is gone.
type request struct {
	begun     sync.Once
	deletions atomic.Int64
}

type requestKey struct{}

// WithRequest returns a context whose queries all belong to one request. The request begins at [Store.Begin], or else
// when it first uses the database.
func WithRequest(ctx context.Context) context.Context {
	if requestOf(ctx) != nil {
		return ctx
	}
	return context.WithValue(ctx, requestKey{}, new(request))
}

// requestOf returns the context's request, or nil if it has none.
func requestOf(ctx context.Context) *request {
	r, _ := ctx.Value(requestKey{}).(*request)
	return r
}

// Begin begins the context's request now. Call it if something slow may come before the first query. It creates no
// database.
func (s *Store) Begin(ctx context.Context) error {
	if !s.db.NotCreated() {
		return s.use(ctx, func(context.Context, database.Pool) error { return nil })
	}
	if r := requestOf(ctx); r != nil {
		r.begun.Do(func() {})
	}
	return nil
}

// begin reads the count of deletions, the first time that it is called. If the count cannot be read it stays 0, so that
// every recent deletion stops the request.
func (r *request) begin(ctx context.Context, pool database.Pool) (err error) {
	r.begun.Do(func() {
		var deletions int64
		deletions, err = pool.CountDeletions(ctx)
		r.deletions.Store(deletions)
	})
	return err
}

// deletionsBefore returns how many deletions had finished when the batch's request began.
func (b *batch) deletionsBefore() int64 {
	if r := requestOf(b.ctx); r != nil {
		return r.deletions.Load()
	}
	return math.MaxInt64
}

// slot returns the number that is stored in place of a deleted ID. There are a million slots. Hundreds of Discord's
// members share each, so a slot identifies nobody, but two requests at the same moment hardly ever share one.
func (s scope) slot(id string) int {
	if id == "" {
		return -1
	}
	sum := sha256.Sum256([]byte(s.lockName(id)))
	return int(binary.BigEndian.Uint32(sum[:]) >> 12)
}

// deletedMeanwhile reports whether a record has been deleted since the batch's request began.
func (b *batch) deletedMeanwhile(of scope, id string) (deleted bool) {
	b.scan([]any{&deleted}, `SELECT EXISTS (SELECT 1 FROM recent_deletions WHERE slot = $1 AND number > $2)`, of.slot(id), b.deletionsBefore())
	return deleted
}

// noteDeletion records that a record was deleted, so that requests which began earlier cannot add to it. It returns the
// deletion's number.
func (b *batch) noteDeletion(of scope, id string) (number int64) {
	b.scan([]any{&number}, `UPDATE housekeeping SET deletions = deletions + 1 RETURNING deletions`)
	b.exec(`INSERT INTO recent_deletions (slot, number, noted_at) VALUES ($1, $2, 0) ON CONFLICT (slot) DO UPDATE SET number = $2, noted_at = 0`,
		of.slot(id), number)
	return number
}

// deletionsKept is how long a deletion is remembered. No request lasts this long, since Discord needs its answer within 15
// minutes.
const deletionsKept = 30 * time.Minute

// DropOldDeletions forgets a deletion once no request that began before it can still be running. It creates no database.
func (s *Store) DropOldDeletions(ctx context.Context, now time.Time) error {
	if s.db.NotCreated() {
		return nil
	}
	return s.inBatch(ctx, func(b *batch) {
		b.beginDeleting()
		b.exec(`UPDATE recent_deletions SET noted_at = $1 WHERE noted_at = 0`, now.UnixMilli())
		b.exec(`DELETE FROM recent_deletions WHERE noted_at <= $1`, now.Add(-deletionsKept).UnixMilli())
	})
}
