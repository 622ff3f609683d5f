package games

import (
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/written"
	"boardsight/internal/effort"
	"boardsight/internal/notation"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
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
func readWritten(ctx context.Context, paste pgn.Paste) (puzzles []puzzle.Puzzle, notes []say.Message, err error) {
	// A file of whole games is not searched to its end.
	const mostTried = 2 * MostPuzzles
	var leftOut, oddities, shortened []say.Message
	tried, room := 0, mostStoredBytes
	for w, err := range written.Puzzles(paste) {
		if tried == mostTried || len(puzzles) == MostPuzzles {
			break
		}
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			tried++
			leftOut = append(leftOut, say.Sentences(msg.GamesWrittenLeftOut(tried), fault.Complaint))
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
			shortened = append(shortened, say.Count(len(puzzles)))
		}
		if len(w.Notes) > 0 {
			oddities = append(oddities, msg.GamesWrittenNotes(len(puzzles), say.Sentences(w.Notes...)))
		}
	}
	read := msg.GamesWrittenRead(len(puzzles))
	if tried < paste.Games() {
		why := msg.GamesWrittenNoRoom()
		if tried == mostTried || len(puzzles) == MostPuzzles {
			why = msg.GamesWrittenAtMost(MostPuzzles)
		}
		read = say.Sentences(msg.GamesWrittenReadFirst(len(puzzles), tried, paste.Games()), why)
	}
	notes = slices.Concat([]say.Message{read}, firstOf(leftOut, msg.GamesWrittenMoreLeftOut), firstOf(oddities, msg.GamesWrittenMoreOdd))
	if shortened != nil {
		notes = append(notes, msg.GamesWrittenShortened(msg.And(firstOf(shortened, msg.SomeMore)...)))
	}
	return puzzles, notes, nil
}

// firstOf keeps the first few remarks, and puts one that counts the others in their place.
func firstOf(remarks []say.Message, more func(int) say.Message) []say.Message {
	if len(remarks) <= mostRemarks {
		return remarks
	}
	return append(remarks[:mostRemarks], more(len(remarks)-mostRemarks))
}

// ReadSolution reads the option fen as one written puzzle, or fetches the puzzle that it links to.
func (r *Reader) ReadSolution(ctx context.Context, from chat.Origin, args chat.Args) (puzzle.Puzzle, error) {
	p, err := withReading(ctx, r, from, reading{written.Split, true}, args.Text("fen"), func(_ context.Context, paste Paste) (puzzle.Puzzle, error) {
		if paste.Own {
			return puzzle.Puzzle{}, args.Refuse("fen", msg.GamesWrittenOwnAccount())
		}
		if paste.Games() > 1 {
			return puzzle.Puzzle{}, args.Refuse("fen", msg.GamesWrittenSeveral(paste.Games()))
		}
		w, err := written.Read(paste.Paste, 0)
		if errors.Is(err, written.ErrNoSolution) {
			err = args.Refuse("fen", msg.GamesWrittenNoSolution())
		}
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		return deal.FromWritten(w), nil
	})
	return p, refusal.Misread(args, "fen", err)
}
