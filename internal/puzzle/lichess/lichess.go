// Package lichess reads Lichess's public database of puzzles, and selects the best-liked of each theme and level.
//
// The file has millions of rows, so it is read as a stream. The selection is small enough to stay in memory, so nothing
// needs to be stored until the whole file has been read.
package lichess

import (
	"context"
	"errors"
	"fmt"
	"io"

	"boardsight/internal/puzzle/deal"
)

// PerShelf is the most puzzles that are kept for each theme and level.
const PerShelf = 1000

// A Selection is what [Read] keeps of a file, with a count of what it left out.
type Selection struct {
	Shelves map[deal.Shelf][]deal.Imported
	// Rows counts the rows below any header. Kept counts the puzzles, some of which are on several shelves.
	Rows, Kept int
	// Bad counts the rows that could not be read, and FirstBad says what is wrong with the first of them.
	Bad      int
	FirstBad error
}

// A FileError says why a whole file is refused. Its text follows the file's name.
type FileError string

func (e FileError) Error() string { return string(e) }

const (
	errNoDatabase FileError = "is not Lichess's puzzle database, whose rows begin with PuzzleId, FEN, Moves and Rating. " +
		"That is lichess_db_puzzle.csv.zst, at https://database.lichess.org/#puzzles"
	errCutOff     FileError = "is cut off: download it again"
	errUnfinished FileError = "seems cut off, since its last line has no line break: download it again, or add one if it is whole"
)

// Read selects from a file that is plain, or compressed with zstd, gzip or bzip2. It fails with a [FileError] if the file is
// at fault.
func Read(ctx context.Context, file io.Reader) (Selection, error) { return read(ctx, file, PerShelf) }

func read(ctx context.Context, file io.Reader, perShelf int) (s Selection, err error) {
	// A title or a few bad rows may come first. If nothing makes sense by this line, there is no need to read the rest.
	const latestStart = 100
	var columns *layout
	best := newShelves(perShelf)
	for l, err := range lines(file) {
		if err != nil {
			return s, whyUnread(err, columns != nil)
		}
		if ctx.Err() != nil {
			return s, ctx.Err()
		}
		if columns == nil {
			if l.number > latestStart {
				break
			}
			if columns = layoutOfHeader(l.text); columns != nil {
				s = Selection{} // what stands above a header is not a row
				continue
			}
			columns = layoutOfRow(l.text)
		}
		if isBlank(l.text) {
			continue
		}
		s.Rows++
		if r, err := columns.read(l.text); err == nil {
			best.offer(r)
		} else if s.Bad++; s.FirstBad == nil {
			s.FirstBad = fmt.Errorf("line %d %w", l.number, err)
		}
	}
	if columns == nil {
		return s, errNoDatabase
	}
	if s.Shelves, s.Kept = best.contents(); s.Kept == 0 {
		return s, s.whyEmpty()
	}
	return s, nil
}

// whyUnread returns the error for a file that could not be read to its end. A missing last line break counts as a cut only
// if the file began as a puzzle database. Otherwise the host has simply given the wrong file.
func whyUnread(err error, began bool) error {
	if errors.Is(err, errUnfinished) && !began {
		return errNoDatabase
	}
	return err
}

func (s Selection) whyEmpty() FileError {
	switch s.Rows {
	case 0:
		return "has a header, but no puzzles"
	case s.Bad:
		return FileError(fmt.Sprintf("has no row that can be read: %v", s.FirstBad))
	}
	return FileError(fmt.Sprintf("has no winning puzzle of up to %d moves that is rated %d or less", mostMoves, deal.HighestRating))
}
