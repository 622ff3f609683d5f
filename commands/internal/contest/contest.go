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
func (c *Commands) contestMode(name string, title func(store.Assignment) say.Message, forTheClass bool) play.Mode {
	postOf := func(a store.Assignment) progress.Post {
		return progress.Post{Guild: a.Guild, Author: a.Author, Closed: !a.Closed.IsZero(), ForTheClass: forTheClass}
	}
	return play.Mode{
		Name: name, Title: title,
		Stakes: func(turn play.Turn) progress.Stakes {
			return progress.Contest{
				Scoring: postOf(turn.Assignment).ScoringFor(turn.From.User), Day: turn.Day, Posted: turn.Created,
				FewAnswers: hasFewAnswers(turn.Assignment), ByMember: name == challengeName && !turn.ByCoach,
			}
		},
		Frame: func(a store.Assignment, reply *chat.Reply) {
			reply.Footer = scoringText(postOf(a), hasFewAnswers(a))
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

func hasFewAnswers(a store.Assignment) bool { return !a.Kind.Input(a.Question).ManyAnswers }

var whyNoPoints = map[progress.Scoring]say.Message{
	progress.OwnChallenge: msg.ContestOwnChallenge(),
	progress.OutsideClub:  msg.ContestOutsideClub(),
	progress.Closed:       msg.ContestClosed(),
	progress.ForTheClass:  msg.ContestForTheClass(),
	progress.OldDaily:     msg.ContestOldDaily(),
	progress.SameQuestion: msg.ContestSameQuestion(),
	progress.Capped:       msg.ContestCapped(progress.MostFromMembers),
}

func scoringText(post progress.Post, fewAnswers bool) say.Message {
	switch {
	case post.Guild == "":
		return msg.ContestOutsideClub()
	case post.Closed:
		return msg.ContestClosed()
	case post.ForTheClass:
		return say.Sentences(msg.ContestForTheClass(), msg.SomeCoachesSee())
	case fewAnswers:
		return say.Sentences(msg.ContestOnlyCoachesSee(), msg.ContestScoring(), msg.ContestTwoTries())
	}
	return say.Sentences(msg.ContestOnlyCoachesSee(), msg.ContestScoring())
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
	reply := c.Player.Pose(a)
	reply.Caption = solversCaption(solvers)
	return reply
}

func solversCaption(solvers int) say.Message {
	if solvers == 0 {
		return msg.ContestNoSolvers()
	}
	return msg.ContestSolvers(solvers)
}

func (c *Commands) recountSolvers(discord chat.Discord, a store.Assignment) func(context.Context) error {
	return c.Captions.Recount(discord, a.Channel, a.Message, func(ctx context.Context) (say.Message, error) {
		solvers, err := c.Store.Solvers(ctx, a.ID)
		return solversCaption(len(solvers)), err
	})
}
