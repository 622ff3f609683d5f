package commands

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
)

// askCommand offers the challenges that the board under /position would make.
func (t *trainer) askCommand() chat.Command {
	return chat.Command{
		Name: "ask", Summary: "Choose what to ask the club about a position.", ButtonOnly: true, Private: true, Audience: chat.Members,
		Options: []chat.Option{{Name: "board", Syntax: chat.Line, Required: true, Description: "The line that shows the board."}},
		Run:     t.ask,
	}
}

func (t *trainer) ask(ctx context.Context, req chat.Request) (chat.Reply, error) {
	v, err := t.viewOf(ctx, req.Text("board"))
	if err != nil {
		return chat.Reply{}, err
	}
	choices := questionsOn(v)
	if len(choices) == 0 {
		return chat.Reply{}, chat.Refuse("I find nothing to ask here: no check, capture, pin or undefended piece that makes a fair question. Step to another move, or use `/challenge`.")
	}
	id, err := t.store.SaveQuestion(ctx, v.Game.After(v.Ply).FEN(), t.clock.Now())
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	card := explain.Position(v.Moment)
	card.Title, card.Lines = "Ask the club", []string{"Choose a question, and I will post this position here as a challenge. You will see the answers in private."}
	reply := card.Reply()
	reply.Menus = []chat.Menu{{Placeholder: "What shall I ask?", Line: "asked " + id + " about:", Choices: choices}}
	return reply, nil
}

// viewOf reads the line of a control under /position.
func (t *trainer) viewOf(ctx context.Context, line string) (gameView, error) {
	call, err := t.app.ParseLine(line)
	if err == nil && call.Command.Name == "saved" {
		call, err = t.recall(ctx, call.Args)
	}
	if err != nil {
		return gameView{}, err
	}
	paste, err := pgn.Split(call.Args.Text("of"))
	if err != nil {
		return gameView{}, err
	}
	g, err := pickGame(call.Args, paste, 1)
	if err != nil {
		return gameView{}, err
	}
	return readGameView(call.Args, paste, g)
}

func questionsOn(v gameView) (choices []chat.Choice) {
	for _, id := range gameQuestions().Names() {
		kind, about := drill.Find(id), id
		var puzzles []drill.Puzzle
		switch {
		case kind.OnSquare == nil:
			puzzles, _ = kind.On(v.Game, v.Ply, nil)
		case v.square != nil:
			puzzles, _ = kind.On(v.Game, v.Ply, v.square)
			about += " square:" + notation.Name(*v.square)
		}
		for _, p := range puzzles {
			choice := chat.Choice{Label: kind.Pose(p.Question).Task, Value: about}
			if kind.EitherSide {
				choice.Value += " side:" + sideName(p.Side)
			}
			choices = append(choices, choice)
		}
	}
	return choices
}

func (t *trainer) askedCommand() chat.Command {
	return chat.Command{
		Name: "asked", Summary: "Post a position as a challenge.", ButtonOnly: true, Publishes: true, Audience: chat.Members,
		Options: []chat.Option{
			{Name: "id", Required: true, Description: "The hash of the FEN."},
			{Name: "about", Syntax: chat.Line, Required: true, Description: "The kind of question, with its options."},
		},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			fen, err := t.savedText(ctx, req.Text("id"))
			if err != nil {
				return chat.Reply{}, err
			}
			a, err := readGameQuestion(req.Text("about"), chat.Field{Name: "fen", Value: fen})
			if err != nil {
				return chat.Reply{}, err
			}
			return t.postChallenge(ctx, req, a)
		},
	}
}
