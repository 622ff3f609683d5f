package contest

import (
	"context"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/lazy"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// annotation finds a comment, a variation, or one of EPD's ways to name a move.
var annotation = lazy.Compile(`[{(;]|\b(?:bm|am|pm|sm|pv)\b`)

// mayHoldAnswer reports whether what was typed has a solution, an annotation, or moves that go on past the question.
func mayHoldAnswer(args chat.Args) bool {
	call, err := gameQuestions().ParseLine(args.Text("question"))
	if err != nil {
		return false
	}
	if call.Command.Name == kinds.Tactics.ID || annotation.MatchString(call.Args.Text("fen")) {
		return true
	}
	g, ply, err := games.ReadOne(call.Args, say.English)
	return err == nil && ply < g.Plies()
}

// postApart has the bot post a challenge, and returns the private reply.
func (c *Commands) postApart(ctx context.Context, req chat.Request, d draft) (chat.Reply, error) {
	a, err := c.addChallenge(ctx, req, d)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := answerKey(a, d.notes)
	if reply.Caption = msg.ChallengePosted(); !server.PostApart(ctx, c.Log, req.Origin, a.ID, c.signedPost(ctx, req, a)) {
		reply.Caption = msg.ChallengeNotPosted()
		reply.Buttons = [][]chat.Button{{{Label: msg.ChallengePostIt(), Line: "announce " + a.ID, Style: chat.Primary}}}
	}
	return reply, nil
}

// signedPost names the author, which Discord does only above a reply to a command.
func (c *Commands) signedPost(ctx context.Context, req chat.Request, a store.Assignment) chat.Reply {
	post := c.challengePost(ctx, req, a)
	names := server.LookUpNames(ctx, req.Origin, []string{a.Author}, server.QuickNameTime)
	post.Body = say.Lines(msg.ChallengeSetBy(names.InChat(a.Author)), post.Body)
	post.Posted = func(ctx context.Context, message string) error {
		return c.Store.SetPost(ctx, a.ID, req.Channel, message)
	}
	return post
}

// AnnounceCommand defines the button that posts a challenge after the bot has failed to post it by itself.
func (c *Commands) AnnounceCommand() chat.Command {
	return chat.Command{
		Name: "announce", Summary: msg.ChallengePostSummary(), ButtonOnly: true, Publishes: true, Audience: chat.Members,
		Options: []chat.Option{play.PuzzleOption()},
		Run:     c.announce,
	}
}

func (c *Commands) announce(ctx context.Context, req chat.Request) (chat.Reply, error) {
	a, err := c.Player.Find(ctx, req)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case a.Purpose != store.Challenge || a.Author != req.User:
		return chat.Reply{}, chat.Refuse(msg.ChallengeNotYoursToPost())
	case a.Message != "":
		return chat.Reply{}, chat.Refuse(msg.ChallengeAlreadyPosted())
	}
	return c.signedPost(ctx, req, a), nil
}
