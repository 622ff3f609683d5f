package play

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
)

func (p *Player) tapCommand() chat.Command {
	return chat.Command{
		Name: "tap", Summary: msg.PlayTapSummary(), ButtonOnly: true, Private: true,
		Options: append([]chat.Option{PuzzleOption(), {Name: "undo", Syntax: chat.Flag}}, draftOptions()...),
		Run:     p.tap,
	}
}

// tap shows the puzzle with a longer or a shorter draft. The draft is not stored, since the buttons carry it.
func (p *Player) tap(ctx context.Context, req chat.Request) (chat.Reply, error) {
	turn, err := p.beginTurn(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	if turn.isStale(req.Args) {
		return turn.catchUp(ctx)
	}
	screen, err := readPrompt(req.Args, turn)
	if err != nil {
		return chat.Reply{}, err
	}
	// An Undo button that an earlier release posted carries the draft from before the undo.
	if req.Flag("undo") {
		screen.draft = screen.draft.Undone()
	}
	if screen.hint > 0 {
		return p.keepHint(ctx, turn, screen)
	}
	return screen.pose(), nil
}
