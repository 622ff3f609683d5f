package puzzle

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
)

// This file serves the callers that do not yet take messages.

type todoWords interface{ string | say.Message }

// todoReason makes a [MoveReason] or a [SquareReason] of a function that may give English.
func todoReason[T any, R todoWords](why func(Question, T, *render.Diagram) R) func(Question, T, *render.Diagram) say.Message {
	return func(q Question, about T, d *render.Diagram) say.Message {
		words := any(why(q, about, d))
		if english, ok := words.(string); ok {
			return say.Todo(english)
		}
		return words.(say.Message)
	}
}

func (oneAnswer) AfterMiss(Verdict) []string { return nil }

func (w withReplies) AfterMiss(v Verdict) []string { return say.TodoWords(say.NonZero(w.MissNote(v))) }

// SAN returns a move in bold, as in "**Nf3**".
func (q Question) SAN(m rules.Move) string { return "**" + q.Asked().SAN(m) + "**" }

// Numbered returns a move in bold with its number, as in "**12... Nf6**".
func (q Question) Numbered(m rules.Move) string { return "**" + q.Asked().Numbered(m) + "**" }

// Opponent returns the word for the side that is not to move.
func (q Question) Opponent() string { return msg.Side(q.Position.Mover.Other()).Todo() }
