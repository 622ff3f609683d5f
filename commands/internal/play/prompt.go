package play

import (
	"slices"
	"strconv"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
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
	// hint is the number of the hint that is on screen, from 1. It is 0 if none is.
	hint int
	// posted is set if the whole club sees the message.
	posted bool
}

// readPrompt reads what a button carries about the screen that it was on.
func readPrompt(args chat.Args, turn Turn) (prompt, error) {
	draft, err := readDraft(args)
	return prompt{Assignment: turn.Assignment, mode: turn.Mode, draft: draft, hint: args.Int("hint")}, err
}

// pose shows the question and its keys, below any lines about the member's last move.
func (p prompt) pose(lastMove ...say.Message) chat.Reply {
	card := p.Statement()
	card.Title, card.Lines = p.mode.Title(p.Assignment), slices.Concat(lastMove, say.NonZero(p.mode.Subtitle(p.Assignment)), card.Lines)
	if !p.Blindfold {
		card.Diagram = p.Kind.Pose(p.Question).Diagram
	}
	reply := p.withKeys(card, p.helpButtons(msg.PlayHint()))
	if len(lastMove) > 0 || p.posted {
		reply.Prompt = say.Message{} // Those screens have other words to find room for.
	}
	return p.mode.framed(p.Assignment, reply)
}

// withKeys draws the draft on a card, and adds the ways to go on with it.
func (p prompt) withKeys(card explain.Card, help []chat.Button) chat.Reply {
	if card.Diagram != nil {
		p.Sketch(p.draft, card.Diagram)
	}
	switch tapped := p.Tapped(p.draft); {
	case tapped.IsZero():
	case card.Diagram == nil:
		card.Lines = append(card.Lines, msg.PlaySoFar(tapped))
	default:
		card.Pictured = slices.Insert(card.Pictured, 0, msg.PlaySoFar(tapped))
	}
	pad, typing := p.pad(), p.typeButton("")
	switch {
	case !hasKeys(pad):
		typing.Label, typing.Style = msg.PlayAnswer(), chat.Primary
	case p.posted:
		typing.Label = msg.PlayAnswer()
	}
	controls := []chat.Button{typing}
	if _, allowed := p.Kind.Flow.TakeBack(p.Puzzle); allowed && pad.Undo == "" && p.Played.Plies() > 0 {
		controls = append(controls, chat.Button{Label: msg.KeypadTakeBack(), Line: "takeback " + place(p.Assignment)})
	}
	reply := p.answerable(card)
	pad.AddTo(&reply, append(controls, help...)...)
	return reply
}

func (p prompt) pad() keypad.Pad {
	return p.Pad(p.draft, puzzle.Lines{Tap: p.line("tap"), Answer: p.line("answer")})
}

func hasKeys(pad keypad.Pad) bool { return len(pad.Keys) > 0 || pad.Undo != "" }

// answerable makes a reply to which a terminal can give an answer.
func (p prompt) answerable(card explain.Card) chat.Reply {
	reply := card.Reply()
	reply.AnswerLine, reply.Puzzle = "answer "+place(p.Assignment), puzzleData(p.Question)
	return reply
}

// afterMiss shows why an answer was wrong. It has no keys, since its picture is of the mistake and they would not
// match that. Try again brings them back, or opens the form with the last answer if there is nothing to tap.
func (p prompt) afterMiss(card explain.Card, last string, canTap bool) chat.Reply {
	answering := []chat.Button{{Line: p.withDraft(p.line("tap"))}, p.typeButton(last)}
	if !canTap || !hasKeys(p.pad()) {
		answering, card.Lines = answering[1:], slices.Concat(card.Lines, []say.Message{{}}, p.Statement().Lines)
	}
	answering[0].Label, answering[0].Style = msg.PlayTryAgain(), chat.Primary
	leaving := p.helpButtons(msg.PlayHint())
	if !p.mode.InOrder {
		leaving = append(leaving, NextButton(p.Assignment, chat.Plain))
	}
	reply := p.answerable(card)
	reply.Buttons = slices.DeleteFunc([][]chat.Button{answering, leaving}, func(row []chat.Button) bool { return len(row) == 0 })
	return reply
}

// helpButtons returns the buttons for the next hint and for giving up. If hintLabel says nothing, there is no next hint.
func (p prompt) helpButtons(hintLabel say.Message) (row []chat.Button) {
	if !p.mode.NoHelp.IsZero() {
		return nil
	}
	if !hintLabel.IsZero() {
		line := "hint " + place(p.Assignment)
		if p.hint > 0 {
			line += " after:" + strconv.Itoa(min(p.hint, mostHints-1))
		}
		row = append(row, chat.Button{Label: hintLabel, Line: p.withDraft(line)})
	}
	return append(row, chat.Button{Label: p.Kind.Flow.GiveUpLabel(), Line: p.withDraft(p.line("giveup"))})
}

// line begins the line of a button that keeps the hint on screen.
func (p prompt) line(command string) string {
	line := command + " " + place(p.Assignment)
	if p.hint > 0 {
		line += " hint:" + strconv.Itoa(p.hint)
	}
	return line
}

func (p prompt) withDraft(line string) string {
	if p.draft.Empty() {
		return line
	}
	return line + " draft:" + p.draft.Pack()
}

// typeButton opens the form for typing an answer. Its line carries the text that the form starts with, if that fits.
func (p prompt) typeButton(last string) chat.Button {
	input := p.Kind.Input(p.Question)
	line, typed := p.line("answer")+" as:"+input.ID, input.FormText(last, p.draft)
	if filled := line + " last:" + typed; typed != "" && len(filled) <= chat.MaxButtonLine {
		line = filled
	}
	return keypad.TypeButton(line)
}

func draftOptions() []chat.Option {
	return []chat.Option{
		{Name: "draft", Description: msg.PlayDraftOption()},
		atOption(),
		{Name: "hint", Syntax: chat.Integer, Max: mostHints, Description: msg.PlayHintOption()},
		{Name: "menu", Syntax: chat.Integer, Min: 1, Max: 2, Description: msg.KeypadMenuOption()},
	}
}

func readDraft(args chat.Args) (puzzle.Draft, error) {
	draft, ok := puzzle.UnpackDraft(args.Text("draft"))
	if !ok {
		return draft, chat.Refuse(msg.PlayUnknownButton())
	}
	return draft, nil
}
