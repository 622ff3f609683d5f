// Package games turns what a member gave, be it text, a file or a link, into games.
package games

import (
	"context"
	"io"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/written"
	"boardsight/internal/effort"
	"boardsight/internal/fair"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/site"
	"boardsight/internal/store"
)

// A Reader reads games from text, files and links. Large texts wait for a turn at heavy work.
type Reader struct {
	Store *store.Store
	Sites *site.Client
	Heavy *fair.Queue
	// Reviewer finds the solutions that a file of puzzles lacks.
	Reviewer *Reviewer
}

// A text is taken for a file's name if it matches fileName and does not match linkLike.
var (
	fileName = lazy.Compile(`(?i)^.+\.(?:pgn|txt|fen|epd|csv|tsv)$`)
	linkLike = lazy.Compile(`(?i)://|lichess\.org/|chess\.com/`)
)

// TypedOrFile returns what was typed, or in a terminal the text of the file that it names. If that is a picture, the error is a [*Scanned].
func (r *Reader) TypedOrFile(ctx context.Context, req chat.Request, option string) (string, error) {
	text := req.Text(option)
	const longestName = 255
	named := len(text) <= longestName && (fileName.MatchString(text) || NamesPicture(text)) && !linkLike.MatchString(text)
	if req.Discord == nil && req.Attached != nil {
		if file, found := req.Attached(text); found {
			// Any text that can be opened is a file. It is opened only once, since it may be a pipe.
			content, err := file.Open(ctx)
			if err == nil {
				defer content.Close()
			}
			if err == nil || named {
				file.Open = func(context.Context) (io.ReadCloser, error) { return io.NopCloser(content), err }
				return r.textOf(ctx, req.Origin, file)
			}
		}
	}
	switch {
	case !named:
		return text, nil
	case req.Declares("file"):
		return "", req.Refuse(option, msg.GamesAttachFile(text))
	}
	return "", req.Refuse(option, msg.GamesPostFile(text))
}

// WithPaste finds the games in a text, or asks a site if it only links to them, and
// hands them to use. It holds no turn at heavy work while it waits for the site.
func WithPaste[T any](ctx context.Context, r *Reader, from chat.Origin, text string, use func(context.Context, Paste) (T, error)) (T, error) {
	return withReading(ctx, r, from, asGames, text, use)
}

// A reading is one way to read a text.
type reading struct {
	// split cuts the text into games.
	split func(string) (pgn.Paste, error)
	// solutions is set if a site is asked for a puzzle's solution, or for a study's comments and variations.
	solutions bool
}

var (
	asGames   = reading{split: pgn.Split}
	asStudy   = reading{split: pgn.Split, solutions: true}
	asPuzzles = reading{split: written.Split, solutions: true}
)

func withReading[T any](
	ctx context.Context, r *Reader, from chat.Origin, how reading, text string, use func(context.Context, Paste) (T, error),
) (result T, err error) {
	// Cutting a long text into games fills a turn, so others may go before the games are read.
	useAfterPause := func(ctx context.Context, text string, paste Paste) (none T, err error) {
		const bytesPerStep = 8
		if err := effort.Spend(ctx, len(text)/bytesPerStep); err != nil {
			return none, err
		}
		return use(ctx, paste)
	}
	var linking pgn.Paste
	result, err = inTurn(ctx, r, from, text, func(ctx context.Context) (none T, err error) {
		linking, err = how.split(text)
		linking.TypedIn = from.TypedIn
		if err != nil || linking.Link != "" {
			return none, err
		}
		return useAfterPause(ctx, text, Paste{Paste: linking})
	})
	if err != nil || linking.Link == "" {
		return result, err
	}
	link, err := site.ParseLink(linking.Link)
	if err != nil {
		return result, err
	}
	own, err := r.claim(ctx, from.User, link)
	if err != nil {
		return result, err
	}
	if how.solutions {
		link = link.WithSolutions()
	}
	exported, err := r.Sites.Fetch(ctx, link, from.Guild, from.User)
	if err != nil {
		return result, err
	}
	return inTurn(ctx, r, from, exported, func(ctx context.Context) (none T, err error) {
		fetched, err := pgn.Split(exported)
		fetched.Link, fetched.Ply, fetched.FromBlack = linking.Link, link.Ply, link.FromBlack
		if err == nil && fetched.Games() == 0 {
			err = notation.Fault("", msg.GamesNoGame())
		}
		if err != nil {
			return none, err
		}
		return useAfterPause(ctx, exported, Paste{fetched, own})
	})
}

// The games of a text that is longer than this may take tens of megabytes once they are read.
const hugeBytes = 256 << 10

// inTurn runs the work of reading a text. A long text waits for a turn at heavy work, and a huge one waits for memory
// too.
func inTurn[T any](ctx context.Context, r *Reader, from chat.Origin, text string, read func(context.Context) (T, error)) (T, error) {
	if len(text) > hugeBytes {
		return heavy.With(ctx, r.Heavy, from, heavy.Memory, read)
	}
	return heavy.DoIf(ctx, r.Heavy, from, len(text) > heavy.OrdinaryBytes, read)
}

// ReadOne reads the option fen. It accepts what /position does, but fetches nothing. It also returns the half-move to
// show.
func ReadOne(args chat.Args, typedIn say.Language) (g pgn.Game, ply int, err error) {
	paste, err := pgn.Split(args.Text("fen"))
	switch {
	case err != nil:
		return g, 0, refusal.Misread(args, "fen", err)
	case paste.Link != "":
		return g, 0, args.Refuse("fen", msg.GamesOnlyALink())
	case paste.Games() > 1:
		return g, 0, args.Refuse("fen", msg.GamesSeveralPositions(paste.Games()))
	}
	paste.TypedIn = typedIn
	g, err = paste.Game(0)
	if err != nil {
		return g, 0, refusal.Misread(args, "fen", err)
	}
	return g, paste.PlyIn(g), nil
}
