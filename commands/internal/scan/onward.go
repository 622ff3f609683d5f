package scan

import (
	"context"
	"slices"
	"strconv"

	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// goOn hands the board to the command that waits for it, or else to /position.
func (c *Commands) goOn(ctx context.Context, req chat.Request, s state) (chat.Reply, error) {
	if s.then != "" {
		line, err := c.Saved.Text(ctx, req.User, s.then)
		if err != nil {
			return chat.Reply{}, err
		}
		return c.run(ctx, req, line, chat.Field{Name: "from", Value: s.FEN()})
	}
	reply, err := c.run(ctx, req, "position "+s.FEN()+" show:fen", s.facing())
	if menu := s.reachMenu(); len(menu.Choices) > 0 && len(reply.Menus)+len(slices.Concat(reply.Buttons...)) < chat.MaxControls {
		reply.Menus = append(reply.Menus, menu)
	}
	return reply, err
}

func (s state) facing() chat.Field {
	return chat.Field{Name: "flip", Value: strconv.FormatBool(s.BlackBelow)}
}

func (c *Commands) run(ctx context.Context, req chat.Request, line string, fields ...chat.Field) (chat.Reply, error) {
	call, err := c.App.ParseLine(line, fields...)
	if err != nil {
		return chat.Reply{}, err
	}
	if call.Private() {
		chat.KeepPrivate(ctx)
	}
	return call.Run(ctx, req.Origin)
}

// inReachMenu reports whether the menu offers to show where a piece can go.
func inReachMenu(role solver.Role) bool { return role == solver.Queen || role == solver.Knight }

// reachMenu offers to show where each queen and knight can go. It saves copying the FEN into /queen or /knight, which
// is hard on a phone.
func (s state) reachMenu() chat.Menu {
	menu, pieces := chat.Menu{Placeholder: msg.ScanWhereCanItGo(), Line: s.line() + " reach:"}, s.Setup().Pieces
	for _, square := range explain.FromKingDown(pieces) {
		if inReachMenu(pieces[square].Role) && len(menu.Choices) < chat.MaxChoices {
			menu.Choices = append(menu.Choices, chat.Choice{Value: coord.Name(square), Label: msg.ScanPieceOn(pieces[square], square)})
		}
	}
	return menu
}

func (c *Commands) reach(ctx context.Context, req chat.Request, s state) (chat.Reply, error) {
	square, _ := s.squareNamed(req.Text("reach"))
	role := s.Setup().Pieces[square].Role
	if !inReachMenu(role) {
		return chat.Reply{}, chat.Refuse(msg.ScanStale())
	}
	return c.run(ctx, req, options.PieceName(role)+" "+coord.Name(square), chat.Field{Name: "fen", Value: s.FEN()}, s.facing())
}
