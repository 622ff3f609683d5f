package practice

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// startWritten poses the first of a file's puzzles, and stores them all with it.
func (c *Commands) startWritten(ctx context.Context, req chat.Request, source games.Source, spec deal.Spec) (chat.Reply, error) {
	puzzles, err := dealing.Written(req, source, spec)
	if err != nil {
		return chat.Reply{}, err
	}
	doubts, err := c.Dealer.Reviewer.Prepare(ctx, req.Origin, puzzles)
	if err != nil {
		return chat.Reply{}, err
	}
	a := newDrill(req, "")
	a.ID = store.NewID(c.Player.Clock.Now())
	a.Puzzle, a.Written, a.NextLine = puzzles[0], puzzles, writtenLine(a.ID, 2)
	reply, err := c.assign(ctx, req, a, msg.PracticeFilePlace(1, len(puzzles)))
	// On a phone, the notes would push the board off the screen, so they get a message of their own.
	if notes := say.Lines(slices.Insert(doubts, 0, source.Note)...); req.Discord != nil {
		reply.Aside = &chat.Reply{Title: msg.PracticeFileNotesTitle(), Body: notes}
	} else {
		reply.Body = say.Join("\n\n", notes, reply.Body)
	}
	return reply, err
}

func writtenLine(id string, number int) string {
	return fmt.Sprintf("written %s number:%d", id, number)
}

// WrittenCommand defines the button that leads to the next puzzle of a file.
func (c *Commands) WrittenCommand() chat.Command {
	return chat.Command{
		Name: "written", Summary: msg.PracticeFileSummary(), ButtonOnly: true, Private: true,
		Options: []chat.Option{
			play.PuzzleOption(),
			{Name: "number", Syntax: chat.Integer, Required: true, Min: 1, Max: games.MostPuzzles + 1, Description: msg.PracticeFileNumberOption()},
		},
		Run: c.nextWritten,
	}
}

func (c *Commands) nextWritten(ctx context.Context, req chat.Request) (chat.Reply, error) {
	id, number := req.Text("puzzle"), req.Int("number")
	puzzles, err := c.Store.Written(ctx, req.User, id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return chat.Reply{}, chat.Refuse(msg.PracticeFileGone())
	case err != nil:
		return chat.Reply{}, refusal.CannotSave(err)
	case number > len(puzzles):
		return chat.Reply{
			Title: msg.PracticeFileDoneTitle(), Body: msg.PracticeFileDone(len(puzzles)), Tone: chat.Success,
			Buttons: [][]chat.Button{{
				{Label: msg.PracticeFileMoreTactics(), Line: "drill tactics", Style: chat.Primary},
				{Label: msg.PracticeFileAgain(), Line: writtenLine(id, 1)},
			}},
		}, nil
	}
	a := newDrill(req, writtenLine(id, number+1))
	a.Puzzle = puzzles[number-1]
	return c.assign(ctx, req, a, msg.PracticeFilePlace(number, len(puzzles)))
}
