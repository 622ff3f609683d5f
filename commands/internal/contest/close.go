package contest

import (
	"context"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// CloseCommand defines the button to close a challenge, and show its solution.
func (c *Commands) CloseCommand() chat.Command {
	return chat.Command{
		Name: "close", Summary: msg.ChallengeCloseSummary(), ButtonOnly: true, Rewrites: true, Audience: chat.Members,
		Options: []chat.Option{play.PuzzleOption()},
		Run:     c.closeChallenge,
	}
}

func (c *Commands) closeChallenge(ctx context.Context, req chat.Request) (chat.Reply, error) {
	a, err := c.Player.Find(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	allowed := a.Author == req.User
	if !allowed {
		allowed, err = server.IsCoach(ctx, req)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	mode := c.Player.ModeOf(a)
	if !allowed || mode.Name != challengeName {
		return chat.Reply{}, chat.Refuse(msg.ChallengeNotYoursToClose())
	}
	if err := c.Store.CloseChallenge(ctx, a.ID, c.Clock.Now()); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	solvers, err := c.Store.Solvers(ctx, a.ID)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}

	card := play.SolutionCard(a)
	card.Title = msg.ChallengeClosedTitle()
	card.Lines = append(say.NonZero(mode.Subtitle(a)), card.Lines...)
	reply := card.Reply()
	reply.Caption = msg.ChallengeUnsolved()
	if first := solvers[:min(len(solvers), len(server.Medals))]; len(first) > 0 {
		names := server.LookUpNames(ctx, req.Origin, first, server.QuickNameTime)
		podium := []say.Message{msg.ChallengeFirstSolvers()}
		for i, user := range first {
			podium = append(podium, say.Join(" ", say.Text(server.Medals[i]), names.InChat(user)))
		}
		reply.Caption, reply.Body = solversCaption(len(solvers)), say.Join("\n\n", reply.Body, say.Lines(podium...))
	}
	reply.Buttons = [][]chat.Button{{play.NextButton(a, chat.Plain)}}
	if a.Kind.Flow.Steps(a.Puzzle) > 0 {
		reply.Buttons[0] = append(reply.Buttons[0], chat.Button{Label: msg.PlayStepThrough(), Line: "solution " + a.ID + " ply:1"})
	}
	return reply, nil
}
