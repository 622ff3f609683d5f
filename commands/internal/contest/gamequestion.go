package contest

import (
	"context"
	"slices"
	"sync"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/solver"
)

// gameQuestions defines what may follow "challenge" for each kind that is set in
// a game. They are only parsed, never run.
var gameQuestions = sync.OnceValue(func() *chat.App {
	app := new(chat.App)
	for _, kind := range kinds.All() {
		if kind.From == nil && kind != kinds.Tactics {
			continue
		}
		example := "challenge " + kind.ID + " fen:…"
		defined := []chat.Option{{Name: "fen", Syntax: chat.Paste, Required: true, Description: msg.ChallengeFenOption()}}
		if kind.OnSquare != nil {
			example += " square:f7"
			defined = append(defined, chat.Option{Name: "square", Required: true, Description: msg.ChallengeSquareOption()})
		}
		if kind.EitherSide {
			defined = append(defined, chat.Option{Name: "side", Choices: []string{"white", "black"}})
		}
		app.Commands = append(app.Commands, chat.Command{Name: kind.ID, Options: defined, Examples: []chat.Example{{Line: example}}})
	}
	return app
})

// readGameQuestion reads a line such as "mate fen:…" as a puzzle with its summary, and any notes for whoever set it.
func (c *Commands) readGameQuestion(ctx context.Context, from chat.Origin, line string, fields ...chat.Field) (draft, error) {
	call, err := gameQuestions().ParseLine(line, fields...)
	if err != nil {
		return draft{}, err
	}
	if kind := kinds.Find(call.Command.Name); kind != kinds.Tactics {
		return c.readPosition(ctx, from, call.Args, kind)
	}
	p, err := c.Games.ReadSolution(ctx, from, call.Args)
	if err != nil {
		return draft{}, err
	}
	puzzles := []puzzle.Puzzle{p}
	doubts, err := c.Reviewer.Prepare(ctx, from, puzzles)
	return draft{store.Assignment{Puzzle: puzzles[0], Summary: stored.SummaryKey(p.Question)}, doubts}, err
}

func (c *Commands) readPosition(ctx context.Context, from chat.Origin, args chat.Args, kind *puzzle.Kind) (a draft, err error) {
	g, ply, err := games.ReadOne(args, from.TypedIn)
	if err == nil {
		err = refusal.Misread(args, "fen", g.CheckStandard())
	}
	var square *solver.Square
	if err == nil && args.Has("square") {
		square, err = options.ReadSquare(args)
	}
	if err != nil {
		return a, err
	}
	var puzzles []puzzle.Puzzle
	var whyNone say.Message
	err = c.Games.Heavy.Try(ctx, from.Guild, from.User, func(ctx context.Context) (err error) {
		puzzles, whyNone, err = kind.On(ctx, g.Game, ply, square)
		return err
	})
	if err != nil {
		return a, err
	}
	i := slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return !args.Has("side") || args.Text("side") == options.SideName(p.Side) })
	switch {
	case len(puzzles) == 0:
		return a, chat.Refuse(say.Sentences(msg.ChallengeNoQuestion(kind.ID), whyNone))
	case i < 0:
		return a, args.Refuse("side", msg.ChallengeOnlyOtherSide(kind.ID, puzzles[0].Side))
	}
	return draft{store.Assignment{Puzzle: puzzles[i], Summary: stored.SummaryKey(puzzles[i].Question)}, g.Notes}, nil
}
