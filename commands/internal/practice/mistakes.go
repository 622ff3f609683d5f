package practice

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// RetryMode is for a missed puzzle that has come back. It moves no level, since the
// member may remember the answer.
func RetryMode() play.Mode {
	return play.Mode{
		Name: "retry", Title: drillTitle,
		Stakes: func(play.Turn) progress.Stakes { return progress.NoStakes{} },
		News: func(o play.Outcome) say.Message {
			if o.Change.Counted && o.Change.Result.Clean() {
				return msg.GainFixed()
			}
			return say.Message{}
		},
	}
}

// retry poses a copy of a missed puzzle, so that it has tries of its own. In a server, the
// puzzle must have been missed there, since the server's coaches will see the copy. It may
// also come from the member's account, since no coach sees a copy of that.
func (c *Commands) retry(ctx context.Context, req chat.Request, a store.Assignment) (chat.Reply, error) {
	for _, option := range []string{"level", "piece", "ahead", "theme", "from", "file"} {
		if req.Has(option) {
			return chat.Reply{}, req.Refuse(option, msg.RetryTakesNoOption())
		}
	}
	missed, err := c.oldestMiss(ctx, req.Guild, req.User)
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{
			Title:   msg.RetryNoneTitle(),
			Body:    msg.RetryNone(),
			Buttons: [][]chat.Button{{{Label: msg.PracticeTryADrill(), Line: "drill " + deal.Mixed, Style: chat.Primary}}},
		}, nil
	} else if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	a.Puzzle, a.RetryOf, a.FromAccount = missed.AsDrill(), missed.ID, missed.FromAccount
	a.Blindfold = req.Flag("blindfold") && !a.Kind.NeedsPicture
	return c.assign(ctx, req, a, msg.RetryMissedBefore())
}

// toGoOver returns the puzzles that a member should try again: those of one server or, if guild is empty, all of them.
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

// dueText says how many missed puzzles are due for another look. It says nothing if none is.
func (c *Commands) dueText(ctx context.Context, req chat.Request) (say.Message, error) {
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
		return say.Message{}, refusal.CannotSave(err)
	}
	return msg.RetryDue(due), nil
}
