package database

import (
	"context"
	"fmt"
	"strings"

	"github.com/pressly/goose/v3"
)

// sessionName is the application_name of our connections. It tells them from those of an older Boardsight.
var sessionName = fmt.Sprint("boardsight format ", currentFormat)

// upgrade creates the tables, or migrates them all the way or not at all.
func (p postgres) upgrade(ctx context.Context, db snapshot, o Options) error {
	if db.format == 0 {
		return migrate(ctx, db.DB, goose.DialectPostgres, currentFormat)
	}
	if err := whenAlone(p.name(), func() error { return p.checkAlone(ctx, db) }); err != nil {
		return err
	}
	o.announceUpgrade(p.name(), db.format)
	if err := migrate(ctx, db.DB, goose.DialectPostgres, currentFormat); err != nil {
		return err
	}
	o.announce("The upgrade is done.")
	return nil
}

// checkAlone returns errInUse if an older Boardsight is connected. The first releases did not name their sessions, and
// other programs may share the database. So it looks at each session's last statement. A bot's last statement names one
// of our tables, or is one that the driver sends by itself.
func (p postgres) checkAlone(ctx context.Context, db snapshot) error {
	ours := `\m(FROM|INTO|UPDATE) (` + strings.Join(tablesOfFormat(db.format), "|") + `)\M|^(begin|commit|rollback|-- ping)$`
	var others bool
	err := db.QueryRowContext(ctx, `
		SELECT EXISTS (SELECT 1 FROM pg_stat_activity
			WHERE datname = current_database() AND pid <> pg_backend_pid() AND application_name <> $1 AND query ~ $2)`,
		sessionName, ours).Scan(&others)
	if err == nil && others {
		return errInUse
	}
	return err
}
