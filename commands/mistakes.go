package commands

import (
	"context"
	"errors"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/store"
)

// retry poses a copy of a missed puzzle, so that it has tries of its own. In a server
// that is one which was missed there, since its coaches will see the copy.
func (t *trainer) retry(ctx context.Context, req chat.Request, a store.Assignment) (chat.Reply, error) {
	for _, option := range []string{"level", "piece", "ahead", "from"} {
		if req.Has(option) {
			return chat.Reply{}, req.Refuse(option, "`mistakes` brings puzzles back as they were, so leave that out.")
		}
	}
	missed, err := t.store.OldestMiss(ctx, req.Guild, req.User)
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{
			Title: "No mistakes to go over", Body: "A puzzle that you miss comes back here, until you solve it at the first try with no hint.",
			Buttons: [][]chat.Button{{{Label: "Try a drill", Line: "drill " + drill.Mixed, Style: chat.Primary}}},
		}, nil
	} else if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	a.Puzzle, a.RetryOf = missed.AsDrill(), missed.ID
	a.Blindfold = req.Flag("blindfold") && !a.Kind.NeedsPicture
	return t.assign(ctx, req, a, "You missed this one before.")
}
