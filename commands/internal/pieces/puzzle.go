package pieces

import (
	"context"
	"slices"

	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/solver"
)

// Puzzle turns a piece's command into a puzzle with its summary, for a challenge.
func (c *Commands) Puzzle(ctx context.Context, req chat.Request, call chat.Call) (a store.Assignment, err error) {
	showing := []string{"animate", "private"}
	for _, o := range ViewOptions() {
		showing = append(showing, o.Name)
	}
	if i := slices.IndexFunc(showing, call.Args.Has); i >= 0 {
		return a, req.Refuse("question", msg.PiecesChallengeViewOption(showing[i]))
	}
	q, err := readQuestion(call.Args, options.RoleNamed(call.Command.Name), req.TypedIn)
	if err != nil {
		return a, err
	}
	a.Puzzle, err = c.solveChallenge(ctx, req, q)
	a.Summary, a.Turned = q.summary(), readView(call.Args, q).flip != facesBlack(q.Position)
	return a, explainSearchError(call.Args, q, err)
}

func (c *Commands) solveChallenge(ctx context.Context, req chat.Request, q question) (puzzle.Puzzle, error) {
	refuse := func(reason ...say.Message) (puzzle.Puzzle, error) {
		return puzzle.Puzzle{}, req.Refuse("question", say.Sentences(reason...))
	}
	if q.To == nil {
		reach, err := q.Position.Reach(q.Role, q.From)
		if _, finite := reach.Count(); !finite {
			return refuse(msg.PiecesChallengeInfinite(q.summary(), q.Role))
		}
		return kinds.CountPuzzle(q.Position, q.Role, reach), err
	}
	if *q.To == q.From {
		return refuse(msg.PiecesChallengeTargetIsStart(q.summary(), q.Role))
	}
	routes, err := c.routes(ctx, req.Origin, q)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if routes.Outcome != solver.Found {
		return refuse(msg.PiecesChallengeNoRoute(q.summary()), explain.WhyNoRoute(q.Query, routes.Outcome))
	}
	return kinds.RoutePuzzle(q.Position, q.Role, routes), nil
}
