package games

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/written"
	"boardsight/internal/effort"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
)

// MostPuzzles is how many are taken from one file.
const MostPuzzles = 120

// mostRemarks is how many puzzles a coach is told about one by one.
const mostRemarks = 5

// mostStoredBytes is what the puzzles from one file may take in the database.
const mostStoredBytes = 200_000

// writtenSteps is the work of proving any mate in a written puzzle, in the steps of package effort.
const writtenSteps = 20_000

// readWritten returns the puzzles in a paste, and says how many were read and which were left out or cut.
func readWritten(ctx context.Context, paste pgn.Paste) (puzzles []puzzle.Puzzle, notes []string, err error) {
	// A file of whole games is not searched to its end.
	const mostTried = 2 * MostPuzzles
	var leftOut, oddities, shortened []string
	tried, room := 0, mostStoredBytes
	for w, err := range written.Puzzles(paste) {
		if tried == mostTried || len(puzzles) == MostPuzzles {
			break
		}
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			tried++
			leftOut = append(leftOut, fmt.Sprintf("I left out number %d. %s", tried, fault.Complaint.Todo()))
			continue
		}
		w, cut := deal.Shorten(w)
		if room -= deal.StoredBytes(w); room < 0 {
			break
		}
		if err := effort.Spend(ctx, writtenSteps); err != nil {
			return nil, nil, err
		}
		tried, puzzles = tried+1, append(puzzles, deal.FromWritten(w))
		if cut {
			shortened = append(shortened, explain.Number(len(puzzles)))
		}
		if w.Notes != nil {
			oddities = append(oddities, fmt.Sprintf("Puzzle %d: %s", len(puzzles), strings.Join(w.Notes, " ")))
		}
	}
	read := "I read " + explain.Counted(len(puzzles), "puzzle") + "."
	if tried < paste.Games() {
		why := "I have no room for more. Put the rest in another file."
		if tried == mostTried || len(puzzles) == MostPuzzles {
			why = fmt.Sprintf("I take at most %d.", MostPuzzles)
		}
		read = fmt.Sprintf("I read %s from the first %d of your %s. %s", explain.Counted(len(puzzles), "puzzle"), tried, explain.Number(paste.Games()), why)
	}
	notes = slices.Concat([]string{read}, firstOf(leftOut, "I left out %d more."), firstOf(oddities, "%d more were odd too."))
	if shortened != nil {
		notes = append(notes, fmt.Sprintf("I cut some long text in puzzle %s. I kept all the moves of the solution.",
			chat.Listed(firstOf(shortened, "%d more"))))
	}
	return puzzles, notes, nil
}

func firstOf(remarks []string, more string) []string {
	if len(remarks) <= mostRemarks {
		return remarks
	}
	return append(remarks[:mostRemarks], fmt.Sprintf(more, len(remarks)-mostRemarks))
}

// ReadSolution reads the option fen as one written puzzle, or fetches the puzzle that it links to.
func (r *Reader) ReadSolution(ctx context.Context, from chat.Origin, args chat.Args) (puzzle.Puzzle, error) {
	p, err := withReading(ctx, r, from, reading{written.Split, true}, args.Text("fen"), func(_ context.Context, paste Paste) (puzzle.Puzzle, error) {
		if paste.Own {
			return puzzle.Puzzle{}, args.RefuseTodo("fen", "I never post games from your own account. Paste one puzzle instead.")
		}
		if paste.Games() > 1 {
			return puzzle.Puzzle{}, args.RefuseTodo("fen", "this holds %d games or puzzles, and a challenge is one.", paste.Games())
		}
		w, err := written.Read(paste.Paste, 0)
		if errors.Is(err, written.ErrNoSolution) {
			err = args.RefuseTodo("fen", "this is a position with no solution. Write the solution's moves after the FEN.")
		}
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		return deal.FromWritten(w), nil
	})
	return p, refusal.Misread(args, "fen", err)
}
