package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// checkWritable asks of the file and its folder, where SQLite keeps its log.
func (f *sqliteFile) checkWritable(context.Context) error {
	if err := f.checkFolder(probeBytes); err != nil || !f.exists() {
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
