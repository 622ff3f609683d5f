package commands

import (
	"context"
	"fmt"
	"math/rand/v2"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
)

// dealOwn poses a puzzle from the games in the option from, of one of the kinds
// that are wanted. The line for the next one holds the games' moves and nothing
// else of them.
func (t *trainer) dealOwn(ctx context.Context, req chat.Request, rng *rand.Rand, wanted []drill.Spec) (chat.Reply, error) {
	games, footer, err := t.readOwnGames(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return inTurnIf(ctx, t, req.Origin, games.plies > ordinaryPlies, func(ctx context.Context) (chat.Reply, error) {
		return t.dealFromGames(ctx, req, rng, wanted, games, footer)
	})
}

func (t *trainer) dealFromGames(ctx context.Context, req chat.Request, rng *rand.Rand, wanted []drill.Spec, games gameList, footer string) (chat.Reply, error) {
	for _, spec := range wanted {
		seen, err := t.store.Seen(ctx, req.User, spec.Kind.ID, noRepeatWithin)
		if err != nil {
			return chat.Reply{}, cannotSave(err)
		}
		if p, ok := drill.DealFrom(rng, spec, games.games, seen); ok {
			nextLine, _ := t.buttonStart(ctx, req, req.Without("from").Line()+" from:"+games.text, 0)
			a := newDrill(req, nextLine)
			a.Puzzle = p
			return t.assign(ctx, req, a, footer)
		}
	}
	return chat.Reply{}, nothingToSet(req, req.Text("kind"), games, wanted[0].Ahead)
}

// nothingToSet says which kinds the games do hold.
func nothingToSet(req chat.Request, wanted string, games gameList, ahead int) error {
	rng := rand.New(rand.NewPCG(1, 1)) // it only matters whether there is a puzzle
	var held []string
	for _, kind := range drill.Kinds() {
		if _, ok := drill.DealFrom(rng, drill.Spec{Kind: kind, Ahead: ahead}, games.games, nil); ok {
			held = append(held, kind.ID)
		}
	}
	if len(held) == 0 {
		return req.Refuse("from", "there is no puzzle of any kind in %s.", games)
	}
	return req.Refuse("from", "I found no `%s` puzzle to set in %s. Try %s.", wanted, games, codeNames(held))
}

func (l gameList) String() string {
	return "the " + explain.Counted(len(l.games), "game") + " that I read"
}

// readOwnGames leaves out the games of a file that cannot be read, with a note, unless that is all of them.
func (t *trainer) readOwnGames(ctx context.Context, req chat.Request) (games gameList, note string, err error) {
	text, err := textOrFile(req, "from")
	if err != nil {
		return gameList{}, "", err
	}
	games, err = withPaste(ctx, t, req.Origin, text, func(_ context.Context, paste pgn.Paste) (games gameList, err error) {
		games = listGames(paste)
		if len(games.games) == 0 {
			_, err = pickGame(req.Args, paste, 1)
		}
		return games, err
	})
	if len(games.games) < games.given {
		note = fmt.Sprintf("I could use %d of your %s: I read the first %d, and skip any with a fault.", len(games.games), explain.Counted(games.given, "game"), games.tried())
	}
	return games, note, misread(req.Args, "from", err)
}
