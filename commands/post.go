package commands

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/store"
)

// post presents a puzzle to a whole club.
func post(p store.Puzzle, solvers int) chat.Reply {
	reply := pose(p)
	reply.Caption = solversCaption(solvers)
	return reply
}

func solversCaption(solvers int) string {
	if solvers == 0 {
		return "Nobody has solved this yet."
	}
	return "Solved by **" + counted(solvers, "member") + "**."
}

// updateSolvers brings the count on a post up to date. Edits from several
// solvers may overtake each other, so it looks again after each of its own.
func (t *trainer) updateSolvers(ctx context.Context, discord chat.Discord, p store.Puzzle) error {
	const maxEdits = 4
	for edits, shown := 0, -1; edits < maxEdits; edits++ {
		solvers, err := t.store.Solvers(ctx, p.ID)
		if err != nil || solvers == shown {
			return err
		}
		if err := discord.SetCaption(ctx, p.Channel, p.Message, solversCaption(solvers)); err != nil {
			return err
		}
		shown = solvers
	}
	return nil
}
