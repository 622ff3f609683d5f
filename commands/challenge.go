package commands

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/practice"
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
				Name: "question", Kind: chat.Line, Required: true,
				Description: "A queen or knight question, such as: knight b1 c1 avoid:Qd4",
				Suggest:     func(typed string) []string { return chat.WithPrefix(typed, "knight", "queen") },
			},
			{Name: "title", Kind: chat.Phrase, Example: "challenge queen d4 title:Warm-up", Description: "A line to show above the question."},
		},
		Audience: chat.Members,
		Run:      t.challenge,
	}
}

func (t *trainer) challenge(ctx context.Context, req chat.Request) (chat.Reply, error) {
	p := store.Puzzle{ID: newPuzzleID(), Guild: req.Guild, Author: req.User, Source: store.Challenge, Title: chat.OneLine(req.Text("title"))}
	if chat.Clip(p.Title, maxTitleLength) != p.Title {
		return chat.Reply{}, req.Refuse("title", "%s is past the limit of %d characters.", chat.Quote(p.Title), maxTitleLength)
	}
	q, v, err := t.readChallenge(req)
	if err != nil {
		return chat.Reply{}, err
	}
	if p.Puzzle, err = t.solveChallenge(ctx, req, q); err != nil {
		return chat.Reply{}, err
	}
	p.Summary, p.Turned = q.summary(), v.flip != fromBlacksSide(p.Puzzle)
	if err := t.addPuzzle(ctx, p); err != nil {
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
	access := t.channelAccess(ctx, req, req.Channel)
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
	for _, option := range []string{"animate", "private", "step", "route", "map"} {
		if call.Args.Has(option) {
			return q, v, req.Refuse("question", "`%s:` is about showing an answer, so a challenge cannot use it.", option)
		}
	}
	if command.Name == "queen" {
		q, err = readQueen(call.Args)
	} else {
		q, err = readKnight(call.Args)
	}
	return q, readView(call.Args, q), err
}

func (t *trainer) solveChallenge(ctx context.Context, req chat.Request, q question) (practice.Puzzle, error) {
	refuse := func(problem string) (practice.Puzzle, error) {
		return practice.Puzzle{}, req.Refuse("question", "I have not posted %s. %s", chat.Quote(q.summary()), problem)
	}
	if q.role == solver.Queen {
		reach, err := q.position.QueenReach(q.from)
		if _, finite := reach.Count(); !finite {
			return refuse("The queen reaches infinitely many squares.")
		}
		return practice.QueenPuzzle(q.position, reach), err
	}
	if q.to == nil || *q.to == q.from {
		return refuse("The knight needs a target other than its start.")
	}
	routes, err := t.searches.routes(ctx, q)
	switch {
	case err != nil:
		return practice.Puzzle{}, err
	case routes.Outcome != solver.Found:
		_, explanation := whyNoRoute(q, routes.Outcome)
		return refuse("It has no route. " + explanation)
	case routes.Moves > maxListedMoves:
		return practice.KnightPuzzle(practice.Distance, q.position, routes), nil
	}
	return practice.KnightPuzzle(practice.Route, q.position, routes), nil
}
