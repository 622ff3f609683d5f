package explain

import (
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/render"
)

const noEngine = "I use no engine. " +
	"I only look for mate in one and for pieces that a capture wins, so I miss deeper ideas, and a good sacrifice may be listed."

// Review lists some of a game's mistakes, of which there are so many in all.
func Review(m Moment, listed []review.Mistake, total int) Card {
	card := Position(m)
	card.Title, card.Lines = Counted(total, "move")+" to look at", nil
	if total == 0 {
		card.Title, card.Lines = "I found no slip", []string{"That does not mean that there was none. Single pawns are not counted."}
	}
	for _, mistake := range listed {
		card.Lines = append(card.Lines, "**"+m.Game.Numbered(mistake.Ply)+"** "+WhatWentWrong(m.Game, mistake))
	}
	card.Lines = append(card.Lines, noEngine)
	return card
}

// PlyToShow is where a mistake's answer could have been played.
func PlyToShow(m review.Mistake) int {
	if m.Missed() {
		return m.Ply - 1
	}
	return m.Ply
}

// WhatWentWrong completes a sentence that begins with the move, in plain text.
func WhatWentWrong(g rules.Game, m review.Mistake) string {
	p := g.After(PlyToShow(m))
	answer, victim := p.SAN(m.Answer), p.Pieces()[m.Answer.To()]
	var text string
	switch m.Kind {
	case review.MissedMate:
		text = "missed mate: " + answer
	case review.AllowedMate:
		text = "allowed mate: " + answer
	case review.LeftPiece:
		text = "left the " + Role(victim.Role) + " to " + answer
	case review.AllowedFork:
		text = "allowed a fork: " + answer
	case review.MissedPiece:
		text = "missed the " + Role(victim.Role) + ": " + answer
	}
	if m.Forced {
		text += " (too late by then)"
	}
	return text
}

// Mistake draws what a move missed, in green, or what it allowed, in red.
func Mistake(g rules.Game, m review.Mistake, flip bool) Card {
	card := Position(Moment{g, PlyToShow(m), flip})
	answer := []render.Attack{{From: m.Answer.From(), To: m.Answer.To()}}
	var lines []string
	if m.Missed() {
		card.Diagram.Attacks = answer
		lines = []string{"This is just before it, with the missed move in green."}
	} else {
		card.Diagram.Threats = answer
		lines = []string{"The red arrow is the reply."}
	}
	if m.Forced {
		lines = append(lines, "Every other move was bad too, so go back to find the real slip.")
	}
	return retitle(card, g.Numbered(m.Ply)+" "+WhatWentWrong(g, m), append(lines, "I use no engine, and have not looked further.")...)
}
