package commands

import (
	"context"
	"math/rand/v2"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
)

// dealOwn takes a puzzle from the games in the option from, of one of the kinds
// that are wanted. It returns the line for the next one too, which holds the
// games' moves and nothing else of them.
func (t *trainer) dealOwn(ctx context.Context, req chat.Request, rng *rand.Rand, wanted []drill.Spec) (p drill.Puzzle, nextLine string, err error) {
	games, err := t.readOwnGames(ctx, req)
	if err != nil {
		return p, "", err
	}
	for _, spec := range wanted {
		seen, err := t.store.Seen(ctx, req.User, spec.Kind.ID, noRepeatWithin)
		if err != nil {
			return p, "", cannotSave(err)
		}
		if p, ok := drill.DealFrom(rng, spec, games.games, seen); ok {
			nextLine, _ = t.buttonStart(ctx, req, req.Without("from").Line()+" from:"+strings.Join(games.pgn, " * "), 0)
			return p, nextLine, nil
		}
	}
	var held []string
	for _, kind := range drill.Kinds() {
		if _, ok := drill.DealFrom(rng, drill.Spec{Kind: kind, Ahead: wanted[0].Ahead}, games.games, nil); ok {
			held = append(held, "`"+kind.ID+"`")
		}
	}
	where := "the " + explain.Counted(len(games.games), "game") + " that I read"
	if len(held) == 0 {
		return p, "", req.Refuse("from", "there is no puzzle of any kind in %s.", where)
	}
	return p, "", req.Refuse("from", "there is no `%s` puzzle in %s. Try %s.", req.Text("kind"), where, strings.Replace(chat.Listed(held), " and ", " or ", 1))
}

// readOwnGames leaves out the games of a file that cannot be read, unless that is all of them.
func (t *trainer) readOwnGames(ctx context.Context, req chat.Request) (shelf, error) {
	text, err := textOrFile(req, "from")
	if err != nil {
		return shelf{}, err
	}
	paste, err := t.splitOrFetch(ctx, text)
	if err != nil {
		return shelf{}, misread(req.Args, "from", err)
	}
	games := shelve(paste)
	if len(games.games) == 0 {
		_, err = pickGame(req.Args, paste, 1)
	}
	return games, misread(req.Args, "from", err)
}
