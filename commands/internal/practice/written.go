package practice

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

// startWritten poses the first of a file's puzzles, and stores them all with it.
func (c *Commands) startWritten(ctx context.Context, req chat.Request, source games.Source, spec deal.Spec) (chat.Reply, error) {
	puzzles, err := dealing.Written(req, source, spec)
	if err != nil {
		return chat.Reply{}, err
	}
	a := newDrill(req, "")
	a.ID = store.NewID(c.Player.Clock.Now())
	a.Puzzle, a.Written, a.NextLine = puzzles[0], puzzles, writtenLine(a.ID, 2)
	doubts, err := c.Dealer.Reviewer.Doubts(ctx, req.Origin, puzzles)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.assign(ctx, req, a, fmt.Sprintf("Puzzle 1 of %d.", len(puzzles)))
	reply.Body = say.Todo(strings.Join(append([]string{source.Note.Todo()}, say.TodoWords(doubts)...), "\n") + "\n\n" + reply.Body.Todo())
	return reply, err
}

func writtenLine(id string, number int) string {
	return fmt.Sprintf("written %s number:%d", id, number)
}

// WrittenCommand defines the button that leads to the next puzzle of a file.
func (c *Commands) WrittenCommand() chat.Command {
	return chat.Command{
		Name: "written", Summary: say.Todo("Go on to the next puzzle of a file."), ButtonOnly: true, Private: true,
		Options: []chat.Option{
			play.PuzzleOption(),
			{Name: "number", Syntax: chat.Integer, Required: true, Min: 1, Max: games.MostPuzzles + 1, Description: say.Todo("Which one.")},
		},
		Run: c.nextWritten,
	}
}

func (c *Commands) nextWritten(ctx context.Context, req chat.Request) (chat.Reply, error) {
	id, number := req.Text("puzzle"), req.Int("number")
	puzzles, err := c.Store.Written(ctx, req.User, id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return chat.Reply{}, chat.RefuseTodo("I no longer have those puzzles. Give them to `/drill tactics` again.")
	case err != nil:
		return chat.Reply{}, refusal.CannotSave(err)
	case number > len(puzzles):
		return chat.Reply{
			Title: say.Todo("That was the last one"), Body: say.Todo("You have been through " + explain.Counted(len(puzzles), "puzzle") + "."), Tone: chat.Success,
			Buttons: [][]chat.Button{{{Label: say.Todo("More tactics"), Line: "drill tactics", Style: chat.Primary}, {Label: say.Todo("Do them again"), Line: writtenLine(id, 1)}}},
		}, nil
	}
	a := newDrill(req, writtenLine(id, number+1))
	a.Puzzle = puzzles[number-1]
	return c.assign(ctx, req, a, fmt.Sprintf("Puzzle %d of %d.", number, len(puzzles)))
}
