package games

import (
	"context"
	"fmt"
	"strings"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/explain"
)

// Each half-move is replayed and stored, so a file of very long games gets fewer places.
const mostGames, mostPlies = 25, 5000

// A Source is the games that puzzles are to be dealt from.
type Source struct {
	pgn.Selection
	// FromAccount is set if they are the member's own, from their remembered account.
	FromAccount bool
	// Note says what was left out or odd, and may be empty.
	Note string
}

func (s Source) String() string {
	return "the " + explain.Counted(len(s.Games), "game") + " that I read"
}

// WantsOwn reports whether the option from names the member's remembered account.
func WantsOwn(args chat.Args) bool { return strings.EqualFold(args.Text("from"), "own") }

// ReadSource reads the option from or file. It leaves out the games that cannot be read,
// unless that is all of them.
func (r *Reader) ReadSource(ctx context.Context, req chat.Request) (source Source, err error) {
	read := func(text string) (err error) {
		source, err = WithPaste(ctx, r, req.Origin, text, func(_ context.Context, paste pgn.Paste) (Source, error) {
			return sourceOf(req.Args, paste)
		})
		source.FromAccount = WantsOwn(req.Args)
		return refusal.Misread(req.Args, options.SourceName(req.Args), err)
	}
	if req.Has("file") {
		err = r.readUpload(ctx, req, read)
		return source, err
	}
	text, err := r.sourceText(ctx, req)
	if err == nil {
		err = read(text)
	}
	return source, err
}

func (r *Reader) sourceText(ctx context.Context, req chat.Request) (string, error) {
	if !WantsOwn(req.Args) {
		return TextOrFile(req, "from")
	}
	account, err := r.Account(ctx, req.User)
	return account.Link(), err
}

func (r *Reader) readUpload(ctx context.Context, req chat.Request, read func(text string) error) error {
	if req.Has("from") {
		return req.Refuse("file", "this stands for `from`, so give only one of the two.")
	}
	file, err := req.Attachment("file")
	if err != nil {
		return err
	}
	return r.WithFile(ctx, req.Origin, file, func(_ context.Context, text string) error { return read(text) })
}

// WithFile fetches a file for use. Large ones take turns, or a queue of them would fill the memory.
func (r *Reader) WithFile(ctx context.Context, from chat.Origin, file chat.Attachment, use func(context.Context, string) error) error {
	job := func(ctx context.Context) error {
		text, err := file.Text(ctx)
		if err != nil {
			return err
		}
		return use(ctx, text)
	}
	if file.Size <= heavy.OrdinaryBytes {
		return job(ctx)
	}
	return r.largeFiles.Do(ctx, from.Guild, from.User, job)
}

func sourceOf(args chat.Args, paste pgn.Paste) (Source, error) {
	read := paste.Select(mostGames, mostPlies)
	if len(read.Games) == 0 {
		_, err := Pick(args, paste, 1)
		return Source{}, err
	}
	notes := append(oddities(read), LeftOut(read)...)
	if tried := len(read.Games) + len(read.Unreadable); tried < paste.Games() {
		notes = append(notes, fmt.Sprintf("I read the first %d of your %s.", tried, explain.Counted(paste.Games(), "game")))
	}
	return Source{Selection: read, Note: strings.Join(notes, "\n")}, nil
}
