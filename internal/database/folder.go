package database

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/dustin/go-humanize"
)

// checkWritable checks both the file and its folder, because SQLite keeps its log in the folder.
func (f *sqliteFile) checkWritable(context.Context) error {
	if err := f.checkNotABackup(); err != nil {
		return err
	}
	if err := f.checkFolder(probeBytes); err != nil || f.absent() {
		return err
	}
	return f.explainFolder(checkMayWrite(f.path))
}

// checkFolder writes a file of that size beside the database, and removes it.
func (f *sqliteFile) checkFolder(size int) error {
	file, err := os.CreateTemp(filepath.Dir(f.logPath()), ".boardsight-check-*")
	if err != nil {
		return f.explainFolder(err)
	}
	_, err = file.Write(make([]byte, size))
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}

// checkRoom fails unless the disk's free space is at least the given multiple of the database's size, plus a little.
func (f *sqliteFile) checkRoom(times float64) error {
	const spare = 1 << 20
	var size int64
	for _, path := range []string{f.path, f.logPath()} {
		if info, err := os.Stat(path); err == nil {
			size += info.Size()
		}
	}
	needed := uint64(times*float64(size)) + spare
	free, err := freeBytes(filepath.Dir(f.path))
	if err == nil && free < needed {
		return fmt.Errorf("it needs %s free on its disk, which has %s", humanize.IBytes(needed), humanize.IBytes(free))
	}
	return nil // if the free space is unknown, a full disk still stops the work safely
}

// explainFolder turns the file system's errors that only the host can mend into an [UnusableError]. A full disk is not
// one of them, because it may pass.
func (f *sqliteFile) explainFolder(err error) error {
	switch missing := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR); {
	case missing && strings.HasPrefix(f.path, "~"):
		return &UnusableError{Name: f.label, Reason: "begins with ~, which only a shell understands: write the whole path"}
	case missing:
		return &UnusableError{Name: f.label, Reason: "is in a folder that does not exist: create the folder, or correct the path"}
	case errors.Is(err, syscall.ENAMETOOLONG):
		return &UnusableError{Name: f.label, Reason: "is too long a name for a file"}
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return &UnusableError{Name: f.label, Reason: "cannot be written by this user: check who owns it and its folder", ReadOnly: true}
	}
	return err
}

var errFileGone = errors.New("the file or its -wal file was deleted, moved or replaced while in use: put it back or restore a backup, and restart")

// checkInPlace fails if the file or its log has been deleted, moved or replaced. SQLite does not notice that. It goes on
// writing to the old file, and those writes are lost when the program ends.
func (f *sqliteFile) checkInPlace() error {
	now, err := os.Stat(f.path)
	if err != nil || !os.SameFile(now, *f.opened.Load()) {
		return errFileGone
	}
	if _, err := os.Stat(f.logPath()); err != nil {
		return errFileGone
	}
	return nil
}
