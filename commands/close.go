package commands

import (
	"context"
	"slices"

	"boardsight/internal/chat"
)

func (t *trainer) closeCommand() chat.Command {
	return chat.Command{
		Name: "close", Summary: "Close a challenge, and show its solution.", ButtonOnly: true, Rewrites: true, Audience: chat.Members,
		Options: []chat.Option{puzzleOption()},
		Run:     t.closeChallenge,
	}
}

func (t *trainer) closeChallenge(ctx context.Context, req chat.Request) (chat.Reply, error) {
	a, err := t.storedAssignment(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	allowed := a.Author == req.User
	if !allowed {
		allowed, err = isCoach(ctx, req)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if !allowed || t.modeOf(a).Name != challengeName {
		return chat.Reply{}, chat.Refuse("Only whoever posted a challenge, or a coach, can close it.")
	}
	if err := t.store.CloseChallenge(ctx, a.ID, t.clock.Now()); err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	solvers, err := t.store.Solvers(ctx, a.ID)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}

	card := solutionCard(a)
	card.Title = "Challenge closed"
	if a.Title != "" {
		card.Lines = slices.Insert(card.Lines, 0, chat.Quote(a.Title))
	}
	reply := card.Reply()
	reply.Caption = "Nobody solved this one."
	if first := solvers[:min(len(solvers), len(medals))]; len(first) > 0 {
		names := lookUpNames(ctx, req.Origin, first, quickNameTime)
		reply.Caption, reply.Body = solversCaption(len(solvers)), reply.Body+"\n\n**First to solve it**"
		for i, user := range first {
			reply.Body += "\n" + medals[i] + " " + names.inChat(user)
		}
	}
	reply.Buttons = [][]chat.Button{{nextButton(a, chat.Plain)}}
	return reply, nil
}
