package dealing

import (
	"context"
	"errors"
	"math/rand/v2"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
)

// adviceSteps limits the work of looking for each other kind to suggest. A suggestion is not worth a long wait.
const adviceSteps = 1_000_000

// NothingToSet returns the refusal for games that hold no puzzle of the wanted kind. It suggests the kinds that they do hold.
func (d *Dealer) NothingToSet(ctx context.Context, req chat.Request, wanted say.Message, source games.Source, ahead int) error {
	var held []string
	searchedAll := true
	err := d.Heavy.Try(ctx, req.Guild, req.User, func(ctx context.Context) error {
		rng := rand.New(rand.NewPCG(1, 1)) // it only matters whether there is a puzzle
		for _, kind := range kinds.All() {
			if kind.From == nil || kind.ID == wanted.Todo() {
				continue
			}
			switch _, found, err := deal.FromGames(heavy.Within(ctx, adviceSteps), rng, deal.Spec{Kind: kind, Ahead: ahead}, source.Games, nil); {
			case errors.Is(err, heavy.ErrOverBudget):
				searchedAll = false
			case err != nil:
				return err
			case found:
				held = append(held, kind.ID)
			}
		}
		return nil
	})
	switch option := options.SourceName(req.Args); {
	case err != nil:
		return err
	case len(held) > 0:
		return req.RefuseTodo(option, "I found no `%s` puzzle to set in %s. Try %s.", wanted.Todo(), source, options.CodeNames(held))
	case searchedAll:
		return req.RefuseTodo(option, "there is no puzzle of any kind in %s.", source)
	default:
		return req.RefuseTodo(option, "I found no `%s` puzzle to set in %s.", wanted.Todo(), source)
	}
}
