package position

import (
	"context"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

const longestVariation = 200

// A variation is a member's own moves from a board under /position. Each state of one is
// stored under its hash, so a double tap plays one move, and any process can carry on.
type variation struct {
	// board is the command line that shows where the variation began, and from is the view that this line gives.
	board string
	from  gameView
	moves []rules.Move
}

// PlayCommand defines the button that begins a variation.
func (c *Commands) PlayCommand() chat.Command {
	return chat.Command{
		Name: "play", Summary: msg.VariationPlaySummary(), ButtonOnly: true, Private: true, Options: []chat.Option{BoardOption()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			from, err := c.viewOf(ctx, req)
			if err != nil {
				return chat.Reply{}, err
			}
			return c.showVariation(ctx, req, variation{board: req.Text("board"), from: from})
		},
	}
}

// PlayedCommand defines the buttons that go on with a variation.
func (c *Commands) PlayedCommand() chat.Command {
	return chat.Command{
		Name: "played", Summary: msg.VariationPlayedSummary(), ButtonOnly: true, Private: true, Form: keypad.Form,
		Options: append([]chat.Option{
			{Name: "id", Required: true, Description: msg.VariationIdOption()},
			{Name: "undo", Syntax: chat.Flag, Description: msg.VariationUndoOption()},
		}, keypad.Options()...),
		Run: c.continueVariation,
	}
}

func (c *Commands) continueVariation(ctx context.Context, req chat.Request) (chat.Reply, error) {
	v, err := c.loadVariation(ctx, req.User, req.Text("id"))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case req.Flag("undo"):
		v.moves = v.moves[:max(len(v.moves)-1, 0)]
	case keypad.HasMove(req.Args) && len(v.moves) == longestVariation:
		return chat.Reply{}, chat.Refuse(msg.VariationTooLong(longestVariation))
	case keypad.HasMove(req.Args):
		m, err := keypad.Played(req, v.game().Last())
		if err != nil {
			return chat.Reply{}, err
		}
		v.moves = append(v.moves, m)
	}
	return c.showVariation(ctx, req, v)
}

func (v variation) game() rules.Game { return rules.NewGame(v.from.Game.After(v.from.Ply), v.moves) }

// text is the stored form: the moves as UCI writes them, a line break and the board.
func (v variation) text() string {
	return strings.Join(namesOf(v.moves, rules.Move.String), " ") + "\n" + v.board
}

func (c *Commands) loadVariation(ctx context.Context, user, id string) (v variation, err error) {
	text, err := c.Saved.Text(ctx, user, id)
	if err != nil {
		return v, err
	}
	moves, board, _ := strings.Cut(text, "\n")
	v.board = board
	if v.from, err = c.viewOfLine(ctx, user, board); err != nil {
		return v, err
	}
	p := v.from.Game.After(v.from.Ply)
	for word := range strings.FieldsSeq(moves) {
		m, legal := p.ParseUCI(word)
		if !legal {
			return v, chat.Refuse(msg.PlayUnknownButton())
		}
		v.moves, p = append(v.moves, m), p.Play(m)
	}
	return v, nil
}

func (c *Commands) showVariation(ctx context.Context, req chat.Request, v variation) (chat.Reply, error) {
	id, err := c.Saved.Save(ctx, v.from.owner(req.User), v.text())
	if err != nil {
		return chat.Reply{}, err
	}
	now := gameView{Moment: explain.Moment{Game: v.game(), Ply: len(v.moves), Flip: v.from.Flip}}
	line, card := "played "+id, explain.Position(now.Moment)
	pad, controls := keypad.Read(req.Args, line, now.Game.Last()), []chat.Button{{Label: msg.VariationBack(), Line: v.board}}
	if len(v.moves) == 0 {
		card.Diagram, card.Lines = explain.Position(v.from.Moment).Diagram, []say.Message{msg.VariationInvitation()}
	} else {
		card.Lines = []say.Message{msg.VariationLine(explain.LastMoves(now.Game))}
	}
	// While a piece is chosen, the keypad's own Undo puts that back first.
	if len(v.moves) > 0 && pad.Pad().Undo == "" {
		controls = slices.Insert(controls, 0, chat.Button{Label: msg.KeypadTakeBack(), Line: line + " undo:true"})
	}
	reply := pad.Under(card, controls...)
	reply.Data = func(l say.Language) any { return positionData(now, l) }
	return reply, nil
}
