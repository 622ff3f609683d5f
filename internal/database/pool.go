package database

import (
	"context"
	"database/sql"
	"errors"
)

// A Pool holds the connections of an open database. [DB.Use] hands it out.
type Pool struct {
	*sql.DB
	backend backend
}

// Write commits all that work does, or none of it. Every write must go through it, because it
// refuses to commit to a SQLite file that has been deleted or replaced.
func (p Pool) Write(ctx context.Context, work func(*sql.Tx) error) error {
	return inTransaction(ctx, p.DB, nil, func(tx *sql.Tx) error {
		if err := work(tx); err != nil {
			return err
		}
		return p.backend.checkInPlace()
	})
}

// ReadApart runs a long read without holding up other queries. A SQLite pool has only one
// connection, so there the read gets a connection of its own.
func (p Pool) ReadApart(read func(Querier) error) error {
	file, isFile := p.backend.(*sqliteFile)
	if !isFile {
		return read(p.DB)
	}
	reader, err := file.connect("mode=ro")
	if err != nil {
		return err
	}
	return errors.Join(read(reader), reader.Close())
}

// CountDeletions returns how many times a member's or a server's records have been deleted.
func (p Pool) CountDeletions(ctx context.Context) (deletions int64, err error) {
	err = p.QueryRowContext(ctx, `SELECT deletions FROM housekeeping`).Scan(&deletions)
	return deletions, err
}

func inTransaction(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it only matters when another error is on its way
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}
