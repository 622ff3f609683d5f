package games

import (
	"context"
	"strings"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// mostGames and mostPlies limit what is taken from a source. Each half-move is replayed and stored, so fewer games are
// taken if they are very long.
const mostGames, mostPlies = 25, 5000

// A Source is the games that puzzles are to be dealt from.
type Source struct {
	pgn.Selection
	// Puzzles holds the games that were written as puzzles. It is nil if there are none, or if they were not asked
	// for.
	Puzzles []puzzle.Puzzle
	// sides holds, for each game, the side of the player whose games they are. An entry is nil if that is unknown.
	sides []*solver.Color
	// FromAccount is set if the games are from the member's remembered account.
	FromAccount bool
	// Unstored is set if nothing about the games may be stored, not even a review.
	Unstored bool
	// Note says what was left out or odd, and may be empty.
	Note say.Message
}

// Subject returns one of the games, counting from 0.
func (s Source) Subject(n int) Subject {
	return Subject{Game: s.Games[n], Side: s.sides[n], Own: s.FromAccount, Unstored: s.Unstored}
}

// Name returns the words for the source in a sentence, such as "the 3 games that I read".
func (s Source) Name() say.Message {
	if s.Puzzles != nil {
		return msg.GamesThePuzzlesRead(len(s.Puzzles))
	}
	return msg.GamesTheGamesRead(len(s.Games))
}

// WantsOwn reports whether the option from names the member's remembered account.
func WantsOwn(args chat.Args) bool { return strings.EqualFold(args.Text("from"), "own") }

// ReadSource reads the option from or file, for tactics or for other kinds. It leaves out the
// games that cannot be read, unless that is all of them.
func (r *Reader) ReadSource(ctx context.Context, req chat.Request, forTactics bool) (source Source, err error) {
	how := asGames
	if forTactics {
		how = asPuzzles
	}
	var puzzles sheet
	read := func(ctx context.Context, text string) (err error) {
		source, err = withReading(ctx, r, req.Origin, how, text, func(_ context.Context, paste Paste) (Source, error) {
			// A player's own games are never puzzles, whatever position they began in.
			if forTactics && !OfOnePlayer(paste.Paste) {
				puzzles = readSheet(paste.Paste)
			}
			source := sourceOf(paste)
			if len(source.Games) > 0 || puzzles.entries != nil && !puzzles.hasGame() {
				return source, nil
			}
			_, err := Pick(req.Args, paste.Paste, 1)
			return source, err
		})
		return refusal.Misread(req.Args, options.SourceName(req.Args), err)
	}
	err = r.readGiven(ctx, req, read)
	// The account may have been deleted since its link was looked up.
	source.FromAccount = source.FromAccount || WantsOwn(req.Args)
	if err != nil || puzzles.entries == nil {
		return source, err
	}
	// The engine is asked only after the file has been read, so that it does not hold up other large files.
	dealt, notes, err := r.puzzlesOf(ctx, req.Origin, puzzles)
	if dealt != nil {
		source.Puzzles, source.Note = dealt, say.Lines(notes...)
	}
	return source, refusal.Misread(req.Args, options.SourceName(req.Args), err)
}

// ReadAccount is [Reader.ReadSource] for a member's remembered account.
func (r *Reader) ReadAccount(ctx context.Context, from chat.Origin) (Source, error) {
	account, err := r.Account(ctx, from.User)
	if err != nil {
		return Source{}, err
	}
	return withReading(ctx, r, from, asGames, account.Link(), func(_ context.Context, paste Paste) (Source, error) {
		source := sourceOf(paste)
		source.FromAccount = true
		return source, nil
	})
}

// WithSource is [WithPaste] for the option from or file. A link to a study gets its comments and variations too.
func WithSource[T any](ctx context.Context, r *Reader, req chat.Request, use func(context.Context, Paste) (T, error)) (result T, err error) {
	err = r.readGiven(ctx, req, func(ctx context.Context, text string) (err error) {
		result, err = withReading(ctx, r, req.Origin, asStudy, text, use)
		return refusal.Misread(req.Args, options.SourceName(req.Args), err)
	})
	return result, err
}

func (r *Reader) readGiven(ctx context.Context, req chat.Request, read func(ctx context.Context, text string) error) error {
	if req.Has("file") {
		return r.readUpload(ctx, req, read)
	}
	text, err := r.sourceText(ctx, req)
	if err != nil {
		return err
	}
	return read(ctx, text)
}

func (r *Reader) sourceText(ctx context.Context, req chat.Request) (string, error) {
	if !WantsOwn(req.Args) {
		return r.TypedOrFile(ctx, req, "from")
	}
	account, err := r.Account(ctx, req.User)
	return account.Link(), err
}

func (r *Reader) readUpload(ctx context.Context, req chat.Request, read func(ctx context.Context, text string) error) error {
	if req.Has("from") {
		return req.Refuse("file", msg.GamesFileAndFrom())
	}
	file, err := req.Attachment("file")
	if err != nil {
		return err
	}
	return r.WithFile(ctx, req.Origin, file, read)
}

func sourceOf(given Paste) Source {
	paste := given.Paste
	read := paste.Select(mostGames, mostPlies)
	notes := append(oddities(read), LeftOut(read)...)
	if tried := len(read.Games) + len(read.Unreadable); tried < paste.Games() {
		notes = append(notes, msg.GamesReadFirstGames(tried, paste.Games()))
	}
	source := Source{Selection: read, sides: make([]*solver.Color, len(read.Games)), FromAccount: given.Own}
	for i, g := range read.Pasted {
		if OfOnePlayer(paste) {
			source.sides[i] = new(sideFacing(paste, g))
		}
	}
	source.Note = say.Lines(notes...)
	return source
}

func sideFacing(paste pgn.Paste, g pgn.Game) solver.Color {
	if paste.FacesBlack(g) {
		return solver.Black
	}
	return solver.White
}
