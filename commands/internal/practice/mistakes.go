package practice

import (
	"context"
	"errors"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// RetryMode is for a missed puzzle that has come back. It moves no level, since the
// member may remember the answer.
func RetryMode() play.Mode {
	return play.Mode{Name: "retry", Title: DrillMode().Title, Terms: func(play.Turn) progress.Terms { return progress.Terms{} }}
}

// retry poses a copy of a missed puzzle, so that it has tries of its own. In a server
// that is one which was missed there, since its coaches will see the copy, or one from the
// member's account, whose copy no coach sees.
func (c *Commands) retry(ctx context.Context, req chat.Request, a store.Assignment) (chat.Reply, error) {
	for _, option := range []string{"level", "piece", "ahead", "from", "file"} {
		if req.Has(option) {
			return chat.Reply{}, req.Refuse(option, "`mistakes` brings puzzles back as they were, so leave that out.")
		}
	}
	missed, err := c.oldestMiss(ctx, req.Guild, req.User)
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{
			Title: "No mistakes to go over", Body: "A puzzle that you miss comes back here, until you solve it at the first try with no hint.",
			Buttons: [][]chat.Button{{{Label: "Try a drill", Line: "drill " + drill.Mixed, Style: chat.Primary}}},
		}, nil
	} else if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	a.Puzzle, a.RetryOf, a.FromAccount = missed.AsDrill(), missed.ID, missed.FromAccount
	a.Blindfold = req.Flag("blindfold") && !a.Kind.NeedsPicture
	return c.assign(ctx, req, a, "You missed this one before.")
}

// oldestMiss looks in one server or, if guild is empty, everywhere.
func (c *Commands) oldestMiss(ctx context.Context, guild, user string) (store.Assignment, error) {
	history, err := c.Store.History(ctx, user)
	if err != nil {
		return store.Assignment{}, err
	}
	for _, miss := range progress.ToGoOver(history) {
		if guild != "" && miss.Guild != guild && !miss.FromAccount {
			continue
		}
		a, err := c.Store.Assignment(ctx, miss.Guild, miss.ID)
		if err != nil {
			return a, err
		}
		if mayComeBack := c.Player.ModeOf(a).MayComeBack; mayComeBack == nil || mayComeBack(a, miss.Result) {
			return a, nil
		}
	}
	return store.Assignment{}, store.ErrNotFound
}
