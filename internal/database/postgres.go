package database

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"boardsight/internal/database/pgfault"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const maxPostgresConnections = 8

type postgres struct{ config *pgx.ConnConfig }

func newPostgres(url string) backend {
	config, reason := pgfault.ReadURL(url)
	if config == nil {
		return unusable{&UnusableError{Name: "the postgres:// URL", Reason: reason}}
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, operationTimeout)
	return postgres{config}
}

func (p postgres) unusable(reason string) error {
	return &UnusableError{Name: p.name(), Reason: reason}
}

// explain turns an error that no retry will mend into an [UnusableError].
func (p postgres) explain(err error) error {
	if reason := pgfault.Lasting(p.config, err); reason != "" {
		return p.unusable(reason)
	}
	return err
}

func (p postgres) name() string {
	return fmt.Sprintf("postgres://%s:%d/%s", p.config.Host, p.config.Port, p.config.Database)
}

func (p postgres) exists() bool        { return true }
func (p postgres) checkInPlace() error { return nil }

func (p postgres) openReadOnly(ctx context.Context) (snapshot, error) {
	if err := pgfault.CheckOwnSession(ctx, p.config); err != nil {
		return snapshot{}, p.explain(err)
	}
	named := p.config.Copy()
	named.RuntimeParams["application_name"] = cmp.Or(named.RuntimeParams["application_name"], sessionName)
	db := stdlib.OpenDB(*named)
	format, err := p.format(ctx, db)
	if err != nil {
		_ = db.Close() // the first error is the one that matters
		return snapshot{}, p.explain(err)
	}
	return snapshot{DB: db, format: format}, nil
}

func (p postgres) format(ctx context.Context, db *sql.DB) (int, error) {
	var ours bool
	if err := db.QueryRowContext(ctx, `SELECT to_regclass($1) IS NOT NULL`, versionTable).Scan(&ours); err != nil || !ours {
		return 0, err
	}
	return readFormat(ctx, db, p.name())
}

// openToWrite also refuses a database in which another program's tables would block a migration. openReadOnly does not,
// so that the records can still be copied elsewhere.
func (p postgres) openToWrite(ctx context.Context) (snapshot, error) {
	s, err := p.openReadOnly(ctx)
	if err != nil || s.format == currentFormat {
		return s, err
	}
	if err := p.checkNames(ctx, s.DB); err != nil {
		_ = s.Close() // the first error is the one that matters
		return snapshot{}, p.explain(err)
	}
	return s, nil
}

func (p postgres) open(ctx context.Context, o Options) (*sql.DB, error) {
	s, err := p.openToWrite(ctx)
	if err != nil {
		return nil, err
	}
	s.SetMaxOpenConns(maxPostgresConnections)
	s.SetMaxIdleConns(maxPostgresConnections)
	s.SetConnMaxIdleTime(5 * time.Minute)
	if s.format < currentFormat {
		err = p.upgrade(ctx, s, o)
	}
	if err == nil {
		err = p.noteAnyRestore(ctx, s.DB)
	}
	if err != nil {
		return nil, errors.Join(p.explain(err), s.Close())
	}
	return s.DB, nil
}

func (p postgres) checkWritable(ctx context.Context) error {
	s, err := p.openToWrite(ctx)
	if err != nil {
		return err
	}
	defer s.Close() //nolint:errcheck // nothing was written
	var readOnly, hasSchema, mayCreate, mayChange bool
	err = s.QueryRowContext(ctx, `
		SELECT current_setting('transaction_read_only') = 'on', current_schema() IS NOT NULL,
			COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE),
			(SELECT COALESCE(BOOL_AND(has_table_privilege(to_regclass(name), privilege)), TRUE)
			FROM unnest($1::text[]) AS name, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege)`,
		tablesOfFormat(s.format),
	).Scan(&readOnly, &hasSchema, &mayCreate, &mayChange)
	switch {
	case err != nil:
		return err
	case readOnly:
		return fmt.Errorf("%s is read-only: is it a standby?", p.name())
	case !hasSchema:
		return p.unusable(pgfault.NoSchema)
	case !mayChange, !mayCreate && s.format < currentFormat:
		return p.unusable(pgfault.NoPrivilege)
	}
	return nil
}
