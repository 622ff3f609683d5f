package puzzle

import (
	"slices"

	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// Statement returns the question in words. Together with its Pictured lines, that is enough to solve it blindfold.
func (q Question) Statement() explain.Card {
	prompt := q.Kind.Pose(q)
	return q.state(prompt, prompt.Rule)
}

// Reminder is [Question.Statement] without its rule, which leaves room for a hint.
func (q Question) Reminder() explain.Card { return q.state(q.Kind.Pose(q), say.Message{}) }

func (q Question) state(prompt Prompt, rule say.Message) (c explain.Card) {
	c.Lines = []say.Message{say.Sentences(say.Bold(prompt.Task), rule)}
	if q.Intro != "" && q.Played.Plies() == 0 {
		c.Lines = slices.Insert(c.Lines, 0, msg.QuoteAtLength(q.Intro))
	}
	if q.Heading != "" {
		c.Lines = slices.Insert(c.Lines, 0, msg.Quote(q.Heading))
	}
	// The pieces and walls are listed if there is no picture, or if the board is not the usual one. The picture of a large
	// board may leave some of them out.
	if shown := append(q.contents(), say.NonZero(prompt.Pictured)...); q.Blindfold || q.Position.Board != solver.StandardBoard() {
		c.Lines = append(c.Lines, shown...)
	} else {
		c.Pictured = shown
	}
	return c
}
