package dealing

import (
	"context"

	"boardsight/commands/internal/games"
	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// NothingToSet is [Dealer.NoPuzzleOf] for a caller that has the kind's ID as a message.
func (d *Dealer) NothingToSet(ctx context.Context, req chat.Request, wanted say.Message, source games.Source, ahead int) error {
	return d.NoPuzzleOf(ctx, req, wanted.Todo(), source, ahead)
}
