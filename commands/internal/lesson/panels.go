package lesson

import (
	"context"
	"slices"

	"boardsight/commands/internal/position"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// oneSquare is the choice that points out the attackers of a square.
const oneSquare = "square"

// panelCard returns the board under another title. It has no text, to leave room for keys.
func (c *Commands) panelCard(ctx context.Context, t *tap, title say.Message) (explain.Card, error) {
	card, err := c.card(ctx, t.Origin, t.lesson)
	card.Title, card.Lines, card.Footer = title, nil, say.Message{}
	return card, err
}

func (l *lesson) backButton() chat.Button {
	return l.button(msg.PositionControlBackToBoard(), showBoard)
}

func (c *Commands) morePanel(ctx context.Context, t *tap) (*chat.Reply, error) {
	card, err := c.panelCard(ctx, t, msg.LessonMoreTitle())
	if err != nil {
		return nil, err
	}
	menu := position.TopicMenu(t.control(pointOut), "")
	menu.Placeholder = msg.LessonPointOut()
	menu.Choices = slices.Insert(menu.Choices, len(explain.Topics()), chat.Choice{Label: msg.LessonOneSquare(), Value: oneSquare})
	bot, back := t.button(msg.LessonPlayTheBot(), playTheBot), t.backButton()
	back.Style = chat.Primary
	reply := card.Reply()
	reply.Menus, reply.Buttons = []chat.Menu{menu}, [][]chat.Button{
		{t.button(msg.LessonArrows(), drawArrow), t.button(msg.PositionControlFlip(), flip), {Label: msg.LessonNotes(), Line: t.line("club notes")}},
		{bot, t.button(msg.LessonEnd(), end)}, {back},
	}
	return &reply, nil
}

// playMove shows the keypad until a whole move has been given.
func (c *Commands) playMove(ctx context.Context, t *tap) (*chat.Reply, error) {
	if !keypad.HasMove(t.Args) {
		card := explain.Position(t.Moment())
		card.Lines = nil
		return new(keypad.Read(t.Args, t.control(playMove), t.Position()).Under(card, t.backButton())), nil
	}
	m, err := keypad.Played(t.Request, t.Position())
	if err != nil {
		return nil, err
	}
	if t.Moment().Ply >= pgn.MaxPlies {
		return nil, chat.Refuse(msg.LessonTooManyMoves(pgn.MaxPlies))
	}
	t.Play(m)
	return nil, c.answerTheClass(ctx, t)
}

func (c *Commands) pointOut(ctx context.Context, t *tap) (*chat.Reply, error) {
	show, picked := t.Text("show"), readPick(t.Text("pick"))
	switch {
	case show == position.PlainBoard:
		t.Extras.Show, t.Extras.Square = "", ""
	case show != oneSquare:
		t.Extras.Show, t.Extras.Square = show, ""
	case picked.squares == nil:
		return c.picker(ctx, t, msg.LessonWhichSquare(), t.control(pointOut)+" show:"+oneSquare, picked)
	default:
		t.Extras.Show, t.Extras.Square = "", coord.Name(picked.squares[0])
	}
	return nil, nil
}

func (c *Commands) drawArrow(ctx context.Context, t *tap) (*chat.Reply, error) {
	picked, title := readPick(t.Text("pick")), msg.LessonArrowFrom()
	switch len(picked.squares) {
	case 1:
		title = msg.LessonArrowTo()
	case 2:
		t.ToggleArrow(picked.String())
		return nil, nil
	}
	var clearing []chat.Button
	if t.Extras.Arrows != nil {
		clearing = []chat.Button{t.button(msg.LessonClear(), clearDrawings)}
	}
	return c.picker(ctx, t, title, t.control(drawArrow), picked, clearing...)
}

// picker asks for a square. Each key runs line, with the option pick set to what has been picked so far and that key.
func (c *Commands) picker(ctx context.Context, t *tap, title say.Message, line string, picked pick, controls ...chat.Button) (*chat.Reply, error) {
	card, err := c.panelCard(ctx, t, title)
	if err != nil {
		return nil, err
	}
	explain.Mark(card.Diagram, render.Selected, picked.squares...)
	lineOf := func(p pick) string {
		if p.String() == "" {
			return line
		}
		return line + " pick:" + p.String()
	}
	pad := keypad.AnySquare(picked.file, func(file int) string { return lineOf(pick{picked.squares, file}) }, func(s solver.Square) []keypad.Key {
		return []keypad.Key{{Label: msg.Square(s), Line: lineOf(pick{squares: append(slices.Clip(picked.squares), s)})}}
	})
	if picked.file > 0 {
		pad.Undo = lineOf(pick{squares: picked.squares})
	} else if picked.squares != nil {
		pad.Undo = lineOf(pick{})
	}
	reply := card.Reply()
	pad.AddTo(&reply, append(controls, t.backButton())...)
	return &reply, nil
}

// A pick is the squares that have been tapped, and the letter of the next one if that has been tapped too.
type pick struct {
	squares []solver.Square
	file    int
}

// readPick reads up to two squares, as in "e2e4" or "e2e". It stops at anything else.
func readPick(text string) (p pick) {
	for ; len(p.squares) < 2 && text != "" && 'a' <= text[0] && text[0] <= 'h'; text = text[2:] {
		file := int(text[0]-'a') + 1
		if len(text) < 2 || text[1] < '1' || text[1] > '8' {
			return pick{p.squares, file}
		}
		p.squares = append(p.squares, solver.Square{File: file, Rank: int(text[1] - '0')})
	}
	return p
}

func (p pick) String() string {
	text := coord.Join(p.squares, "")
	if p.file > 0 {
		text += string(rune('a' + p.file - 1))
	}
	return text
}
