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
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// RetryMode is for a missed puzzle that has come back. It moves no level, since the
// member may remember the answer.
func RetryMode() play.Mode {
	return play.Mode{
		Title:  drillTitle,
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

// oldestMiss returns the next puzzle for /drill mistakes, or [store.ErrNotFound] if there is none.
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
	due, err := c.countDue(ctx, req.Guild, req.User)
	if due == 0 || err != nil {
		return say.Message{}, refusal.CannotSave(err)
	}
	return msg.RetryDue(due), nil
}

// countDue counts the misses whose wait is over and which may come back. A member may have hundreds, so it reads only
// the puzzles that a mode could hold back: those that are not over, and whole games.
func (c *Commands) countDue(ctx context.Context, guild, user string) (due int, err error) {
	misses, err := c.toGoOver(ctx, guild, user)
	if err != nil {
		return 0, err
	}
	for _, miss := range misses {
		if !miss.IsDue(c.Player.Clock.Now()) {
			continue
		}
		if kind := kinds.Find(miss.Kind); !miss.Result.Over() || kind == nil || !kind.Flow.HasSolution() {
			if a, err := c.Store.Assignment(ctx, miss.Guild, miss.ID); err != nil {
				return 0, err
			} else if !c.mayComeBack(a, miss) {
				continue
			}
		}
		due++
	}
	return due, nil
}
