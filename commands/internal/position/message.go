package position

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/notation"
)

// ShowPositionCommand defines Show position, in a message's menu.
func (c *Commands) ShowPositionCommand() chat.Command {
	return chat.Command{Name: "Show position", OnMessage: true, Run: c.showPosition}
}

func (c *Commands) showPosition(ctx context.Context, req chat.Request) (reply chat.Reply, err error) {
	if !slices.ContainsFunc(chessFiles(req.Target), func(a chat.Attachment) bool { return a.Size > heavy.OrdinaryBytes }) {
		return c.showMessage(ctx, req)
	}
	// Large files are fetched one at a time, or a queue of them would fill the memory.
	err = c.LargeFiles.Do(ctx, req.Guild, req.User, func(ctx context.Context) (err error) {
		reply, err = c.showMessage(ctx, req)
		return err
	})
	return reply, err
}

func chessFiles(m chat.Message) []chat.Attachment {
	return slices.DeleteFunc(slices.Clone(m.Attachments), func(a chat.Attachment) bool {
		return !slices.Contains([]string{".pgn", ".txt"}, strings.ToLower(path.Ext(a.Name)))
	})
}

func (c *Commands) showMessage(ctx context.Context, req chat.Request) (chat.Reply, error) {
	texts, notes, err := textsOf(ctx, req.Target)
	if err != nil {
		return chat.Reply{}, err
	}
	for _, text := range texts {
		var more bool
		chess, err := heavy.DoIf(ctx, c.Heavy, req.Origin, len(text) > heavy.OrdinaryBytes, func(context.Context) (chess string, _ error) {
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
		reply, err := c.showPaste(ctx, req, chess, notes...)
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			err = chat.Refuse("%s", refusal.Complaint(fault))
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
	text, err := files[0].Text(ctx)
	return slices.Insert(texts, 0, text), notes, err
}
