package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const maxPostgresConnections = 8

type postgres struct{ config *pgx.ConnConfig }

func newPostgres(url string) backend {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The parser's own message may quote the password.
		return unusable{&UnusableError{"postgres://…", "cannot be read: write it as postgres://user:password@host:5432/database"}}
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, operationTimeout)
	return postgres{config}
}

func (p postgres) name() string {
	return fmt.Sprintf("postgres://%s:%d/%s", p.config.Host, p.config.Port, p.config.Database)
}

func (p postgres) exists() bool { return true }

func (p postgres) open(ctx context.Context) (*sql.DB, error) {
	db := stdlib.OpenDB(*p.config)
	db.SetMaxOpenConns(maxPostgresConnections)
	db.SetMaxIdleConns(maxPostgresConnections)
	db.SetConnMaxIdleTime(5 * time.Minute)
	if err := p.prepare(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func (p postgres) prepare(ctx context.Context, db *sql.DB) error {
	var known bool
	if err := db.QueryRowContext(ctx, `SELECT to_regclass($1) IS NOT NULL`, versionTable).Scan(&known); err != nil {
		return err
	}
	if known {
		if err := checkVersion(ctx, db, p.name()); err != nil {
			return err
		}
	}
	// The lock lets any number of processes start at once.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, uint64(migrationTimeout/time.Second)))
	if err != nil {
		return err
	}
	return migrate(ctx, db, goose.DialectPostgres, goose.WithSessionLocker(locker))
}
