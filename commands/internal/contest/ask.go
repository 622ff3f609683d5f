package contest

import (
	"context"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/position"
	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// AskCommand defines the button to choose what to ask the club about a position.
func (c *Commands) AskCommand() chat.Command {
	return chat.Command{
		Name: "ask", Summary: msg.ChallengeAskSummary(), ButtonOnly: true, Private: true, Audience: chat.Members,
		Options: []chat.Option{position.BoardOption()},
		Run:     c.ask,
	}
}

func (c *Commands) ask(ctx context.Context, req chat.Request) (chat.Reply, error) {
	v, square, err := c.Position.BoardOf(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	choices, err := heavy.Try(ctx, c.Games.Heavy, req.Origin, func(ctx context.Context) ([]chat.Choice, error) { return questionsOn(ctx, v, square) })
	if err != nil {
		return chat.Reply{}, err
	}
	if len(choices) == 0 {
		return chat.Reply{}, chat.Refuse(msg.ChallengeAskNothing())
	}
	id, err := c.Saved.Save(ctx, "", v.Game.After(v.Ply).FEN())
	if err != nil {
		return chat.Reply{}, err
	}
	card := explain.Position(v)
	card.Title, card.Lines = msg.ChallengeAskTitle(), []say.Message{msg.ChallengeAskChoose()}
	reply := card.Reply()
	reply.Menus = []chat.Menu{{Placeholder: msg.ChallengeAskMenu(), Line: "asked " + id + " about:", Choices: choices}}
	return reply, nil
}

// questionsOn returns a choice for each question that can be asked about a position. square is nil if none is selected.
func questionsOn(ctx context.Context, v explain.Moment, square *solver.Square) (choices []chat.Choice, err error) {
	for _, id := range gameQuestions().Names() {
		kind, about := kinds.Find(id), id
		var puzzles []puzzle.Puzzle
		switch {
		case kind.From == nil:
		case kind.OnSquare == nil:
			puzzles, _, err = kind.On(ctx, v.Game, v.Ply, nil)
		case square != nil:
			puzzles, _, err = kind.On(ctx, v.Game, v.Ply, square)
			about += " square:" + coord.Name(*square)
		}
		if err != nil {
			return nil, err
		}
		for _, p := range puzzles {
			choice := chat.Choice{Label: kind.Pose(p.Question).Task, Value: about}
			if kind.EitherSide {
				choice.Value += " side:" + options.SideName(p.Side)
			}
			choices = append(choices, choice)
		}
	}
	return choices, nil
}

// AskedCommand defines the button to post a position as a challenge.
func (c *Commands) AskedCommand() chat.Command {
	return chat.Command{
		Name: "asked", Summary: msg.ChallengeAskPostSummary(), ButtonOnly: true, Publishes: true, Audience: chat.Members,
		Options: []chat.Option{
			{Name: "id", Required: true, Description: msg.ChallengeAskIdOption()},
			{Name: "about", Syntax: chat.Line, Required: true, Description: msg.ChallengeAskAboutOption()},
		},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			fen, err := c.Saved.Text(ctx, req.User, req.Text("id"))
			if err != nil {
				return chat.Reply{}, err
			}
			a, err := c.readGameQuestion(ctx, req.Origin, req.Text("about"), chat.Field{Name: "fen", Value: fen})
			if err != nil {
				return chat.Reply{}, err
			}
			return c.postChallenge(ctx, req, a)
		},
	}
}
