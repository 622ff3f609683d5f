package store

import (
	"context"
	"database/sql"
	"time"

	"boardsight/internal/database"
)

// A batch is the statements of one transaction. After an error it does nothing more.
type batch struct {
	ctx context.Context
	tx  *sql.Tx
	// inFile is set for SQLite, which has one writer at a time and so needs no locks.
	inFile bool
	err    error
}

// inBatch commits all that work does, or none of it.
func (s *Store) inBatch(ctx context.Context, work func(*batch)) error {
	return s.use(ctx, func(ctx context.Context, pool database.Pool) error {
		return pool.Write(ctx, func(tx *sql.Tx) error {
			b := &batch{ctx: ctx, tx: tx, inFile: s.db.IsFile()}
			work(b)
			return b.err
		})
	})
}

// inChunks runs a long job as many short transactions, until a chunk reports that it was the last. Each chunk is told how
// many rows to work on.
func (s *Store) inChunks(ctx context.Context, chunk func(b *batch, rows int) (last bool)) error {
	// A command makes several queries. Without a pause, each would wait for a whole chunk.
	return s.inPacedChunks(ctx, func(took time.Duration) time.Duration { return took / 8 }, func() {}, chunk)
}

// inChunksBesideBot is inChunks for a job that may run in another process than the bot. SQLite has no queue for its lock: a
// process that waits only tries again now and then, so it must find the lock free most of the time. It calls committed after
// each chunk, while it holds no lock.
func (s *Store) inChunksBesideBot(ctx context.Context, committed func(), chunk func(b *batch, rows int) (last bool)) error {
	return s.inPacedChunks(ctx, func(took time.Duration) time.Duration { return min(2*took, time.Second) }, committed, chunk)
}

func (s *Store) inPacedChunks(ctx context.Context, pause func(took time.Duration) time.Duration, committed func(), chunk func(*batch, int) bool) error {
	for rows := s.rowsPerChunk(); ; {
		var last bool
		began := time.Now()
		if err := s.inBatch(ctx, func(b *batch) { last = chunk(b, rows) }); err != nil {
			return err
		}
		took := time.Since(began)
		if committed(); last {
			return nil
		}
		if s.db.IsFile() {
			rows = nextChunk(rows, took)
			time.Sleep(pause(took))
		}
	}
}

// rowsPerChunk returns the size of the first chunk. It is small for SQLite, where all other queries wait during a chunk.
func (s *Store) rowsPerChunk() int {
	if s.db.IsFile() {
		return 500
	}
	return 20_000
}

// nextChunk returns the size of the next chunk, aiming at a wait that nobody notices. A fixed size would not do, because
// the cost of a row depends on the disk and on how scattered its index entries are.
func nextChunk(rows int, took time.Duration) int {
	const wanted, fewest, most = 50 * time.Millisecond, 100, 8000
	if took > wanted {
		return max(rows*4/5, fewest)
	}
	return min(rows*21/20, most)
}

// exec runs a statement, and returns the number of rows that it changed.
func (b *batch) exec(query string, args ...any) int {
	if b.err != nil {
		return 0
	}
	var changed int64
	result, err := b.tx.ExecContext(b.ctx, query, args...)
	if err == nil {
		changed, err = result.RowsAffected()
	}
	b.err = err
	return int(changed)
}

// scan reads a query's only row into dest. It fails the batch with ErrNotFound if there is no row.
func (b *batch) scan(dest []any, query string, args ...any) {
	if b.err == nil {
		b.err = b.tx.QueryRowContext(b.ctx, query, args...).Scan(dest...)
	}
}

// selectIn is selectAll inside a batch.
func selectIn[T any](b *batch, fields func(*T) []any, query string, args ...any) (all []T) {
	if b.err == nil {
		all, b.err = database.Collect(b.ctx, b.tx, fields, query, args...)
	}
	return all
}

// texts returns the values of a query that has one column.
func (b *batch) texts(query string, args ...any) []string {
	return selectIn(b, database.OneColumn[string], query, args...)
}

// require fails the batch with ErrNotFound unless a row of the table meets the condition.
func (b *batch) require(table, condition string, args ...any) {
	b.scan([]any{new(int)}, `SELECT 1 FROM `+table+` WHERE `+condition, args...)
}

// lock holds a named lock until the transaction ends. Transactions that lock the same name take turns, even in different
// processes.
func (b *batch) lock(name string) {
	if !b.inFile {
		b.exec(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, "boardsight "+name)
	}
}

// share holds a named lock together with others who share it. It only excludes transactions that call lock with that
// name.
func (b *batch) share(name string) {
	if !b.inFile {
		b.exec(`SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))`, "boardsight "+name)
	}
}
