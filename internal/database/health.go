package database

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"
	"time"
)

// probeBytes is the size of a trial write. It is more than any one answer writes, so a disk that has room for the trial
// has room for an answer.
const probeBytes = 128 << 10

// Check reports whether an answer could be stored now, by committing a write that leaves nothing behind. It does not
// create a SQLite file, but tries to write to the folder instead. Once any query has found damage, Check always fails.
func (d *DB) Check(ctx context.Context) error {
	if damage := d.damage.Load(); damage != nil {
		return damage
	}
	if d.NotCreated() {
		return d.describe(d.backend.checkWritable(ctx))
	}
	return d.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		id := "probe " + rand.Text()
		if _, err := tx.ExecContext(ctx, `INSERT INTO questions (id, line) VALUES ($1, $2)`, id, strings.Repeat(" ", probeBytes)); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM questions WHERE id = $1`, id)
		return err
	})
}

// An Inspection is what can be learnt of a database without changing it.
type Inspection struct {
	// Empty is set if it does not exist yet or has no tables.
	Empty bool
	// Outdated is set if opening it will migrate it.
	Outdated bool
	Clubs    []InspectedClub
	// Import has no Puzzles if nothing is imported.
	Import InspectedImport
	// InFile is set for SQLite. LatestBackup has an empty Path if there is no backup.
	InFile       bool
	LatestBackup Backup
}

// An InspectedImport describes the set of Lichess's puzzles that is dealt from.
type InspectedImport struct {
	FileName string
	Made     time.Time
	Puzzles  int
	Themes   []string
}

// An InspectedClub says where a server's daily post goes, and how the latest one went.
type InspectedClub struct {
	Guild, Channel string
	// State is the stored value of the club's state.
	State string
	// Refusal is the reason why the latest post was given up. It is empty if it was not.
	Refusal string
}

// Inspect reads a database as it is, and fails if it is damaged or could not be written.
func (d *DB) Inspect(ctx context.Context) (Inspection, error) {
	quick, cancel := context.WithTimeout(ctx, operationTimeout)
	defer cancel()
	found, err := d.inspect(quick)
	if err == nil {
		err = d.backend.checkWritable(quick)
	}
	if err == nil && !found.Empty {
		err = d.checkIntegrity(ctx)
	}
	if file, isFile := d.backend.(*sqliteFile); isFile {
		found.InFile, found.LatestBackup = true, file.latestBackup()
	}
	return found, d.describe(err)
}

func (d *DB) inspect(ctx context.Context) (found Inspection, err error) {
	if d.NotCreated() {
		return Inspection{Empty: true}, nil
	}
	db, err := d.backend.openReadOnly(ctx)
	if err != nil {
		return found, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if db.format == 0 {
		return Inspection{Empty: true}, nil
	}
	found.Outdated = db.format < currentFormat
	refusal := `COALESCE((SELECT refusal FROM daily_posts p WHERE p.guild_id = clubs.guild_id ORDER BY day DESC LIMIT 1), '')`
	if db.format == 1 {
		refusal = `''`
	}
	found.Clubs, err = Collect(ctx, db, func(c *InspectedClub) []any { return []any{&c.Guild, &c.Channel, &c.State, &c.Refusal} },
		`SELECT guild_id, channel_id, state, `+refusal+` FROM clubs ORDER BY guild_id`)
	if err == nil && db.format >= ImportedPuzzlesTable.format {
		found.Import, err = db.inspectImport(ctx)
	}
	return found, err
}

func (s snapshot) inspectImport(ctx context.Context) (found InspectedImport, err error) {
	var made int64
	var themes string
	err = s.QueryRowContext(ctx, `SELECT file_name, made_at, puzzles, themes FROM imports WHERE state = 'ready'`).
		Scan(&found.FileName, &made, &found.Puzzles, &themes)
	if errors.Is(err, sql.ErrNoRows) {
		return found, nil
	}
	found.Made, found.Themes = time.UnixMilli(made).UTC(), strings.Fields(themes)
	return found, err
}
