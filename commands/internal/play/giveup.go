package play

import (
	"context"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

func (p *Player) giveUpCommand() chat.Command {
	return chat.Command{
		Name: "giveup", Summary: msg.PlayGiveUpSummary(), ButtonOnly: true, Private: true,
		Options: append([]chat.Option{PuzzleOption()}, draftOptions()...),
		Run:     p.giveUp,
	}
}

// giveUp shows the solution at once if that costs nothing, and otherwise asks first.
func (p *Player) giveUp(ctx context.Context, req chat.Request) (chat.Reply, error) {
	turn, err := p.beginHelp(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	cost, err := p.forfeit(ctx, turn)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if cost.IsZero() {
		return p.showSolution(ctx, turn, 0)
	}
	screen := prompt{Assignment: turn.Assignment, mode: turn.Mode}
	if !turn.isStale(req.Args) {
		if screen, err = readPrompt(req.Args, turn); err != nil {
			return chat.Reply{}, err
		}
	}
	title, no, yes := msg.PlayAskSolution(), msg.PlayKeepTrying(), msg.PlayYesSolution()
	if !turn.Kind.Flow.HasSolution() {
		title, no, yes = msg.PlayAskResign(), msg.PlayKeepPlaying(), msg.PlayYesResign()
	}
	return chat.Reply{Title: title, Body: cost, Buttons: [][]chat.Button{{
		{Label: no, Line: screen.withDraft(screen.line("tap")), Style: chat.Primary},
		{Label: yes, Line: "solution " + turn.ID},
	}}}, nil
}

// forfeit says what giving up would cost the member. The message is empty if it costs nothing.
func (p *Player) forfeit(ctx context.Context, turn Turn) (say.Message, error) {
	if turn.Mode.Forfeit == nil {
		return say.Message{}, nil
	}
	result, err := p.Store.Result(ctx, turn.From.User, turn.ID)
	if err != nil || result.Over() {
		return say.Message{}, err
	}
	return turn.Mode.Forfeit(ctx, turn, result)
}
