package practice

import (
	"context"
	"math/rand/v2"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
)

// dealFromSource poses a puzzle from the games that were given, of one of the kinds that are wanted.
func (c *Commands) dealFromSource(ctx context.Context, req chat.Request, rng *rand.Rand, wanted []deal.Spec) (chat.Reply, error) {
	source, err := c.Games.ReadSource(ctx, req, wanted[0].Kind == kinds.Tactics)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case source.Puzzles != nil:
		return c.startWritten(ctx, req, source, wanted[0])
	case wanted[0].Kind == kinds.Tactics:
		return c.dealSlip(ctx, req, source, wanted[0])
	}
	return heavy.DoIf(ctx, c.Heavy, req.Origin, source.Plies > heavy.OrdinaryPlies, func(ctx context.Context) (chat.Reply, error) {
		for _, spec := range wanted {
			seen, err := c.Store.Seen(ctx, req.User, spec.Kind.ID, dealing.NoRepeatWithin)
			if err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			}
			if p, ok, err := deal.FromGames(ctx, rng, spec, source.Games, seen); err != nil {
				return chat.Reply{}, err
			} else if ok {
				return c.assignFrom(ctx, req, source, p)
			}
		}
		return chat.Reply{}, c.Dealer.NoPuzzleOf(ctx, req, req.Text("kind"), source, wanted[0].Ahead)
	})
}

func (c *Commands) assignFrom(ctx context.Context, req chat.Request, source games.Source, p puzzle.Puzzle) (chat.Reply, error) {
	a := newDrill(req, c.nextLine(ctx, req, source))
	a.Puzzle, a.FromAccount = p, source.FromAccount
	if source.Note.IsZero() {
		return c.assign(ctx, req, a, say.Message{})
	}
	reply, err := c.assign(ctx, req, a, say.Layout(func(l say.Language) string { return markup.PlainText(source.Note.In(l)) }))
	reply.Prompt = say.Message{} // The note needs its room.
	return reply, err
}

// dealSlip poses the first of the games' mistakes that the member has not seen, or else one seen long ago.
func (c *Commands) dealSlip(ctx context.Context, req chat.Request, source games.Source, spec deal.Spec) (chat.Reply, error) {
	seen, err := c.Store.Seen(ctx, req.User, spec.Kind.ID, dealing.NoRepeatWithin)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	for ; ; seen = seen[:len(seen)/2] {
		switch puzzles, err := c.Dealer.Slips(ctx, req.Origin, source, spec, seen, 1); {
		case err != nil:
			return chat.Reply{}, err
		case puzzles != nil:
			return c.assignFrom(ctx, req, source, puzzles[0])
		case len(seen) == 0:
			return chat.Reply{}, c.Dealer.NoPuzzleOf(ctx, req, spec.Kind.ID, source, spec.Ahead)
		}
	}
}

// nextLine returns the line that deals again from the same games. It holds only their moves.
// An account's games are not kept, but fetched again.
func (c *Commands) nextLine(ctx context.Context, req chat.Request, source games.Source) string {
	if source.FromAccount {
		return req.Without("from").Line() + " from:own"
	}
	line, _ := c.Saved.ButtonStart(ctx, req, req.Without("from").Line()+" from:"+source.Text, 0)
	return line
}
