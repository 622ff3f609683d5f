package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"boardsight/internal/database"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle/lichess"
	"boardsight/internal/settings"
	"boardsight/internal/store"
)

// importPuzzles replaces the imported puzzles with a selection from Lichess's database.
func importPuzzles(ctx context.Context, config settings.Settings, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return refuse("`import` needs one file, such as `boardsight import lichess_db_puzzle.csv.zst`.")
	}
	file, name := os.Stdin, "standard input"
	if args[0] != "-" {
		var err error
		name = markup.OneLine(strings.ToValidUTF8(args[0], "?"))
		if file, err = os.Open(args[0]); errors.Is(err, fs.ErrNotExist) {
			return refuse("There is no file %s.", name)
		} else if err != nil {
			return refuse("%s cannot be opened (%v).", name, errors.Unwrap(err))
		}
		defer file.Close() //nolint:errcheck // nothing was written
	}
	db := database.NewWith(cmp.Or(config.DatabaseURL, database.DefaultFile), database.Options{
		BackupDays: *cmp.Or(config.BackupDays, new(database.DefaultBackupDays)),
		Waiting:    os.Stderr, Announce: func(news string) { fmt.Fprintln(os.Stderr, news) },
	})
	defer db.Close() //nolint:errcheck // every write was committed when it was made

	selection, err := importInto(ctx, db, file, name)
	unusable, isUnusable := errors.AsType[*database.UnusableError](err)
	fault, isFileFault := errors.AsType[lichess.FileError](err)
	switch {
	case err == nil:
		printImported(selection, name, db.Name())
		return nil
	case ctx.Err() != nil:
		return errors.New("stopped, so nothing was imported")
	case isUnusable:
		return refuse("%v.", unusable)
	case isFileFault:
		return refuse("Nothing was imported. %s %v", name, fault)
	}
	return fmt.Errorf("nothing was imported: %w", err)
}

func importInto(ctx context.Context, db *database.DB, file *os.File, name string) (selection lichess.Selection, err error) {
	// Reading takes a minute or so, which would be wasted on a database that cannot be written.
	if err := db.Check(ctx); err != nil {
		return selection, err
	}
	info, err := file.Stat()
	if err != nil {
		return selection, err
	}
	reading := newProgressBar("Reading")
	selection, err = lichess.Read(ctx, &watchedReader{Reader: file, size: info.Size(), bar: reading})
	if reading.end(); err != nil {
		return selection, err
	}
	storing := newProgressBar("Storing")
	defer storing.end()
	set := store.Import{FileName: filepath.Base(name), Made: time.Now(), Puzzles: selection.Kept, Shelves: selection.Shelves}
	return selection, store.On(db).ReplaceImport(ctx, set, func(done, all int) { storing.show(int64(done), int64(all)) })
}

// A watchedReader shows how much of a file has been read. The size of a pipe is 0.
type watchedReader struct {
	io.Reader
	read, size int64
	bar        *progressBar
}

func (w *watchedReader) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	w.read += int64(n)
	w.bar.show(w.read, w.size)
	return n, err
}

func printImported(s lichess.Selection, file, database string) {
	fmt.Printf("Imported %s into %s, from %s of %s.\n", counted(s.Kept, "puzzle"), database, counted(s.Rows, "row"), file)
	fmt.Printf("They are the best-liked, up to %s for each theme and level. Tactics are dealt from them now, with no restart.\n", humanize.Comma(lichess.PerShelf))
	if s.Bad > 0 {
		fmt.Printf("Left out %s. The first: %v.\n", counted(s.Bad, "bad row"), s.FirstBad)
	}
}

func counted(n int, thing string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(n, thing, "")
}
