package commands

import (
	"context"
	"errors"
	"io"
	"regexp"

	"boardsight/internal/chat"
	"boardsight/internal/game"
	"boardsight/internal/lichess"
	"boardsight/internal/notation"
	"boardsight/internal/textfile"
)

// fileName matches a name with a usual ending, unless it is a link's.
var (
	fileName = regexp.MustCompile(`(?i)^[^\n]{1,250}\.(?:pgn|txt|fen|epd)$`)
	linkLike = regexp.MustCompile(`(?i)://|lichess\.org/`)
)

// textOrFile returns what was typed, or in a terminal the file that it names.
func textOrFile(req chat.Request, option string) (string, error) {
	text := req.Text(option)
	named := fileName.MatchString(text) && !linkLike.MatchString(text)
	if req.OpenFile == nil {
		if named {
			return "", req.Refuse(option, "%s is the name of a file. Post the file, then choose Apps > **Show position** on that message.", chat.Quote(text))
		}
		return text, nil
	}
	file, err := req.OpenFile(text)
	if err != nil && !named {
		return text, nil
	}
	if err == nil {
		text, err = readChessFile(file)
	}
	if err != nil {
		return "", req.Refuse(option, "I cannot read %s: %s.", chat.Quote(req.Text(option)), chat.Quote(err.Error()))
	}
	return text, nil
}

var errFileTooLong = errors.New("it is past the limit of 4 MiB")

// readChessFile closes the file.
func readChessFile(file io.ReadCloser) (string, error) {
	defer file.Close()
	limited := &io.LimitedReader{R: file, N: game.MaxPasteBytes + 1}
	text, err := io.ReadAll(textfile.Decode(limited))
	if limited.N == 0 {
		return "", errFileTooLong
	}
	return chat.NormalizeLines(string(text)), err
}

// splitOrFetch finds the games in a text, and asks Lichess if it only links to them.
func (t *trainer) splitOrFetch(ctx context.Context, text string) (game.Paste, error) {
	paste, err := game.Split(text)
	if err != nil || paste.Link == "" {
		return paste, err
	}
	link, err := lichess.ParseLink(paste.Link)
	if err != nil {
		return paste, err
	}
	pgn, err := t.lichess.Fetch(ctx, link)
	if err != nil {
		return paste, err
	}
	fetched, err := game.Split(pgn)
	fetched.Link, fetched.Ply, fetched.FromBlack = paste.Link, link.Ply, link.FromBlack
	if err == nil && fetched.Games() == 0 {
		err = &notation.Error{Problem: "holds no game."}
	}
	return fetched, err
}

// readOneGame reads the fen option: whatever /position does, but with nothing fetched.
func readOneGame(args chat.Args) (g game.Game, ply int, err error) {
	paste, err := game.Split(args.Text("fen"))
	switch {
	case err != nil:
		return g, 0, misread(args, "fen", err)
	case paste.Link != "":
		return g, 0, args.Refuse("fen", "that link holds no position, and only points to one. Give it to `/position`, and copy the FEN from under the board.")
	case paste.Games() > 1:
		return g, 0, args.Refuse("fen", "this holds %d games or positions. Keep one, or let `/position` pick it with `game:`.", paste.Games())
	}
	g, err = paste.Game(0)
	if err != nil {
		return g, 0, misread(args, "fen", err)
	}
	return g, paste.PlyIn(g), nil
}

// complaint words a parser's error. One with no text is about the whole input.
func complaint(fault *notation.Error) string {
	if fault.Text == "" {
		return "This " + fault.Problem
	}
	return chat.Quote(fault.Text) + " " + fault.Problem
}
