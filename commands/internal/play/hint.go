package play

import (
	"context"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

func (p *Player) hintCommand() chat.Command {
	return chat.Command{
		Name: "hint", Summary: msg.PlayHintSummary(), ButtonOnly: true, Private: true,
		Options: append([]chat.Option{
			PuzzleOption(), {Name: "after", Syntax: chat.Integer, Max: 2, Description: msg.PlayAfterOption()},
		}, draftOptions()...),
		Run: p.hint,
	}
}

func (p *Player) hint(ctx context.Context, req chat.Request) (chat.Reply, error) {
	draft, err := readDraft(req.Args)
	if err != nil {
		return chat.Reply{}, err
	}
	turn, err := p.beginHelp(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	if turn.isStale(req.Args) {
		return turn.catchUp(ctx)
	}
	a := turn.Assignment
	hints, err := think(ctx, p, turn, a.Hints)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := p.Store.Apply(ctx, store.Action{Assignment: a, User: req.User, At: turn.Now}, progress.AfterHint)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	shown := min(req.Int("after")+1, len(hints))
	card := hints[shown-1]
	card.Title = msg.PlayHint()
	if a.Blindfold && !change.Result.Begun() {
		card.Diagram = nil
	}
	// A diagram holds only one route, so the draft is left out if the hint draws its own.
	if card.Diagram != nil && card.Diagram.Route == nil {
		a.Sketch(draft, card.Diagram)
	}
	return prompt{Assignment: a, mode: turn.Mode, draft: draft, hints: shown, lastHint: shown == len(hints), hadAGo: true}.reply(card), nil
}
