package games

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
)

// MostPuzzles is how many are taken from one file.
const MostPuzzles = 120

// mostRemarks is how many puzzles a coach is told about one by one.
const mostRemarks = 5

// readWritten returns the puzzles in a paste, and says how many were read and which were left out.
func readWritten(paste pgn.Paste) (puzzles []drill.Puzzle, notes []string) {
	var leftOut, oddities []string
	tried := 0
	// A file of whole games is not searched to its end.
	for ; tried < min(paste.Games(), 2*MostPuzzles) && len(puzzles) < MostPuzzles; tried++ {
		written, err := paste.Puzzle(tried)
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			leftOut = append(leftOut, fmt.Sprintf("I left out number %d. %s", tried+1, refusal.Complaint(fault)))
			continue
		}
		puzzles = append(puzzles, drill.Written(written))
		if written.Notes != nil {
			oddities = append(oddities, fmt.Sprintf("Puzzle %d: %s", len(puzzles), strings.Join(written.Notes, " ")))
		}
	}
	read := "I read " + explain.Counted(len(puzzles), "puzzle") + "."
	if tried < paste.Games() {
		read = fmt.Sprintf("I read %s from the first %d of your %s. I take at most %d.",
			explain.Counted(len(puzzles), "puzzle"), tried, explain.Number(paste.Games()), MostPuzzles)
	}
	return puzzles, slices.Concat([]string{read}, firstOf(leftOut, "I left out %d more."), firstOf(oddities, "%d more were odd too."))
}

func firstOf(remarks []string, more string) []string {
	if len(remarks) <= mostRemarks {
		return remarks
	}
	return append(remarks[:mostRemarks], fmt.Sprintf(more, len(remarks)-mostRemarks))
}

// Doubts says where the engine would play otherwise than some written puzzles do. That may give their answers away.
func (r *Reviewer) Doubts(ctx context.Context, from chat.Origin, puzzles []drill.Puzzle) (remarks []string, err error) {
	var lines []rules.Game
	for _, p := range puzzles {
		lines = append(lines, p.Main)
	}
	from.Tell("Checking the solutions…")
	doubts, err := heavy.Do(ctx, r.Heavy, from, func(ctx context.Context) ([]review.Doubt, error) { return review.Doubts(ctx, r.Engines, lines) })
	for i, doubt := range doubts {
		if doubt.Ply > 0 {
			remarks = append(remarks, fmt.Sprintf("In puzzle %d, the engine doubts %s and would play %s. Your line stands.",
				i+1, lines[i].Numbered(doubt.Ply), lines[i].After(doubt.Ply-1).Numbered(doubt.Better)))
		}
	}
	return firstOf(remarks, "It doubts %d more."), err
}

// ReadSolution reads the option fen as one written puzzle, or fetches the puzzle that it links to.
func (r *Reader) ReadSolution(ctx context.Context, from chat.Origin, args chat.Args) (drill.Puzzle, error) {
	p, err := withReading(ctx, r, from, reading{pgn.SplitPuzzles, true}, args.Text("fen"), func(_ context.Context, paste pgn.Paste) (drill.Puzzle, error) {
		if paste.Games() > 1 {
			return drill.Puzzle{}, args.Refuse("fen", "this holds %d games or puzzles, and a challenge is one.", paste.Games())
		}
		written, err := paste.Puzzle(0)
		if errors.Is(err, pgn.ErrNoSolution) {
			err = args.Refuse("fen", "this is a position with no solution. Write the solution's moves after the FEN.")
		}
		if err != nil {
			return drill.Puzzle{}, err
		}
		return drill.Written(written), nil
	})
	return p, refusal.Misread(args, "fen", err)
}
