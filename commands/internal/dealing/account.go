package dealing

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// FromAccount deals a puzzle that a member has not seen from their own games, or else says why there is none.
func (d *Dealer) FromAccount(ctx context.Context, from chat.Origin, rng *rand.Rand, at Place) (p puzzle.Puzzle, whyNone say.Message, err error) {
	source, err := d.Games.ReadAccount(ctx, from)
	switch {
	case errors.Is(err, games.ErrNoAccount):
		return p, msg.DealingNoAccount(), nil
	case ctx.Err() != nil:
		return p, say.Message{}, ctx.Err()
	case err != nil:
		// A site that is down must not make the homework late.
		return p, msg.DealingNoGames(), nil
	}
	for _, spec := range at.specs(rng) {
		seen, err := d.Store.Seen(ctx, from.User, spec.Kind.ID, NoRepeatWithin)
		if err != nil {
			return p, say.Message{}, refusal.CannotSave(err)
		}
		if found, err := d.unseen(ctx, from, rng, source, spec, append(seen, at.Seen...)); errors.Is(err, heavy.ErrOverBudget) {
			break
		} else if err != nil {
			return p, say.Message{}, err
		} else if found != nil {
			return found[0], say.Message{}, nil
		}
	}
	return p, msg.DealingNothingNew(), nil
}

// unseen returns a list of one puzzle that has not been seen, or nil if the games hold none.
func (d *Dealer) unseen(ctx context.Context, from chat.Origin, rng *rand.Rand, source games.Source, spec deal.Spec, seen []string) ([]puzzle.Puzzle, error) {
	if spec.Kind == kinds.Tactics {
		return d.Slips(ctx, from, source, spec, seen, 1)
	}
	return heavy.DoIf(ctx, d.Heavy, from, source.Plies > heavy.OrdinaryPlies, func(ctx context.Context) ([]puzzle.Puzzle, error) {
		p, ok, err := deal.FromGames(ctx, rng, spec, source.Games, seen)
		if !ok || slices.Contains(seen, p.Fingerprint()) {
			return nil, err
		}
		return []puzzle.Puzzle{p}, nil
	})
}
