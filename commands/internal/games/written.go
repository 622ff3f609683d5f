package games

import (
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/heavy"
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

// MostPuzzles is the most puzzles that are taken from one file.
const MostPuzzles = 120

// mostRemarks is how many puzzles a coach is told about one by one.
const mostRemarks = 5

// mostStoredBytes is the most room that the puzzles from one file may take in the database.
const mostStoredBytes = 200_000

// writtenSteps is the work that is counted for each written puzzle, in the steps of package effort. Most of it goes on
// proving a mate.
const writtenSteps = 20_000

// An entry is one game of a paste, read as a puzzle.
type entry struct {
	written.Puzzle
	// fault says why the game cannot be a puzzle. It is nil if the game can be one.
	fault *notation.Error
	// cut is set if its words were shortened, and byEngine if its solution is the engine's.
	cut, byEngine bool
}

func (e entry) lacksSolution() bool { return e.fault == nil && !e.HasSolution() }

// mostTried is the most entries that are read. Without it, a file that holds no puzzles would be searched to its end.
const mostTried = 2 * MostPuzzles

// A sheet holds the entries that were read from the start of a paste. games counts all the games in that paste.
type sheet struct {
	entries []entry
	games   int
}

// readSheet reads a paste until it has enough puzzles.
func readSheet(paste pgn.Paste) sheet {
	s, solved := sheet{games: paste.Games()}, 0
	for w, err := range written.Puzzles(paste) {
		var e entry
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			e.fault = fault
		} else if e.Puzzle, e.cut = deal.Shorten(w); w.HasSolution() {
			solved++
		}
		if s.entries = append(s.entries, e); len(s.entries) == mostTried || solved == MostPuzzles {
			break
		}
	}
	return s
}

func (s sheet) hasGame() bool {
	return slices.ContainsFunc(s.entries, func(e entry) bool { return errors.Is(e.fault, written.ErrWholeGame) })
}

// puzzlesOf finds a sheet's missing solutions, and returns its puzzles with notes for the coach. If there are none, it
// fails with the reasons, unless there are whole games to deal from instead.
func (r *Reader) puzzlesOf(ctx context.Context, from chat.Origin, s sheet) (puzzles []puzzle.Puzzle, notes []say.Message, err error) {
	if err := r.Reviewer.solveMissing(ctx, from, s.entries); err != nil {
		return nil, nil, err
	}
	taken := s.entries[:s.fitting()]
	if i := slices.IndexFunc(taken, entry.IsGarbled); i >= 0 {
		return nil, nil, notation.Fault("", msg.WrittenListGarbled(i+1))
	}
	puzzles, err = heavy.Try(ctx, r.Heavy, from, func(ctx context.Context) (puzzles []puzzle.Puzzle, _ error) {
		for _, e := range taken {
			if !e.HasSolution() {
				continue
			}
			if err := effort.Spend(ctx, writtenSteps); err != nil {
				return nil, err
			}
			puzzles = append(puzzles, deal.FromWritten(e.Puzzle))
		}
		return puzzles, nil
	})
	if err == nil && puzzles == nil && !s.hasGame() {
		err = s.whyNothing()
	}
	return puzzles, notesOn(taken, s.games), err
}

// fitting returns how many of the first entries fit within [MostPuzzles] and [mostStoredBytes].
func (s sheet) fitting() int {
	puzzles, room := 0, mostStoredBytes
	for i, e := range s.entries {
		if e.HasSolution() {
			room -= deal.StoredBytes(e.Puzzle)
		}
		if puzzles == MostPuzzles || room < 0 {
			return i
		}
		if e.HasSolution() {
			puzzles++
		}
	}
	return len(s.entries)
}

func (s sheet) whyNothing() error {
	if s.games == 1 {
		return s.entries[0].fault
	}
	var reasons []say.Message
	for i, e := range s.entries {
		reasons = append(reasons, msg.WrittenListReason(i+1, e.fault.Complaint))
	}
	return notation.Fault("", say.Lines(slices.Insert(firstOf(reasons, msg.GamesWrittenMoreLeftOut), 0, msg.WrittenListNothing())...))
}

// notesOn says how many puzzles were taken from a paste, and which were left out, odd, cut or solved by the engine.
// games counts all the games in that paste.
func notesOn(taken []entry, games int) []say.Message {
	var leftOut, oddities, shortened, solved []say.Message
	puzzles := 0
	for i, e := range taken {
		if !e.HasSolution() {
			leftOut = append(leftOut, say.Sentences(msg.GamesWrittenLeftOut(i+1), e.fault.Complaint))
			continue
		}
		if puzzles++; e.cut {
			shortened = append(shortened, say.Count(puzzles))
		}
		if e.byEngine {
			solved = append(solved, say.Count(puzzles))
		}
		if len(e.Notes) > 0 {
			oddities = append(oddities, msg.GamesWrittenNotes(puzzles, say.Sentences(e.Notes...)))
		}
	}
	read := msg.GamesWrittenRead(puzzles)
	if len(taken) < games {
		why := msg.GamesWrittenNoRoom()
		if len(taken) == mostTried || puzzles == MostPuzzles {
			why = msg.GamesWrittenAtMost(MostPuzzles)
		}
		read = say.Sentences(msg.GamesWrittenReadFirst(puzzles, len(taken), games), why)
	}
	notes := slices.Concat([]say.Message{read}, firstOf(leftOut, msg.GamesWrittenMoreLeftOut), firstOf(oddities, msg.GamesWrittenMoreOdd))
	// Only the first few reasons are shown, so running out of time gets a note of its own.
	if i := slices.IndexFunc(taken, func(e entry) bool { return e.fault == errNoTime }); i >= 0 {
		notes = append(notes, msg.WrittenListNoTime(i+1))
	}
	if solved != nil {
		notes = append(notes, msg.WrittenListSolved(msg.And(firstOf(solved, msg.SomeMore)...)))
	}
	if shortened != nil {
		notes = append(notes, msg.GamesWrittenShortened(msg.And(firstOf(shortened, msg.SomeMore)...)))
	}
	return notes
}

// firstOf keeps the first few remarks, and replaces the rest with one remark that counts them.
func firstOf(remarks []say.Message, more func(int) say.Message) []say.Message {
	if len(remarks) <= mostRemarks {
		return remarks
	}
	return append(remarks[:mostRemarks], more(len(remarks)-mostRemarks))
}

// ReadSolution reads the option fen as one written puzzle, or fetches the puzzle that it links to.
func (r *Reader) ReadSolution(ctx context.Context, from chat.Origin, args chat.Args) (puzzle.Puzzle, error) {
	s, err := withReading(ctx, r, from, asPuzzles, args.Text("fen"), func(_ context.Context, paste Paste) (sheet, error) {
		switch {
		case paste.Own:
			return sheet{}, args.Refuse("fen", msg.GamesWrittenOwnAccount())
		case paste.Games() > 1:
			return sheet{}, args.Refuse("fen", msg.GamesWrittenSeveral(paste.Games()))
		}
		return readSheet(paste.Paste), nil
	})
	if err == nil && s.hasGame() {
		err = written.ErrWholeGame
	}
	var puzzles []puzzle.Puzzle
	if err == nil {
		puzzles, _, err = r.puzzlesOf(ctx, from, s)
	}
	if err != nil {
		return puzzle.Puzzle{}, refusal.Misread(args, "fen", err)
	}
	return puzzles[0], nil
}
