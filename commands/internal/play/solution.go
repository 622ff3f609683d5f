package play

import (
	"context"
	"strconv"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

func (p *Player) solutionCommand() chat.Command {
	return chat.Command{
		Name: "solution", Summary: say.Todo("Show the solution to a puzzle."), ButtonOnly: true, Private: true,
		Options: []chat.Option{
			PuzzleOption(),
			{Name: "ply", Syntax: chat.Integer, Max: 100, Description: say.Todo("How many half-moves of a line to show.")},
			{Name: "back", Syntax: chat.Flag, Description: say.Todo("Tells two buttons apart, since Discord wants each ID to differ.")},
		},
		Run: p.solution,
	}
}

func (p *Player) solution(ctx context.Context, req chat.Request) (chat.Reply, error) {
	turn, err := p.beginHelp(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	card, err := think(ctx, p, turn, func() explain.Card { return SolutionCard(turn.Assignment) })
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := p.record(ctx, turn, store.Action{}, func(before progress.Record, stakes progress.Stakes, _ progress.Calendar) progress.Change {
		return progress.AfterSolution(before, stakes)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	outcome := Outcome{Turn: turn, Change: change}
	card, steps := stepThrough(turn.Assignment, card, req.Int("ply"))
	if news := outcome.news(); news != "" {
		card.Lines = append(card.Lines, say.Todo(news))
	}
	reply := card.Reply()
	reply.Buttons = [][]chat.Button{append([]chat.Button{NextButton(turn.Assignment, chat.Primary)}, steps...)}
	return outcome.finish(ctx, reply)
}

// stepThrough shows the solution after ply half-moves, with buttons to step through it. If ply is 0,
// it shows the whole solution. A solution with no steps gets no buttons.
func stepThrough(a store.Assignment, whole explain.Card, ply int) (explain.Card, []chat.Button) {
	last := a.Kind.Flow.Steps(a.Puzzle)
	if last == 0 {
		return whole, nil
	}
	ply = min(ply, last)
	line := "solution " + a.ID + " ply:"
	back := chat.Button{Label: say.Todo("Back"), Line: line + strconv.Itoa(max(ply-1, 0)) + " back:true"}
	forward := chat.Button{Label: say.Todo("Forward"), Line: line + strconv.Itoa(ply+1)}
	if ply == last {
		forward.Style = chat.Disabled
	}
	if ply == 0 {
		forward.Label = say.Todo("Step through")
		return whole, []chat.Button{forward}
	}
	card := a.After("").Step(ply)
	card.Title = whole.Title
	return card, []chat.Button{back, forward}
}

// SolutionCard shows the question and its answer. A game has no answer, and is shown as it ended.
func SolutionCard(a store.Assignment) explain.Card { return a.Kind.Flow.Solution(a.Puzzle) }

// AcceptedAnswers returns the solution for a coach who marks answers by hand. It says so if other answers are right too.
func AcceptedAnswers(p puzzle.Puzzle) explain.Card {
	card := p.Kind.Solve(p)
	if p.Kind.Input(p.Question).ManyAnswers {
		card.Lines[len(card.Lines)-1] = say.Todo(strings.TrimSuffix(card.Lines[len(card.Lines)-1].Todo(), ".") + ".")
		card.Lines = append(card.Lines, say.Todo("Any other legal route as short is right too."))
	}
	return card
}
