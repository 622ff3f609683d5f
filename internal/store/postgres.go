package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	maxPostgresConnections = 8
	postgresExample        = "postgres://user:password@host:5432/database"
)

type postgres struct{ config *pgx.ConnConfig }

// strayPassword matches where a password with an unescaped @ or / has spilt
// into another part of the URL, which errors would then quote.
var strayPassword = regexp.MustCompile(`(?i)@|password\s*=`)

func newPostgres(url string) backend {
	config, err := pgx.ParseConfig(url)
	if err != nil || slices.ContainsFunc(quotedParts(config), strayPassword.MatchString) {
		// The parser's own message may quote the password.
		return unusable{&UnusableError{
			Name:   "the postgres:// URL",
			Reason: "cannot be read: write it as " + postgresExample + ", with any @, / or % in the password as %40, %2F or %25",
		}}
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, operationTimeout)
	return postgres{config}
}

func quotedParts(config *pgx.ConnConfig) []string {
	parts := slices.AppendSeq([]string{config.Host, config.Database}, maps.Keys(config.RuntimeParams))
	if config.Database == "" {
		// A ? in the password has turned the rest of the URL into parameters.
		parts = slices.AppendSeq(parts, maps.Values(config.RuntimeParams))
	}
	for _, fallback := range config.Fallbacks {
		parts = append(parts, fallback.Host)
	}
	return parts
}

func (p postgres) name() string {
	return fmt.Sprintf("postgres://%s:%d/%s", p.config.Host, p.config.Port, p.config.Database)
}

func (p postgres) exists() bool        { return true }
func (p postgres) checkInPlace() error { return nil }

func (p postgres) openReadOnly(ctx context.Context) (snapshot, error) {
	s := snapshot{DB: stdlib.OpenDB(*p.config)}
	var ours bool
	err := s.QueryRowContext(ctx, `SELECT to_regclass($1) IS NOT NULL`, versionTable).Scan(&ours)
	if err == nil && ours {
		s.format, err = readFormat(ctx, s.DB, p.name())
	}
	if err != nil {
		_ = s.Close() // the first error is the one that matters
		return snapshot{}, p.explain(err)
	}
	return s, nil
}

func (p postgres) open(ctx context.Context) (*sql.DB, error) {
	// The lock lets any number of processes start at once.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, uint64(migrationTimeout/time.Second)))
	if err != nil {
		return nil, err
	}
	s, err := p.openReadOnly(ctx)
	if err != nil {
		return nil, err
	}
	s.SetMaxOpenConns(maxPostgresConnections)
	s.SetMaxIdleConns(maxPostgresConnections)
	s.SetConnMaxIdleTime(5 * time.Minute)
	if err := migrate(ctx, s.DB, goose.DialectPostgres, currentFormat, goose.WithSessionLocker(locker)); err != nil {
		return nil, errors.Join(p.explain(err), s.Close())
	}
	return s.DB, nil
}

func (p postgres) checkWritable(ctx context.Context) error {
	s, err := p.openReadOnly(ctx)
	if err != nil {
		return err
	}
	defer s.Close() //nolint:errcheck // nothing was written
	var readOnly, mayCreate, mayChange bool
	err = s.QueryRowContext(ctx, `
		SELECT current_setting('transaction_read_only') = 'on', COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE),
			(SELECT COALESCE(BOOL_AND(has_table_privilege(to_regclass(name), privilege)), TRUE)
			FROM unnest($1::text[]) AS name, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege)`,
		convert(tables, func(t table) string { return t.name }),
	).Scan(&readOnly, &mayCreate, &mayChange)
	switch {
	case err != nil:
		return err
	case readOnly:
		return fmt.Errorf("%s is read-only: is it a standby?", p.name())
	case !mayChange, !mayCreate && s.format < currentFormat:
		return &UnusableError{Name: p.name(), Reason: lastingFaults[insufficientPrivilege]}
	}
	return nil
}

const insufficientPrivilege = "42501"

// lastingFaults are the refusals, by SQLSTATE, that no retry mends.
var lastingFaults = map[string]string{
	"28000":               "does not let that user in: check the user's name and pg_hba.conf",
	"28P01":               "does not accept that user and password",
	"3D000":               "does not exist: create the database, or correct its name",
	insufficientPrivilege: "does not let that user create, read or change its tables: make the user the database's owner",
}

func (p postgres) explain(err error) error {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && lastingFaults[refusal.Code] != "" {
		return &UnusableError{Name: p.name(), Reason: lastingFaults[refusal.Code]}
	}
	return err
}
