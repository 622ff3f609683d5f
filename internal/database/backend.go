package database

import (
	"context"
	"database/sql"
	"os"

	"boardsight/internal/database/pgfault"
	"boardsight/internal/lazy"
)

// A backend is all that differs between the two databases.
type backend interface {
	// name identifies the database in messages. It never includes a password.
	name() string
	// exists is false if open would create the database.
	exists() bool
	// open returns a database with the current schema.
	open(context.Context, Options) (*sql.DB, error)
	// openReadOnly opens the database without creating or upgrading it.
	openReadOnly(context.Context) (snapshot, error)
	// checkWritable finds out, without storing anything, whether open could write.
	checkWritable(context.Context) error
	// checkInPlace fails if what is committed now would not be found again.
	checkInPlace() error
}

// A snapshot is a database that is only read, and so may be of an older format.
type snapshot struct {
	*sql.DB
	// format is the number of its last migration, or 0 if it has no tables yet.
	format int
	// isCopy is set for a SQLite file that was written as a copy, and has not been used as a database since.
	isCopy bool
}

var (
	postgresURL = lazy.Compile(`^postgres(?:ql)?://`)
	// serverAddress matches the right and the wrong ways to write a database server's address. If one were taken for a
	// path, its password would end up in a file's name.
	serverAddress = lazy.Compile(`(?i)://|\b(?:postgres(?:ql)?|mysql):|^(?:.{2,}:|.:[^\\/]).*@|(?:password|pwd|\buser|\bhost|\bdbname)\s*=`)
)

func backendFor(location string) backend {
	switch {
	case postgresURL.MatchString(location):
		return newPostgres(location)
	case !serverAddress.MatchString(location):
		return &sqliteFile{path: location, label: location}
	}
	// The first release took some of these addresses for paths. Such a file holds data, so it must still open.
	if info, err := os.Stat(location); err == nil && info.Mode().IsRegular() {
		return &sqliteFile{path: location, label: "the SQLite file whose name may hold a password (rename it)"}
	}
	return unusable{&UnusableError{
		Name:   "the address (not shown, as it may hold a password)",
		Reason: "is neither the path of a SQLite file nor a URL such as " + pgfault.ExampleURL,
	}}
}

// unusable is the backend for a location that names no database. Every use of it fails.
type unusable struct{ err *UnusableError }

func (u unusable) name() string                                   { return u.err.Name }
func (u unusable) exists() bool                                   { return true }
func (u unusable) open(context.Context, Options) (*sql.DB, error) { return nil, u.err }
func (u unusable) openReadOnly(context.Context) (snapshot, error) { return snapshot{}, u.err }
func (u unusable) checkWritable(context.Context) error            { return u.err }
func (u unusable) checkInPlace() error                            { return u.err }
