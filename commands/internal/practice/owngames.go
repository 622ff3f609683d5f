package practice

import (
	"context"
	"math/rand/v2"

	"boardsight/commands/internal/deal"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/drill"
)

// dealOwn poses a puzzle from the games in the option from, of one of the kinds
// that are wanted. The line for the next one holds the games' moves and nothing
// else of them.
func (c *Commands) dealOwn(ctx context.Context, req chat.Request, rng *rand.Rand, wanted []drill.Spec) (chat.Reply, error) {
	list, footer, err := c.Games.ReadOwn(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return heavy.DoIf(ctx, c.Heavy, req.Origin, list.Plies > heavy.OrdinaryPlies, func(ctx context.Context) (chat.Reply, error) {
		return c.dealFromGames(ctx, req, rng, wanted, list, footer)
	})
}

func (c *Commands) dealFromGames(ctx context.Context, req chat.Request, rng *rand.Rand, wanted []drill.Spec, list games.List, footer string) (chat.Reply, error) {
	for _, spec := range wanted {
		seen, err := c.Store.Seen(ctx, req.User, spec.Kind.ID, deal.NoRepeatWithin)
		if err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		}
		if p, ok := drill.DealFrom(rng, spec, list.Games, seen); ok {
			nextLine, _ := c.Saved.ButtonStart(ctx, req, req.Without("from").Line()+" from:"+list.Text, 0)
			a := newDrill(req, nextLine)
			a.Puzzle = p
			return c.assign(ctx, req, a, footer)
		}
	}
	return chat.Reply{}, deal.NothingToSet(req, req.Text("kind"), list, wanted[0].Ahead)
}
