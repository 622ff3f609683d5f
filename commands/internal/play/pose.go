package play

import (
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// Pose presents a puzzle.
func (p *Player) Pose(a store.Assignment) chat.Reply { return poseWith(a, p.ModeOf(a), puzzle.Draft{}) }

func poseWith(a store.Assignment, mode Mode, draft puzzle.Draft) chat.Reply {
	card := explain.Card{Title: mode.Title(a)}
	if !a.Blindfold {
		card.Diagram = a.Kind.Pose(a.Question).Diagram
		a.Sketch(draft, card.Diagram)
	}
	return mode.framed(a, prompt{Assignment: a, mode: mode, draft: draft}.reply(card))
}

func solutionButton(a store.Assignment) chat.Button {
	button := a.Kind.Flow.GiveUpButton()
	button.Line = "solution " + a.ID
	return button
}

// afterButtons returns the buttons for a puzzle that is over.
func afterButtons(a store.Assignment) [][]chat.Button {
	if !a.Kind.Flow.HasSolution() {
		return [][]chat.Button{{NextButton(a, chat.Primary)}}
	}
	return [][]chat.Button{{NextButton(a, chat.Primary), solutionButton(a)}}
}

// NextButton leads to the next puzzle like this one.
func NextButton(a store.Assignment, style chat.ButtonStyle) chat.Button {
	if a.NextLine == "" {
		return chat.Button{Label: msg.PlayPractiseMore(), Line: "drill " + a.Kind.ID, Style: style}
	}
	return chat.Button{Label: msg.PlayNext(), Line: a.NextLine, Style: style}
}
