package commands

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/notation"
)

func (t *trainer) showPositionCommand() chat.Command {
	return chat.Command{Name: "Show position", OnMessage: true, Run: t.showPosition}
}

func (t *trainer) showPosition(ctx context.Context, req chat.Request) (reply chat.Reply, err error) {
	if !slices.ContainsFunc(chessFiles(req.Target), func(a chat.Attachment) bool { return a.Size > ordinaryPasteBytes }) {
		return t.showMessage(ctx, req)
	}
	// Large files are fetched one at a time, or a queue of them would fill the memory.
	err = t.largeFiles.Do(ctx, req.Guild, req.User, func(ctx context.Context) (err error) {
		reply, err = t.showMessage(ctx, req)
		return err
	})
	return reply, err
}

func chessFiles(m chat.Message) []chat.Attachment {
	return slices.DeleteFunc(slices.Clone(m.Attachments), func(a chat.Attachment) bool {
		return !slices.Contains([]string{".pgn", ".txt"}, strings.ToLower(path.Ext(a.Name)))
	})
}

func (t *trainer) showMessage(ctx context.Context, req chat.Request) (chat.Reply, error) {
	texts, notes, err := textsOf(ctx, req.Target)
	if err != nil {
		return chat.Reply{}, err
	}
	for _, text := range texts {
		var more bool
		chess, err := inTurnIf(ctx, t, req.Origin, len(text) > ordinaryPasteBytes, func(context.Context) (chess string, _ error) {
			chess, more = pgn.Find(text)
			return chess, nil
		})
		if err != nil {
			return chat.Reply{}, err
		}
		if chess == "" {
			continue
		}
		if more {
			notes = append(notes, "The message has more that may be chess, which I left out. To show that, paste it into `/position`.")
		}
		reply, err := t.showPaste(ctx, req, chess, notes...)
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			err = chat.Refuse("%s", complaint(fault))
		}
		return reply, err
	}
	return chat.Reply{}, chat.Refuse("I found no chess in that message. I look for a FEN, moves such as `1. e4 e5`, a Lichess link, or a `.pgn` or `.txt` file.")
}

// textsOf puts a file first, since Discord turns a long paste into one.
func textsOf(ctx context.Context, m chat.Message) (texts, notes []string, err error) {
	for _, text := range m.Texts {
		texts = append(texts, chat.NormalizeLines(text))
	}
	files := chessFiles(m)
	if len(files) == 0 {
		return texts, nil, nil
	}
	if len(files) > 1 {
		notes = append(notes, "I read only the first file, "+chat.Quote(files[0].Name)+".")
	}
	text, err := download(ctx, files[0])
	return slices.Insert(texts, 0, text), notes, err
}

func download(ctx context.Context, a chat.Attachment) (text string, err error) {
	tooLong := chat.Refuse("%s is past the limit of 4 MiB. Save fewer games in it.", chat.Quote(a.Name))
	if a.Size > pgn.MaxPasteBytes {
		return "", tooLong
	}
	file, err := a.Open(ctx)
	if err == nil {
		text, err = readChessFile(file)
	}
	switch {
	case errors.Is(err, errFileTooLong):
		return "", tooLong
	case err != nil:
		return "", &chat.Error{Cause: chat.Unavailable, Err: err, Message: "I could not fetch " + chat.Quote(a.Name) + " from Discord. Please try again."}
	}
	return text, nil
}
