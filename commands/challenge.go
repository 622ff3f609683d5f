package commands

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/store"
	"boardsight/solver"
)

const maxTitleLength = 100

func (t *trainer) challengeCommand() chat.Command {
	return chat.Command{
		Name:    "challenge",
		Summary: "Post your own question for everybody to answer in private.",
		Details: "A queen question asks for her count. A knight question asks for a shortest route, or for the number of moves if that is over 40. " +
			"The post shows how many have solved it, and solving it scores on the leaderboard.",
		Examples: []chat.Example{
			{Line: "challenge question:knight b1 c1 avoid:Qd4", Meaning: "ask for a shortest route"},
			{Line: "challenge queen d4 obstacles:d8 c5 title:Warm-up", Meaning: "ask for a count, under a title"},
		},
		Options: []chat.Option{
			{
				Name: "question", Syntax: chat.Line, Required: true,
				Description: "A queen or knight question, such as: knight b1 c1 avoid:Qd4",
				Suggest:     func(typed string) []string { return chat.WithPrefix(typed, "knight", "queen") },
			},
			{Name: "title", Syntax: chat.Phrase, Example: "challenge queen d4 title:Warm-up", Description: "A line to show above the question."},
		},
		Audience: chat.Members,
		Run:      t.challenge,
	}
}

func (t *trainer) challenge(ctx context.Context, req chat.Request) (chat.Reply, error) {
	p := store.Assignment{ID: newAssignmentID(), Guild: req.Guild, Author: req.User, Source: store.Challenge, Title: chat.OneLine(req.Text("title"))}
	if chat.Clip(p.Title, maxTitleLength) != p.Title {
		return chat.Reply{}, req.Refuse("title", "%s is past the limit of %d characters.", chat.Quote(p.Title), maxTitleLength)
	}
	q, v, err := t.readChallenge(req)
	if err != nil {
		return chat.Reply{}, err
	}
	p.Puzzle, err = t.solveChallenge(ctx, req, q)
	if err != nil {
		return chat.Reply{}, err
	}
	p.Summary, p.Turned = q.summary(), v.flip != facesBlack(q.Position)
	if err := t.addAssignment(ctx, p); err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	reply := post(p, 0)
	if advice := t.whyUncounted(ctx, req); advice != "" {
		reply.Caption = "Answers score as usual, but I cannot count the solvers on this post. " + advice
	}
	return reply, nil
}

// whyUncounted explains why the bot could not edit a post in this channel, if it
// could not. A reply to a command needs no access, but changing it later does.
func (t *trainer) whyUncounted(ctx context.Context, req chat.Request) string {
	if told := req.Access[req.Channel]; told.Barrier != chat.Hidden && !told.PrivateThread {
		return ""
	}
	access, _ := t.channelAccess(ctx, req, req.Channel)
	if access.Barrier == chat.Forbidden {
		return ""
	}
	return access.Advice(mentionChannel(req.Channel), req.Discord.InviteLink())
}

func (t *trainer) readChallenge(req chat.Request) (q question, v view, err error) {
	typed := req.Text("question")
	command, _, err := t.app.CutCommand(typed)
	if err != nil || command.Name != "queen" && command.Name != "knight" {
		return q, v, req.Refuse("question", "%s must begin with `queen` or `knight`.", chat.Quote(typed))
	}
	call, err := t.app.ParseLine(typed)
	if err != nil {
		return q, v, err
	}
	for _, option := range []string{"animate", "private", "step", "route", "map", "jumps"} {
		if call.Args.Has(option) {
			return q, v, req.Refuse("question", "`%s:` is about showing an answer, so a challenge cannot use it.", option)
		}
	}
	q, err = readQuestion(call.Args, map[string]solver.Role{"queen": solver.Queen, "knight": solver.Knight}[command.Name])
	return q, readView(call.Args, q), err
}

func (t *trainer) solveChallenge(ctx context.Context, req chat.Request, q question) (drill.Puzzle, error) {
	refuse := func(problem string) (drill.Puzzle, error) {
		return drill.Puzzle{}, req.Refuse("question", "I have not posted %s. %s", chat.Quote(q.summary()), problem)
	}
	switch {
	case q.Role == solver.Queen && q.To != nil:
		return refuse("A queen's challenge asks for her count, so leave out `to:`.")
	case q.Role == solver.Queen:
		reach, err := q.Position.QueenReach(q.From)
		if _, finite := reach.Count(); !finite {
			return refuse("The queen reaches infinitely many squares.")
		}
		return drill.CountPuzzle(q.Position, reach), err
	case q.To == nil || *q.To == q.From:
		return refuse("The knight needs a target other than its start.")
	}
	routes, err := t.searches.routes(ctx, q)
	if err != nil {
		return drill.Puzzle{}, err
	}
	if routes.Outcome != solver.Found {
		return refuse("It has no route. " + explain.WhyNoRoute(q.Query, routes.Outcome))
	}
	return drill.KnightPuzzle(q.Position, routes), nil
}
