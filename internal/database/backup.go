package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"boardsight/internal/lazy"
)

// backupFolder is the name of the folder of backups, which is beside the database.
const backupFolder = "backups"

// backupEnding matches the part of a backup's file name that follows the database's name.
const backupEnding = `-(\d{4}-\d\d-\d\d)(?:-format\d+)?\.db`

var backupFile = lazy.Compile(backupEnding + `$`)

// A Backup is one of the copies that are kept beside a SQLite file.
type Backup struct {
	Path string
	Made time.Time
	// day is the date in the file's name. It decides when the backup is deleted.
	day string
}

func backupDay(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// BackupDays is how many days a deleted record lasts in the copies that [DB.BackUp] makes. It is 0 if no copies are made.
func (d *DB) BackupDays() int {
	if !d.IsFile() {
		return 0
	}
	return d.options.BackupDays
}

// BackUp makes the day's copy unless there is one, and returns its path. It deletes the copies that
// are too old, but only once a newer one has been checked. It creates no database.
func (d *DB) BackUp(ctx context.Context) (made string, err error) {
	if d.BackupDays() == 0 || d.NotCreated() {
		return "", nil
	}
	file, now := d.backend.(*sqliteFile), d.options.Clock.Now()
	path := file.backupPath(now, "")
	used, deletions, err := d.readUse(ctx)
	// An empty database gets no backup. If it is empty because members deleted their records, the old backups are still
	// deleted in time, as those members were promised.
	if err != nil || !used && deletions == 0 {
		return "", err
	}
	if _, err := os.Stat(path); used && err != nil {
		if err := file.backUpWhileInUse(ctx, path, now); err != nil {
			return "", d.describe(err)
		}
		made = path
	}
	for _, old := range file.inBackupFolder("") {
		// If nothing was ever deleted, an old backup that holds more than today's is kept. The database has then lost
		// something, or has been replaced by another.
		if old.day <= backupDay(now.AddDate(0, 0, -d.options.BackupDays)) && (deletions > 0 || countWork(ctx, old.Path) <= countWork(ctx, path)) {
			err = errors.Join(err, os.Remove(old.Path))
		}
	}
	return made, err
}

// countWork counts the attempts and series in a backup. That number falls only when records are deleted. It returns 0 for
// a backup that cannot be read.
func countWork(ctx context.Context, path string) (work int) {
	db, err := (&sqliteFile{path: path}).connect("mode=ro")
	if err != nil {
		return 0
	}
	defer db.Close() //nolint:errcheck // nothing was written
	for _, table := range []string{"attempts", "series"} {
		var rows int
		_ = db.QueryRowContext(ctx, `SELECT COUNT(*) FROM `+table).Scan(&rows) // the first formats have no series
		work += rows
	}
	return work
}

// readUse reports whether any record is stored, and how many deletions there have been.
func (d *DB) readUse(ctx context.Context) (used bool, deletions int64, err error) {
	err = d.Use(ctx, func(ctx context.Context, pool Pool) (err error) {
		if used, err = (snapshot{DB: pool.DB, format: currentFormat}).holdsData(ctx, Tables); err != nil {
			return err
		}
		deletions, err = pool.CountDeletions(ctx)
		return errors.Join(err, d.backend.checkInPlace())
	})
	return used, deletions, err
}

// backUpWhileInUse reads through a connection of its own, so that nobody waits for it.
func (f *sqliteFile) backUpWhileInUse(ctx context.Context, path string, now time.Time) error {
	// The copy must leave enough room on the disk for the day's answers.
	if err := f.checkRoom(1.25); err != nil {
		return err
	}
	reader, err := f.connect("mode=ro")
	if err != nil {
		return err
	}
	return errors.Join(f.writeBackup(ctx, reader, path, now), reader.Close())
}

func (f *sqliteFile) writeBackup(ctx context.Context, source *sql.DB, path string, now time.Time) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// A process that was killed during a backup leaves a partial file, which holds members' records.
	for _, partial := range f.inBackupFolder(`\.\d+\.partial.*`) {
		_ = os.Remove(partial.Path) // the next copy tries again
	}
	return writeWhole(ctx, path, func(partial string) error {
		if _, err := source.ExecContext(ctx, `VACUUM INTO ?`, partial); err != nil {
			return err
		}
		return os.Chtimes(partial, now, now)
	})
}

// backupName returns the text that the names of the copies begin with.
func (f *sqliteFile) backupName() string {
	name := filepath.Base(f.path)
	if f.label != f.path {
		name = DefaultFile // the real name may hold a password
	}
	return name[:len(name)-len(filepath.Ext(name))]
}

func (f *sqliteFile) backupPath(now time.Time, note string) string {
	return filepath.Join(filepath.Dir(f.path), backupFolder, f.backupName()+"-"+backupDay(now)+note+".db")
}

// inBackupFolder lists this database's backups. ending is a pattern for what follows ".db" in their names. Any other file
// in the folder belongs to the host.
func (f *sqliteFile) inBackupFolder(ending string) (all []Backup) {
	folder := filepath.Join(filepath.Dir(f.path), backupFolder)
	entries, _ := os.ReadDir(folder) // an unreadable folder counts as empty
	if len(entries) == 0 {
		return nil
	}
	ours := regexp.MustCompile(`^` + regexp.QuoteMeta(f.backupName()) + backupEnding + ending + `$`)
	for _, entry := range entries {
		info, err := entry.Info()
		if match := ours.FindStringSubmatch(entry.Name()); match != nil && err == nil {
			all = append(all, Backup{Path: filepath.Join(folder, entry.Name()), Made: info.ModTime(), day: match[1]})
		}
	}
	return all
}

// latestBackup returns the newest backup. Its Path is empty if there is none.
func (f *sqliteFile) latestBackup() (latest Backup) {
	for _, b := range f.inBackupFolder("") {
		if b.day > latest.day || b.day == latest.day && !b.Made.Before(latest.Made) {
			latest = b
		}
	}
	return latest
}

// checkNotLost fails if the file is missing or empty but has backups. The host should then restore one, and not start
// with an empty database by accident.
func (f *sqliteFile) checkNotLost() error {
	if !f.vacant() {
		return nil
	}
	latest := f.latestBackup()
	if latest.Path == "" {
		return nil
	}
	return &UnusableError{Name: f.label, Reason: fmt.Sprintf("is missing or empty, but there are copies of it. To restore the latest, run "+
		"`DATABASE_URL=%s boardsight copy %s`. To start with no clubs instead, move the folder %s away",
		latest.Path, f.label, filepath.Dir(latest.Path))}
}

// checkNotABackup refuses to use a file in the folder of backups as the database, since it would be deleted once it is old
// enough.
func (f *sqliteFile) checkNotABackup() error {
	if filepath.Base(filepath.Dir(f.path)) != backupFolder || !backupFile.MatchString(f.path) {
		return nil
	}
	return &UnusableError{Name: f.label, Reason: "is one of the bot's backups. Once it has been restored with `boardsight copy`, " +
		"put DATABASE_URL back as it was"}
}
