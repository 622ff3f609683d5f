// Package keypad holds the buttons with which a member taps in a move or an answer.
//
// A [Pad] lays keys out within Discord's five rows. A [Move] makes the keys for one legal move, from a position and a way
// to make a button's line. A command with no state of its own for those lines uses [Read]. Nothing is kept in memory.
package keypad

import (
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// A Pad is the keys that a member may tap next.
type Pad struct {
	// Prompt says what to tap.
	Prompt say.Message
	Keys   []Key
	// Menu is the label of the menu that holds the spare keys.
	Menu say.Message
	// Undo and Submit are the lines of those two keys. Each is empty if the pad has no such key.
	Undo, Submit string
	// Unfinished is set if Submit is allowed, but is plainly not yet the next thing to do.
	Unfinished bool
	// Midway is set between the two taps of a move. The other controls may then give their row to the keys.
	Midway bool
}

// A Key is one button of a [Pad].
type Key struct {
	Label say.Message
	Line  string
	// Spare keys go into a menu if there are too many keys for buttons. Their lines may differ only after the last colon.
	Spare    bool
	Disabled bool
}

const perRow, mostRows = 5, 5

// AddTo gives a reply the keys, above a last row of up to five other controls. Those that matter most come first,
// since the row is cut short if Undo or Submit must share it.
func (p Pad) AddTo(reply *chat.Reply, controls ...chat.Button) {
	keys, actions, rows := p.Keys, p.actions(), mostRows-1
	reply.Prompt = p.Prompt
	switch {
	case len(keys) <= perRow*rows:
	case p.Midway && len(keys)+len(actions) <= perRow*mostRows:
		controls, rows = nil, mostRows
	default:
		rows--
		var menu chat.Menu
		keys, menu = p.split(perRow * rows)
		// The menu's label replaces the prompt, since a phone has no room for both.
		reply.Menus, reply.Prompt = append(reply.Menus, menu), say.Message{}
	}
	buttons := buttonsOf(keys)
	switch {
	case len(buttons) <= perRow*(rows-1):
		reply.Buttons = slices.AppendSeq(inEvenRows(buttons), slices.Chunk(actions, perRow))
	case len(buttons)+len(actions) <= perRow*rows:
		reply.Buttons = inEvenRows(append(buttons, actions...))
	default:
		const besideActions = 2
		reply.Buttons, controls = inEvenRows(buttons), append(actions, controls[:min(len(controls), besideActions)]...)
	}
	if len(controls) > 0 {
		reply.Buttons = append(reply.Buttons, controls)
	}
}

func (p Pad) actions() (actions []chat.Button) {
	if p.Undo != "" {
		actions = append(actions, chat.Button{Label: msg.KeypadUndo(), Line: p.Undo, Key: true})
	}
	if p.Submit != "" {
		submit := chat.Button{Label: msg.KeypadSubmit(), Line: p.Submit, Style: chat.Primary, Key: true}
		if p.Unfinished {
			submit.Style = chat.Plain
		}
		actions = append(actions, submit)
	}
	return actions
}

// split puts the spare keys into a menu, with any others for which there is no room.
func (p Pad) split(room int) (keys []Key, menu chat.Menu) {
	menu = chat.Menu{Placeholder: p.Menu, Keys: true}
	for _, key := range p.Keys {
		if !key.Spare && len(keys) < room {
			keys = append(keys, key)
		} else if len(menu.Choices) < chat.MaxChoices {
			value := strings.LastIndex(key.Line, ":") + 1
			menu.Line, menu.Choices = key.Line[:value], append(menu.Choices, chat.Choice{Label: key.Label, Value: key.Line[value:]})
		}
	}
	return keys, menu
}

func buttonsOf(keys []Key) (buttons []chat.Button) {
	for _, key := range keys {
		button := chat.Button{Label: key.Label, Line: key.Line, Key: true}
		if key.Disabled {
			button.Style = chat.Disabled
		}
		buttons = append(buttons, button)
	}
	return buttons
}

func inEvenRows(buttons []chat.Button) [][]chat.Button {
	if len(buttons) == 0 {
		return nil
	}
	rows := (len(buttons) + perRow - 1) / perRow
	return slices.Collect(slices.Chunk(buttons, (len(buttons)+rows-1)/rows))
}

// TypeButton opens the form in which a member types instead of tapping.
func TypeButton(line string) chat.Button {
	return chat.Button{Label: msg.KeypadType(), Line: line, Types: true}
}
