package database

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"time"
)

// Scrub overwrites what is left of deleted rows in a SQLite file and its log.
//
// secure_delete overwrites a row where it lies, but not the old copies that SQLite
// left behind whenever it moved the row between pages. VACUUM would remove those,
// but every club would wait while it rewrote the whole file. So this clears the unused
// parts of the pages, a few pages at a time.
func (d *DB) Scrub(ctx context.Context) error {
	d.scrubbing.Lock()
	defer d.scrubbing.Unlock()
	if !d.IsFile() {
		return nil
	}
	if d.needsScrub.Swap(false) {
		d.logIsStale.Store(true)
		if err := d.scrubPages(ctx); err != nil {
			d.needsScrub.Store(true)
			return err
		}
	}
	if !d.logIsStale.Swap(false) {
		return nil
	}
	stillFull := true
	err := d.Use(ctx, func(ctx context.Context, pool Pool) (err error) {
		stillFull, err = emptyLog(ctx, pool.DB)
		return err
	})
	if stillFull {
		d.logIsStale.Store(true)
	}
	return err
}

// NoteDeletedRows tells the next scrub to clear the file's pages, and then to empty the log.
func (d *DB) NoteDeletedRows() { d.needsScrub.Store(true) }

// NoteStaleLog tells the next scrub to empty the log. That is much quicker than clearing the pages.
func (d *DB) NoteStaleLog() { d.logIsStale.Store(true) }

// scrubPages clears only a few pages in each transaction, so that other queries need not wait. Any member can start a
// scrub again and again.
func (d *DB) scrubPages(ctx context.Context) error {
	const pagesPerChunk = 200
	// The first page holds only the header and the schema.
	for first := uint32(2); ; first += pagesPerChunk {
		var pages uint32
		began := time.Now()
		err := d.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			if err := tx.QueryRowContext(ctx, `PRAGMA page_count`).Scan(&pages); err != nil {
				return err
			}
			return scrubRange(ctx, tx, first, min(first+pagesPerChunk, pages+1))
		})
		if err != nil || first+pagesPerChunk > pages {
			return err
		}
		// The pause lets a command run several queries before the next chunk.
		time.Sleep(time.Since(began) / 8)
	}
}

// scrubRange clears the unused parts of the pages from first up to, but not including, end.
func scrubRange(ctx context.Context, tx *sql.Tx, first, end uint32) error {
	free, err := freePages(ctx, tx, first, end)
	if err != nil {
		return err
	}
	type numberedPage struct {
		number uint32
		data   []byte
	}
	pages, err := Collect(ctx, tx, func(p *numberedPage) []any { return []any{&p.number, &p.data} }, `
		WITH RECURSIVE wanted(number) AS (SELECT $1 WHERE $1 < $2 UNION ALL SELECT number + 1 FROM wanted WHERE number + 1 < $2)
		SELECT number, data FROM wanted CROSS JOIN sqlite_dbpage ON pgno = number`, first, end)
	if err != nil {
		return err
	}
	for _, p := range pages {
		if clean := []byte(page(p.data).scrubbed(free[p.number])); !bytes.Equal(clean, p.data) {
			if _, err := tx.ExecContext(ctx, `UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1`, p.number, clean); err != nil {
				return err
			}
		}
	}
	return nil
}

func readPage(ctx context.Context, tx *sql.Tx, number uint32) (page, error) {
	var data []byte
	err := tx.QueryRowContext(ctx, `SELECT data FROM sqlite_dbpage WHERE pgno = $1`, number).Scan(&data)
	return data, err
}

// freePages returns the pages from first up to, but not including, end that are on the free list.
func freePages(ctx context.Context, tx *sql.Tx, first, end uint32) (map[uint32]pageUse, error) {
	free := make(map[uint32]pageUse)
	header, err := readPage(ctx, tx, 1)
	for number := header.firstTrunk(); err == nil && number != 0 && free[number] != freeTrunk; {
		var trunk page
		trunk, err = readPage(ctx, tx, number)
		for leaf := range trunk.freeLeaves {
			if first <= leaf && leaf < end {
				free[leaf] = freeLeaf
			}
		}
		free[number], number = freeTrunk, trunk.nextTrunk()
	}
	return free, err
}

// emptyLog empties the write-ahead log, which keeps the old versions of pages. That is impossible while a backup is
// reading. It then reports stillFull at once, since waiting would hold up every member.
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
