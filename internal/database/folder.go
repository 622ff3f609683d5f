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

// checkWritable asks of the file and its folder, where SQLite keeps its log.
func (f *sqliteFile) checkWritable(context.Context) error {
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

// checkRoom fails unless the disk has room for so many times the database's size, and a little more.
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
	return nil // where the room cannot be told, a full disk still stops the work, and nothing is lost
}

// explainFolder names the faults that only the host can mend. A full disk is
// not among them, since it may pass.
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

// checkInPlace notices what SQLite does not: it goes on writing to a file that
// has lost its name, and all of that is gone when the program ends.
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
