package practice

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

// RetryMode is for a missed puzzle that has come back. It moves no level, since the
// member may remember the answer.
func RetryMode() play.Mode {
	return play.Mode{Name: "retry", Title: DrillMode().Title, Stakes: func(play.Turn) progress.Stakes { return progress.NoStakes{} }}
}

// retry poses a copy of a missed puzzle, so that it has tries of its own. In a server
// that is one which was missed there, since its coaches will see the copy, or one from the
// member's account, whose copy no coach sees.
func (c *Commands) retry(ctx context.Context, req chat.Request, a store.Assignment) (chat.Reply, error) {
	for _, option := range []string{"level", "piece", "ahead", "theme", "from", "file"} {
		if req.Has(option) {
			return chat.Reply{}, req.RefuseTodo(option, "`mistakes` brings puzzles back as they were, so leave that out.")
		}
	}
	missed, err := c.oldestMiss(ctx, req.Guild, req.User)
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{
			Title:   say.Todo("No mistakes to go over"),
			Body:    say.Todo("A puzzle that you miss comes back here until you solve it cleanly, and then again after a day, a week and a month."),
			Buttons: [][]chat.Button{{{Label: say.Todo("Try a drill"), Line: "drill " + deal.Mixed, Style: chat.Primary}}},
		}, nil
	} else if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	a.Puzzle, a.RetryOf, a.FromAccount = missed.AsDrill(), missed.ID, missed.FromAccount
	a.Blindfold = req.Flag("blindfold") && !a.Kind.NeedsPicture
	return c.assign(ctx, req, a, "You missed this one before.")
}

// toGoOver looks in one server or, if guild is empty, everywhere.
func (c *Commands) toGoOver(ctx context.Context, guild, user string) ([]progress.Revision, error) {
	history, err := c.Store.History(ctx, user)
	elsewhere := func(miss progress.Revision) bool { return guild != "" && miss.Guild != guild && !miss.FromAccount }
	return slices.DeleteFunc(progress.ToGoOver(history, c.Player.Clock.Now()), elsewhere), err
}

func (c *Commands) mayComeBack(a store.Assignment, miss progress.Revision) bool {
	mayComeBack := c.Player.ModeOf(a).MayComeBack
	return mayComeBack == nil || mayComeBack(a, miss.Result)
}

func (c *Commands) oldestMiss(ctx context.Context, guild, user string) (store.Assignment, error) {
	misses, err := c.toGoOver(ctx, guild, user)
	for _, miss := range misses {
		if a, err := c.Store.Assignment(ctx, miss.Guild, miss.ID); err != nil || c.mayComeBack(a, miss) {
			return a, err
		}
	}
	return store.Assignment{}, cmp.Or(err, store.ErrNotFound)
}

// dueText says how many missed puzzles have had their wait, or "" if none has.
func (c *Commands) dueText(ctx context.Context, req chat.Request) (string, error) {
	misses, err := c.toGoOver(ctx, req.Guild, req.User)
	due := 0
	for _, miss := range misses {
		// Only a puzzle that is not over can still be held back after a day, and few are.
		offered := miss.Result.Over()
		if !offered && err == nil && miss.IsDue(c.Player.Clock.Now()) {
			var a store.Assignment
			a, err = c.Store.Assignment(ctx, miss.Guild, miss.ID)
			offered = err == nil && c.mayComeBack(a, miss)
		}
		if offered && miss.IsDue(c.Player.Clock.Now()) {
			due++
		}
	}
	if due == 0 || err != nil {
		return "", refusal.CannotSave(err)
	}
	return "Due for another look: " + explain.Counted(due, "missed puzzle") + ", in /drill mistakes.", nil
}
