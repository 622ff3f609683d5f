package keypad

import (
	"errors"

	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

// A Board is a [Move] whose buttons all run one command, which has [Options] and [Form].
type Board struct {
	Move
	line string
}

// Options returns what the keys add to their command's line.
func Options() []chat.Option {
	return []chat.Option{
		{Name: "square", Description: msg.KeypadSquareOption()},
		{Name: "text", Syntax: chat.Phrase, Description: msg.KeypadTextOption()},
		{Name: "typing", Syntax: chat.Flag, Description: msg.KeypadTypingOption()},
		{Name: "menu", Syntax: chat.Integer, Min: 1, Max: 4, Description: msg.KeypadMenuOption()},
	}
}

// Form asks for a move if Type was tapped.
func Form(args chat.Args) *chat.Form {
	if !args.Flag("typing") || args.Has("text") {
		return nil
	}
	return &chat.Form{Title: msg.InputLineLabel(), Option: "text", Label: msg.InputMoveLabel(), Placeholder: msg.InputLinePlaceholder("Nf3", "e8=N")}
}

// Read returns the keypad, with the piece chosen that a command's arguments name. The line of each of its buttons begins
// with line.
func Read(args chat.Args, line string, p rules.Position) Board {
	b := Board{Move: Move{Position: p}, line: line}
	for s := range p.Pieces() {
		if coord.Name(s) == args.Text("square") {
			b.Chosen = s
		}
	}
	b.Line = func(t Tap) string {
		switch {
		case t.Whole():
			return line + " text:" + t.String()
		case t == Tap{}:
			return line
		}
		return line + " square:" + coord.Name(t.From)
	}
	return b
}

// HasMove reports whether a whole move was tapped or typed.
func HasMove(args chat.Args) bool { return args.Has("text") }

// Played returns the move that was tapped or typed. It refuses one that cannot be read or is not legal.
func Played(req chat.Request, p rules.Position) (rules.Move, error) {
	typed := chat.Normalize(req.Text("text"))
	attempt, err := spelling.Try(p, typed, req.Language)
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		return rules.Move{}, chat.Refuse(fault.Complaint)
	} else if err == nil && !attempt.Illegal.IsZero() {
		err = chat.Refuse(msg.InputIllegal(typed, attempt.Illegal))
	}
	return attempt.Move, err
}

// Under puts the keys under a card that shows the position. The last row has Type, and then up to four more controls.
func (b Board) Under(card explain.Card, controls ...chat.Button) chat.Reply {
	b.Draw(card.Diagram)
	reply, pad := card.Reply(), b.Pad()
	if len(pad.Keys) > 0 {
		reply.AnswerLine, controls = b.line, append([]chat.Button{TypeButton(b.line + " typing:true")}, controls...)
	}
	pad.AddTo(&reply, controls...)
	return reply
}
