package position

import (
	"errors"
	"slices"
	"strconv"

	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// A keypad takes one legal move: a tap on a piece and one on its move, or a typed move.
type keypad struct {
	// line is how each of its controls begins.
	line     string
	position rules.Position
	// piece is the square of the piece that was tapped, or nil before the first tap.
	piece *solver.Square
}

func keypadOptions() []chat.Option {
	return []chat.Option{
		{Name: "square", Description: msg.PositionKeypadSquareOption()},
		{Name: "text", Syntax: chat.Phrase, Description: msg.PositionKeypadTextOption()},
		{Name: "typing", Syntax: chat.Flag, Description: msg.PositionKeypadTypingOption()},
		{Name: "menu", Syntax: chat.Integer, Min: 1, Max: 4, Description: msg.PositionKeypadMenuOption()},
	}
}

func moveForm(args chat.Args) *chat.Form {
	if !args.Flag("typing") || args.Has("text") {
		return nil
	}
	return &chat.Form{
		Title: msg.PositionKeypadFormTitle(), Option: "text", Label: msg.PositionKeypadFormLabel(), Placeholder: msg.PositionKeypadFormPlaceholder("Nf3"),
	}
}

func readKeypad(args chat.Args, line string, p rules.Position) (k keypad, err error) {
	k = keypad{line: line, position: p}
	if args.Has("square") {
		k.piece, err = options.ReadSquare(args)
	}
	return k, err
}

// readOwnMove reads the move that was tapped or typed.
func readOwnMove(args chat.Args, p rules.Position) (rules.Move, error) {
	typed := chat.Normalize(args.Text("text"))
	attempt, err := spelling.Try(p, typed)
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		return rules.Move{}, chat.Refuse(fault.Complaint)
	} else if err == nil && !attempt.Illegal.IsZero() {
		err = chat.Refuse(msg.PositionKeypadIllegal(typed, attempt.Illegal))
	}
	return attempt.Move, err
}

// keys returns the pieces that can move, or the moves of the piece that was tapped, with the option that takes them.
func (k keypad) keys() (option string, keys []chat.Choice) {
	for _, m := range k.position.Moves() {
		switch {
		case k.piece == nil:
			option = " square:"
			keys = append(keys, chat.Choice{Label: explain.PieceLabel(k.position.Board().At(m.From()), m.From()), Value: coord.Name(m.From())})
		case m.From() == *k.piece:
			option = " text:"
			keys = append(keys, chat.Choice{Label: say.Moves(k.position.SAN(m)), Value: m.String()})
		}
	}
	return option, slices.CompactFunc(keys, func(a, b chat.Choice) bool { return a.Value == b.Value })
}

// under puts the keys under a card, above a last row that ends with more buttons.
func (k keypad) under(card explain.Card, more ...chat.Button) chat.Reply {
	const perRow, rows = 5, 4
	var last []chat.Button
	prompt := msg.PositionKeypadTapPiece()
	if k.piece != nil {
		explain.Mark(card.Diagram, render.Start, *k.piece)
		prompt, last = msg.PositionKeypadTapMove(), []chat.Button{{Label: msg.PositionKeypadAnotherPiece(), Line: k.line, Key: true}}
	}
	reply := card.Reply()
	option, keys := k.keys()
	if len(keys) > 0 {
		reply.Prompt, reply.AnswerLine = prompt, k.line
		last = append(last, chat.Button{Label: msg.PositionKeypadType(), Line: k.line + " typing:true", Types: true})
	}
	if len(keys) > perRow*rows {
		for page := range slices.Chunk(keys, chat.MaxChoices) {
			reply.Menus = append(reply.Menus, chat.Menu{
				Placeholder: msg.PositionKeypadRange(page[0].Label, page[len(page)-1].Label), Choices: page, Keys: true,
				Line: k.line + " menu:" + strconv.Itoa(len(reply.Menus)+1) + option,
			})
		}
		keys = nil
	}
	for row := range slices.Chunk(keys, perRow) {
		var buttons []chat.Button
		for _, key := range row {
			buttons = append(buttons, chat.Button{Label: key.Label, Line: k.line + option + key.Value, Key: true})
		}
		reply.Buttons = append(reply.Buttons, buttons)
	}
	reply.Buttons = append(reply.Buttons, append(last, more...))
	return reply
}
