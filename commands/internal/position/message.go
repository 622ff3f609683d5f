package position

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// ShowPositionCommand defines Show position, in a message's menu.
func (c *Commands) ShowPositionCommand() chat.Command {
	return chat.Command{Name: "Show position", OnMessage: true, Run: c.showPosition}
}

var errNoChess = chat.Refuse(msg.PositionInMessageNoChess())

// showPosition reads a message's picture only if its words hold no chess, since words are exact.
func (c *Commands) showPosition(ctx context.Context, req chat.Request) (chat.Reply, error) {
	reply, err := c.showWritten(ctx, req)
	at := slices.IndexFunc(req.Target.Attachments, func(a chat.Attachment) bool { return games.NamesPicture(a.Name) })
	if !errors.Is(err, errNoChess) || at < 0 {
		return reply, err
	}
	return chat.Reply{}, c.Games.WithFile(ctx, req.Origin, req.Target.Attachments[at], func(context.Context, string) error { return errNoChess })
}

// showWritten shows the chess in a message's text or in its file. It looks in the file first, since Discord turns a
// long paste into one.
func (c *Commands) showWritten(ctx context.Context, req chat.Request) (reply chat.Reply, err error) {
	texts, files := positionsFirst(namesOf(req.Target.Texts, chat.NormalizeLines)), chessFiles(req.Target)
	if len(files) == 0 {
		return c.showTexts(ctx, req, texts, nil)
	}
	var notes []say.Message
	if len(files) > 1 {
		notes = append(notes, msg.PositionInMessageFirstFileOnly(files[0].Name))
	}
	err = c.Games.WithFile(ctx, req.Origin, files[0], func(ctx context.Context, text string) (err error) {
		reply, err = c.showTexts(ctx, req, slices.Insert(texts, 0, text), notes)
		return err
	})
	return reply, err
}

// writtenFEN matches the eight ranks of a FEN that is not part of a link.
var writtenFEN = lazy.Compile(`(?i)(?:^|[^\w/=])(?:[1-8pnbrqk]{1,8}/){7}[1-8pnbrqk]`)

// positionsFirst moves the texts with a FEN to the front. Another bot's message may have
// a player's link or the name of an opening above its position.
func positionsFirst(texts []string) []string {
	var positions, others []string
	for _, text := range texts {
		if writtenFEN.MatchString(text) {
			positions = append(positions, text)
		} else {
			others = append(others, text)
		}
	}
	return append(positions, others...)
}

func chessFiles(m chat.Message) []chat.Attachment {
	return slices.DeleteFunc(slices.Clone(m.Attachments), func(a chat.Attachment) bool {
		return !slices.Contains([]string{".pgn", ".txt"}, strings.ToLower(path.Ext(a.Name)))
	})
}

// showTexts shows the first text that holds any chess. If none does, it returns errNoChess.
func (c *Commands) showTexts(ctx context.Context, req chat.Request, texts []string, notes []say.Message) (chat.Reply, error) {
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
			notes = append(notes, msg.PositionInMessageLeftOut())
		}
		reply, err := c.showPaste(ctx, req, chess, notes...)
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			err = chat.Refuse(fault.Complaint)
		}
		return reply, err
	}
	return chat.Reply{}, errNoChess
}
