package contest

import (
	"context"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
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
	if !allowed || a.Purpose != store.Challenge {
		return chat.Reply{}, chat.Refuse(msg.ChallengeNotYoursToClose())
	}
	if err := c.Store.CloseChallenge(ctx, a.ID, c.Clock.Now()); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	solvers, err := c.Store.Solvers(ctx, a.ID)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}

	answers, err := c.Store.FirstAnswers(ctx, a)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}

	card := play.SolutionCard(a)
	card.Title = msg.ChallengeClosedTitle()
	card.Lines = append(say.NonZero(c.Player.ModeOf(a).Subtitle(a)), card.Lines...)
	caption, results := msg.ChallengeUnsolved(), tally(&card, a.Puzzle, answers)
	if first := solvers[:min(len(solvers), len(server.Medals))]; len(first) > 0 {
		names := server.LookUpNames(ctx, req.Origin, first, server.QuickNameTime)
		var podium []say.Message
		for i, user := range first {
			podium = append(podium, say.Text(server.Medals[i]), names.InChat(user))
		}
		caption, results = solversCaption(len(solvers)), say.Lines(results, say.Join(" ", podium...))
	}
	// The question and its answer come first, and are never left out.
	card = card.KeepingFirst(3, explain.WordsInAVerdict-explain.CountWords(say.Lines(caption, results)))
	card.Lines = append(card.Lines, say.NonZero(results)...)
	reply := card.Reply()
	reply.Caption = caption
	reply.Buttons = [][]chat.Button{{play.NextButton(a, chat.Plain)}}
	if a.Kind.Flow.Steps(a.Puzzle) > 0 {
		reply.Buttons[0] = append(reply.Buttons[0], chat.Button{Label: msg.PlayStepThrough(), Line: "solution " + a.ID + " ply:1"})
	}
	return reply, nil
}

// tally says how many members gave each first answer. If the answers are moves, it draws them on the question's board,
// which then replaces the solution's on the card.
func tally(card *explain.Card, p puzzle.Puzzle, answers []string) say.Message {
	const mostMoves, mostOthers, longestAnswer = 4, 3, 20
	if len(answers) == 0 {
		return say.Message{}
	}
	if _, byMoves := p.FirstMove(answers[0]); !byMoves {
		name := func(answer string) say.Message {
			return msg.QuoteOf(say.Clip(p.InNotation(answer).Or(say.Text(answer)), longestAnswer))
		}
		return msg.ChallengeFirstAnswers(explain.ListTally(explain.CountAnswers(answers), mostOthers, name))
	}
	for i, answer := range answers {
		answers[i], _ = p.FirstMove(answer)
	}
	counts := explain.CountAnswers(answers)
	card.Diagram = p.BoardAfter(p.SoFar())
	explain.DrawTally(card.Diagram, p.Asked(), counts)
	return msg.ChallengeFirstAnswers(explain.ListTally(counts, mostMoves, func(uci string) say.Message { return explain.NameMove(p.Asked(), uci) }))
}
