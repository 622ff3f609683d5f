package play

import (
	"context"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// CoachNotice tells a member that a server's coaches see their answers, until they have given one there.
func (p *Player) CoachNotice(ctx context.Context, from chat.Origin) (say.Message, error) {
	if !from.InDiscordServer() {
		return say.Message{}, nil
	}
	if known, err := p.Store.HasAnswered(ctx, from.Guild, from.User); known || err != nil {
		return say.Message{}, refusal.CannotSave(err)
	}
	return msg.StakesCoachesSee(), nil
}
