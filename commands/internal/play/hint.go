package play

import (
	"context"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// mostHints is the most that any puzzle has.
const mostHints = 3

func (p *Player) hintCommand() chat.Command {
	return chat.Command{
		Name: "hint", Summary: msg.PlayHintSummary(), ButtonOnly: true, Private: true,
		Options: append([]chat.Option{
			PuzzleOption(), {Name: "after", Syntax: chat.Integer, Max: mostHints - 1, Description: msg.PlayAfterOption()},
		}, draftOptions()...),
		Run: p.hint,
	}
}

func (p *Player) hint(ctx context.Context, req chat.Request) (chat.Reply, error) {
	turn, err := p.beginHelp(ctx, req)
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
	hints, err := think(ctx, p, turn, turn.Hints)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := p.Store.Apply(ctx, store.Action{Assignment: turn.Assignment, User: req.User, At: turn.Now}, progress.AfterHint)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	screen.hint = req.Int("after") + 1
	return screen.withHint(hints, change.Result), nil
}

// keepHint shows a screen with its hint again. A button alone proves nothing, so the member's record must say that they asked for one.
func (p *Player) keepHint(ctx context.Context, turn Turn, screen prompt) (chat.Reply, error) {
	result, err := p.Store.Result(ctx, turn.From.User, turn.ID)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if !result.Hinted && !result.Solved || !turn.Mode.NoHelp.IsZero() {
		screen.hint = 0
		return screen.pose(), nil
	}
	hints, err := think(ctx, p, turn, turn.Hints)
	if err != nil {
		return chat.Reply{}, err
	}
	return screen.withHint(hints, result), nil
}

// withHint shows the task, one of the hints and the keys.
func (p prompt) withHint(hints []explain.Card, result progress.Result) chat.Reply {
	p.hint = min(p.hint, len(hints))
	card, hint := p.Reminder(), hints[p.hint-1]
	card.Title, card.Lines = msg.PlayHint(), append(card.Lines, hint.Lines...)
	if !p.Blindfold || result.Begun() {
		card.Diagram = hint.Diagram
	}
	var more say.Message
	if p.hint < len(hints) {
		more = msg.PlayMore()
	}
	reply := p.withKeys(card, p.helpButtons(more))
	reply.Prompt = say.Message{}
	return reply
}
