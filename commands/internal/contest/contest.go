package contest

import (
	"context"

	"boardsight/commands/internal/play"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// contestMode is what a daily puzzle and a challenge have in common.
func (c *Commands) contestMode(title func(store.Assignment) say.Message) play.Mode {
	stakes := func(turn play.Turn) progress.Contest { return stakesOf(turn.Assignment, turn.From.User) }
	return play.Mode{
		Title:  title,
		Stakes: func(turn play.Turn) progress.Stakes { return stakes(turn) },
		Forfeit: func(_ context.Context, turn play.Turn, r progress.Result) (say.Message, error) {
			if points := stakes(turn).StillWorth(r); points > 0 {
				return msg.GiveUpLosesPoints(points), nil
			}
			return say.Message{}, nil
		},
		News: pointsNews,
		After: func(_ context.Context, o play.Outcome, reply *chat.Reply) error {
			if o.Change.Solver {
				reply.After = c.recountSolvers(o.From.Discord, o.Assignment)
			}
			return nil
		},
		MayComeBack: func(_ store.Assignment, r progress.Result) bool { return r.Over() },
	}
}

func postOf(a store.Assignment) progress.Post {
	return progress.Post{Guild: a.Guild, Author: a.Author, Closed: !a.Closed.IsZero(), ForTheClass: a.RetryOf != ""}
}

func stakesOf(a store.Assignment, user string) progress.Contest {
	return progress.Contest{
		Scoring: postOf(a).ScoringFor(user), Day: a.Day, Posted: a.Created,
		FewAnswers: !a.Kind.Input(a.Question).ManyAnswers, ByMember: a.Purpose == store.Challenge && a.RetryOf == "" && !a.ByCoach,
	}
}

var whyNoPoints = map[progress.Scoring]say.Message{
	progress.OwnChallenge: msg.ContestOwnChallenge(),
	progress.OutsideClub:  msg.ContestOutsideClub(),
	progress.Closed:       msg.ContestClosed(),
	progress.ForTheClass:  msg.ContestForTheClass(),
	progress.OldDaily:     msg.ContestOldDaily(),
	progress.SameQuestion: msg.ContestSameQuestion(),
	progress.Capped:       msg.ContestCapped(progress.MostFromMembers),
}

// postFooter returns a post's footer. It promises no points, since what a puzzle is worth differs among those who read it.
func postFooter(post progress.Post) say.Message {
	if post.ForTheClass {
		return say.Sentences(msg.StakesNoPoints(), msg.ContestOnlyCoachesSee())
	}
	return msg.ContestOnlyCoachesSee()
}

// stakesText tells one member what a right answer would still earn them.
func stakesText(stakes progress.Contest, r progress.Result) say.Message {
	switch points := stakes.StillWorth(r); {
	case stakes.Scoring != progress.Scores:
		return whyNoPoints[stakes.Scoring]
	case points > 0:
		return msg.StakesWorth(points)
	}
	return msg.StakesNoneLeft()
}

// pointsNews says what a right answer has done to the member's score.
func pointsNews(o play.Outcome) say.Message {
	switch change := o.Change; {
	case !change.Counted || !change.Result.Solved:
		return say.Message{}
	case change.Points > 0:
		return say.Sentences(msg.ContestEarned(change.Points), whyNoPoints[change.Scoring])
	case change.Scoring != progress.Scores:
		return whyNoPoints[change.Scoring]
	case change.Result.Shown:
		return msg.ContestSawSolution()
	}
	return msg.ContestTooManyTries()
}

// post presents a puzzle to a whole club.
func (c *Commands) post(a store.Assignment, solvers int) chat.Reply {
	reply := c.Player.Post(a)
	reply.Club, reply.Caption, reply.Footer = a.Guild, solversCaption(solvers), postFooter(postOf(a))
	return reply
}

func solversCaption(solvers int) say.Message {
	if solvers == 0 {
		return msg.ContestNoSolvers()
	}
	return msg.ContestSolvers(solvers)
}

func (c *Commands) recountSolvers(discord chat.Discord, a store.Assignment) func(context.Context) error {
	return c.Captions.Recount(discord, a.Guild, a.Channel, a.Message, func(ctx context.Context) (say.Message, error) {
		solvers, err := c.Store.Solvers(ctx, a.ID)
		return solversCaption(len(solvers)), err
	})
}
