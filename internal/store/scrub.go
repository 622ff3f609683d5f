package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
)

// scrub overwrites what is left of deleted rows in a SQLite file and its log.
//
// secure_delete overwrites a row where it lies, but not the old copies that SQLite
// left behind whenever it moved the row between pages. VACUUM would remove those,
// but every club would wait while it rewrote the whole file. So this clears the unused
// parts of the pages, a few pages at a time.
func (s *Store) scrub(ctx context.Context) error {
	s.scrubbing.Lock()
	defer s.scrubbing.Unlock()
	if !s.isFile() {
		return nil
	}
	if s.needsScrub.Swap(false) {
		s.logIsStale.Store(true)
		if err := s.scrubPages(ctx); err != nil {
			s.needsScrub.Store(true)
			return err
		}
	}
	if !s.logIsStale.Swap(false) {
		return nil
	}
	stillFull := true
	err := s.use(ctx, func(ctx context.Context, db *sql.DB) (err error) {
		stillFull, err = emptyLog(ctx, db)
		return err
	})
	if stillFull {
		s.logIsStale.Store(true)
	}
	return err
}

// noteDeleted has the next scrub empty the log, and if a record's rows were deleted, clear the pages too.
func (s *Store) noteDeleted(rows bool) {
	s.logIsStale.Store(true)
	if rows {
		s.needsScrub.Store(true)
	}
}

// scrubPages takes few pages at a time, since any member can set it off again and again.
func (s *Store) scrubPages(ctx context.Context) error {
	const pagesPerChunk = 200
	next := uint32(2) // the first page holds only the header and the schema
	return s.inChunks(ctx, func(b *batch, _ int) (last bool) {
		var pages uint32
		b.scan([]any{&pages}, `PRAGMA page_count`)
		end := min(next+pagesPerChunk, pages+1)
		free := b.freePages(next, end)
		for _, changed := range b.scrubbedPages(next, end, free) {
			b.exec(`UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1`, changed.number, []byte(changed.page))
		}
		next = end
		return next > pages
	})
}

type numberedPage struct {
	number uint32
	page
}

// scrubbedPages returns clean copies of those pages, from first up to but not including end, that need one.
func (b *batch) scrubbedPages(first, end uint32, free map[uint32]pageUse) (changed []numberedPage) {
	pages := selectIn(b, func(p *numberedPage) []any { return []any{&p.number, (*[]byte)(&p.page)} }, `
		WITH RECURSIVE wanted(number) AS (SELECT $1 WHERE $1 < $2 UNION ALL SELECT number + 1 FROM wanted WHERE number + 1 < $2)
		SELECT number, data FROM wanted CROSS JOIN sqlite_dbpage ON pgno = number`, first, end)
	for _, p := range pages {
		if clean := p.scrubbed(free[p.number]); !bytes.Equal(clean, p.page) {
			changed = append(changed, numberedPage{p.number, clean})
		}
	}
	return changed
}

func (b *batch) readPage(number uint32) page {
	var data []byte
	b.scan([]any{&data}, `SELECT data FROM sqlite_dbpage WHERE pgno = $1`, number)
	return data
}

// freePages says which pages, from first up to but not including end, are on the free list.
func (b *batch) freePages(first, end uint32) map[uint32]pageUse {
	free := make(map[uint32]pageUse)
	for number := b.readPage(1).firstTrunk(); number != 0 && free[number] != freeTrunk; {
		trunk := b.readPage(number)
		for leaf := range trunk.freeLeaves {
			if first <= leaf && leaf < end {
				free[leaf] = freeLeaf
			}
		}
		free[number], number = freeTrunk, trunk.nextTrunk()
	}
	return free
}

// emptyLog empties the write-ahead log, which keeps the old versions of pages. It
// cannot while a backup is reading, and to wait for that would hold up every member.
func emptyLog(ctx context.Context, db *sql.DB) (stillFull bool, err error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return true, err
	}
	defer conn.Close() //nolint:errcheck // that only hands it back to the pool
	// Once the time-out is changed, nothing may keep it from being put back.
	ctx = context.WithoutCancel(ctx)
	if _, err := conn.ExecContext(ctx, `PRAGMA busy_timeout = 0`); err != nil {
		return true, err
	}
	var busy bool
	err = conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
	_, restoreErr := conn.ExecContext(ctx, `PRAGMA busy_timeout = `+busyTimeout)
	return busy || err != nil, errors.Join(err, restoreErr)
}
