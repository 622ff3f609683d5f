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

// dealFromSource poses a puzzle from the games that were given, of one of the kinds that are wanted.
func (c *Commands) dealFromSource(ctx context.Context, req chat.Request, rng *rand.Rand, wanted []drill.Spec) (chat.Reply, error) {
	source, err := c.Games.ReadSource(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return heavy.DoIf(ctx, c.Heavy, req.Origin, source.Plies > heavy.OrdinaryPlies, func(ctx context.Context) (chat.Reply, error) {
		for _, spec := range wanted {
			seen, err := c.Store.Seen(ctx, req.User, spec.Kind.ID, deal.NoRepeatWithin)
			if err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			}
			if p, ok := drill.DealFrom(rng, spec, source.Games, seen); ok {
				a := newDrill(req, c.nextLine(ctx, req, source))
				a.Puzzle, a.FromAccount = p, source.FromAccount
				return c.assign(ctx, req, a, chat.PlainText(source.Note))
			}
		}
		return chat.Reply{}, deal.NothingToSet(req, req.Text("kind"), source, wanted[0].Ahead)
	})
}

// nextLine holds the games' moves and nothing else of them. An account's are fetched again instead.
func (c *Commands) nextLine(ctx context.Context, req chat.Request, source games.Source) string {
	if source.FromAccount {
		return req.Line()
	}
	line, _ := c.Saved.ButtonStart(ctx, req, req.Without("from").Line()+" from:"+source.Text, 0)
	return line
}
