package play

import (
	"slices"
	"strconv"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// A prompt is a puzzle that is waiting for a member's answer.
type prompt struct {
	store.Assignment
	mode  Mode
	draft puzzle.Draft
	// last is the member's last answer, if it was wrong.
	last string
	// hints counts the hints shown so far, if this reply is a hint. lastHint is set if there are no more.
	hints    int
	lastHint bool
	// hadAGo is set after a hint or an answer. canTap is set in Discord, and not in a terminal.
	hadAGo, canTap bool
}

// reply puts the question under a card's own lines, with the ways to answer it.
func (p prompt) reply(card explain.Card) chat.Reply {
	question, pad := p.Statement(), p.Pad(p.draft)
	question.Lines = append(say.NonZero(p.mode.Subtitle(p.Assignment)), question.Lines...)
	if len(card.Lines) > 0 {
		card.Lines = append(card.Lines, say.Message{})
	}
	card.Lines, card.Pictured = append(card.Lines, question.Lines...), question.Pictured
	if !pad.SoFar.IsZero() {
		card.Lines = append(card.Lines, say.Message{}, msg.PlaySoFar(pad.SoFar))
	}
	reply := card.Reply()
	reply.Prompt, reply.AnswerLine, reply.Puzzle = pad.Prompt, "answer "+place(p.Assignment), puzzleData(p.Question)

	input := p.Kind.Input(p.Question)
	keys, start := p.keys(input, pad)
	var actions []chat.Button
	if !p.draft.Empty() {
		actions = append(actions, chat.Button{Label: msg.PlayUndo(), Line: "tap " + place(p.Assignment) + " undo:true draft:" + p.draft.Pack(), Key: true})
	}
	if _, allowed := p.Kind.Flow.TakeBack(p.Puzzle); allowed && p.draft.Empty() && p.Played.Plies() > 0 {
		actions = append(actions, chat.Button{Label: msg.PlayUndo(), Line: "takeback " + place(p.Assignment)})
	}
	if pad.Ready {
		line := "answer " + place(p.Assignment) + " draft:" + p.draft.Pack()
		actions = append(actions, chat.Button{Label: msg.PlaySubmit(), Line: line, Style: chat.Primary, Key: true})
	}
	// Discord allows five rows, and lastRow takes one. Undo and Submit get a row of their own if there is room.
	const perRow, rows = 5, 4
	switch {
	case len(keys)+len(actions) > perRow*rows:
		reply.Menus, reply.Buttons = asMenus(keys, start), slices.Collect(slices.Chunk(actions, perRow))
	case len(keys) > perRow*(rows-1):
		reply.Buttons = slices.Collect(slices.Chunk(append(keys, actions...), perRow))
	default:
		reply.Buttons = slices.AppendSeq(inEvenRows(keys, perRow), slices.Chunk(actions, perRow))
	}
	if last := p.lastRow(input, len(input.Choices) == 0 || len(reply.Menus) > 0, len(pad.Keys) > 0); last != nil {
		reply.Buttons = append(reply.Buttons, last)
	}
	return reply
}

// keys returns a button for each key or choice, and the start that all their lines share.
func (p prompt) keys(input puzzle.Input, pad puzzle.Pad) (keys []chat.Button, start keyStart) {
	start = keyStart{"tap " + place(p.Assignment), " draft:"}
	if pad.Submits {
		start.command = "answer " + place(p.Assignment)
	}
	for _, key := range pad.Keys {
		button := chat.Button{Label: key.Label, Line: start.command + start.option + key.Draft.Pack(), Key: true}
		if key.Chosen {
			button.Style = chat.Chosen
		}
		keys = append(keys, button)
	}
	for _, choice := range input.Choices {
		start = keyStart{"answer " + place(p.Assignment), " text:"}
		keys = append(keys, chat.Button{Label: say.Text(choice), Line: start.command + start.option + choice, Style: chat.Primary})
	}
	return keys, start
}

type keyStart struct{ command, option string }

func inEvenRows(keys []chat.Button, most int) [][]chat.Button {
	if len(keys) == 0 {
		return nil
	}
	rows := (len(keys) + most - 1) / most
	return slices.Collect(slices.Chunk(keys, (len(keys)+rows-1)/rows))
}

// asMenus puts keys in two menus, for when there are too many for buttons.
func asMenus(keys []chat.Button, start keyStart) (menus []chat.Menu) {
	for half := range slices.Chunk(keys, (len(keys)+1)/2) {
		menu := chat.Menu{
			Placeholder: msg.PlayKeyRange(half[0].Label, half[len(half)-1].Label), Keys: true,
			Line: start.command + " menu:" + strconv.Itoa(len(menus)+1) + start.option,
		}
		for _, key := range half {
			menu.Choices = append(menu.Choices, chat.Choice{Label: key.Label, Value: key.Line[len(start.command+start.option):]})
		}
		menus = append(menus, menu)
	}
	return menus
}

// lastRow returns the buttons below the keypad: to try again, to type the answer,
// for a hint, for the solution and for the next puzzle.
func (p prompt) lastRow(input puzzle.Input, typing, tapping bool) (row []chat.Button) {
	backToBoard := p.last != "" && p.canTap && tapping
	if backToBoard {
		row = append(row, chat.Button{Label: msg.PlayTryAgain(), Line: p.withDraft("tap " + place(p.Assignment) + " undo:false"), Style: chat.Primary, Key: true})
	}
	if typing {
		row = append(row, p.typeButton(input, tapping, p.last != "" && !backToBoard))
	}
	if !p.mode.NoHelp.IsZero() {
		return row
	}
	switch hint := "hint " + place(p.Assignment); {
	case p.hints == 0:
		row = append(row, chat.Button{Label: msg.PlayHint(), Line: p.withDraft(hint)})
	case !p.lastHint:
		row = append(row, chat.Button{Label: msg.PlayAnotherHint(), Line: p.withDraft(hint + " after:" + strconv.Itoa(p.hints))})
	}
	row = append(row, solutionButton(p.Assignment))
	if p.hadAGo && !p.mode.InOrder {
		row = append(row, NextButton(p.Assignment, chat.Plain))
	}
	return row
}

func (p prompt) withDraft(line string) string {
	if p.draft.Empty() {
		return line
	}
	return line + " draft:" + p.draft.Pack()
}

// typeButton opens the form for typing an answer. Its line carries the text that the form starts with, if that fits.
func (p prompt) typeButton(input puzzle.Input, tapping, again bool) chat.Button {
	button := chat.Button{Label: msg.PlayAnswer(), Line: "answer " + place(p.Assignment) + " as:" + input.ID, Style: chat.Primary, Types: true}
	if again {
		button.Label = msg.PlayTryAgain()
	}
	typed := input.FormText(p.last, p.draft)
	if line := button.Line + " last:" + typed; typed != "" && len(line) <= chat.MaxButtonLine {
		button.Line = line
	}
	if tapping {
		button.Style = chat.Plain
	}
	return button
}

func draftOptions() []chat.Option {
	return []chat.Option{
		{Name: "draft", Description: msg.PlayDraftOption()},
		atOption(),
		{Name: "menu", Syntax: chat.Integer, Min: 1, Max: 2, Description: msg.PlayMenuOption()},
	}
}

func readDraft(args chat.Args) (puzzle.Draft, error) {
	draft, ok := puzzle.UnpackDraft(args.Text("draft"))
	if !ok {
		return draft, chat.Refuse(msg.PlayUnknownButton())
	}
	return draft, nil
}
