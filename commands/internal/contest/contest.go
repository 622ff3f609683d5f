package contest

import (
	"context"
	"fmt"
	"strings"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/say"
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
			reply.Footer = say.Todo(scoringText(postOf(a), hasFewAnswers(a)))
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

var whyNoPoints = map[progress.Scoring]string{
	progress.OwnChallenge: "Your own challenge earns you no points.",
	progress.OutsideClub:  "Points are for puzzles solved in a club's server.",
	progress.Closed:       "This challenge is closed, so it earns no points.",
	progress.ForTheClass:  "This one earns no points, since some of you have seen it before.",
	progress.OldDaily:     "No points for this one: a daily puzzle scores only in its own week.",
	progress.SameQuestion: "No points for this one: the same question has come up in another post.",
	progress.Capped:       fmt.Sprintf("Challenges by members who are no coach give at most %d points a day.", progress.MostFromMembers),
}

func scoringText(post progress.Post, fewAnswers bool) string {
	switch {
	case post.Guild == "":
		return whyNoPoints[progress.OutsideClub]
	case post.Closed:
		return whyNoPoints[progress.Closed]
	case post.ForTheClass:
		return whyNoPoints[progress.ForTheClass] + " " + server.CoachesSee
	case fewAnswers:
		return "Only coaches see your answers. " + scoring + " Only two tries can score."
	}
	return "Only coaches see your answers. " + scoring
}

// pointsNews says what a right answer has done to the member's score.
func pointsNews(o play.Outcome) say.Message {
	switch change := o.Change; {
	case !change.Counted || !change.Result.Solved:
		return say.Message{}
	case change.Points > 0:
		return say.Todo(strings.TrimSpace("You earn **" + explain.Counted(change.Points, "point") + "**. " + whyNoPoints[change.Scoring]))
	case change.Scoring != progress.Scores:
		return say.Todo(whyNoPoints[change.Scoring])
	case change.Result.Shown:
		return say.Todo("No points this time, since you saw the solution.")
	}
	return say.Todo("No points this time, since only the first two tries at this sort of puzzle score.")
}

// post presents a puzzle to a whole club.
func (c *Commands) post(a store.Assignment, solvers int) chat.Reply {
	reply := c.Player.Pose(a)
	reply.Caption = say.Todo(solversCaption(solvers))
	return reply
}

func solversCaption(solvers int) string {
	if solvers == 0 {
		return "Nobody has solved this yet."
	}
	return "Solved by **" + explain.Counted(solvers, "member") + "**."
}

func (c *Commands) recountSolvers(discord chat.Discord, a store.Assignment) func(context.Context) error {
	return c.Captions.Recount(discord, a.Channel, a.Message, func(ctx context.Context) (say.Message, error) {
		solvers, err := c.Store.Solvers(ctx, a.ID)
		return say.Todo(solversCaption(len(solvers))), err
	})
}
