// Package scan holds /scan, and the screens on which a member checks and mends a board that was read from a picture.
package scan

import (
	"context"
	"errors"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/saved"
	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
)

// Commands holds what /scan and its buttons need.
type Commands struct {
	App   *chat.App
	Games *games.Reader
	Saved *saved.Lines
}

// ScanCommand defines /scan.
func (c *Commands) ScanCommand() chat.Command {
	return chat.Command{
		Name: "scan", Summary: msg.ScanSummary(), Details: msg.ScanDetails(), Private: true,
		Options: []chat.Option{{Name: "picture", Syntax: chat.Upload, Required: true, Description: msg.ScanOptionPicture()}},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			file, err := req.Attachment("picture")
			if err != nil {
				return chat.Reply{}, err
			}
			return chat.Reply{}, c.Games.WithFile(ctx, req.Origin, file, func(context.Context, string) error {
				return chat.Refuse(msg.ScanRefusalNoPicture(file.Name))
			})
		},
	}
}

// Checking wraps a command, so that a picture among its files leads to the board as it was read. If
// the command has the option from, it goes on with that board once the member has said yes.
func (c *Commands) Checking(command chat.Command) chat.Command {
	run := command.Run
	command.Run = func(ctx context.Context, req chat.Request) (chat.Reply, error) {
		reply, err := run(ctx, req)
		scanned, ok := errors.AsType[*games.Scanned](err)
		if !ok {
			return reply, err
		}
		s := state{Reading: scanned.Reading}
		if command.Option("from") != nil {
			if s.then, err = c.Saved.Save(ctx, "", req.Without("from").Line()); err != nil {
				return chat.Reply{}, err
			}
		}
		if reply = s.check(); command.Private || req.Discord == nil || chat.KeepPrivate(ctx) {
			return reply, nil
		}
		return chat.Reply{Body: msg.ScanInPrivate(), Aside: &reply}, nil
	}
	return command
}
