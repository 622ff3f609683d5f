package play

import (
	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// Pose presents a puzzle to one member.
func (p *Player) Pose(a store.Assignment) chat.Reply {
	return prompt{Assignment: a, mode: p.ModeOf(a)}.pose()
}

// Post presents a puzzle to a whole club.
func (p *Player) Post(a store.Assignment) chat.Reply {
	return prompt{Assignment: a, mode: p.ModeOf(a), posted: true}.pose()
}

// afterButtons returns the buttons for a puzzle that is over.
func afterButtons(a store.Assignment) [][]chat.Button {
	if !a.Kind.Flow.HasSolution() {
		return [][]chat.Button{{NextButton(a, chat.Primary)}}
	}
	return [][]chat.Button{{NextButton(a, chat.Primary), {Label: a.Kind.Flow.GiveUpLabel(), Line: "solution " + a.ID}}}
}

// NextButton leads to the next puzzle like this one.
func NextButton(a store.Assignment, style chat.ButtonStyle) chat.Button {
	if a.NextLine == "" {
		return chat.Button{Label: msg.PlayPractiseMore(), Line: "drill " + a.Kind.ID, Style: style}
	}
	return chat.Button{Label: msg.PlayNext(), Line: a.NextLine, Style: style}
}
