package contest

import (
	"context"
	"slices"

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
		Name: "close", Summary: say.Todo("Close a challenge, and show its solution."), ButtonOnly: true, Rewrites: true, Audience: chat.Members,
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
	if !allowed || c.Player.ModeOf(a).Name != challengeName {
		return chat.Reply{}, chat.RefuseTodo("Only whoever posted a challenge, or a coach, can close it.")
	}
	if err := c.Store.CloseChallenge(ctx, a.ID, c.Clock.Now()); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	solvers, err := c.Store.Solvers(ctx, a.ID)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}

	card := play.SolutionCard(a)
	card.Title = say.Todo("Challenge closed")
	if a.Title != "" {
		card.Lines = slices.Insert(card.Lines, 0, msg.Quote(a.Title))
	}
	reply := card.Reply()
	reply.Caption = say.Todo("Nobody solved this one.")
	if first := solvers[:min(len(solvers), len(server.Medals))]; len(first) > 0 {
		names := server.LookUpNames(ctx, req.Origin, first, server.QuickNameTime)
		reply.Caption, reply.Body = say.Todo(solversCaption(len(solvers))), say.Todo(reply.Body.Todo()+"\n\n**First to solve it**")
		for i, user := range first {
			reply.Body = say.Todo(reply.Body.Todo() + "\n" + server.Medals[i] + " " + names.InChat(user).Todo())
		}
	}
	reply.Buttons = [][]chat.Button{{play.NextButton(a, chat.Plain)}}
	if a.Kind.Flow.Steps(a.Puzzle) > 0 {
		reply.Buttons[0] = append(reply.Buttons[0], chat.Button{Label: say.Todo("Step through"), Line: "solution " + a.ID + " ply:1"})
	}
	return reply, nil
}
