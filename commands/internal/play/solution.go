package play

import (
	"context"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

func (p *Player) solutionCommand() chat.Command {
	return chat.Command{
		Name: "solution", Summary: "Show the solution to a puzzle.", ButtonOnly: true, Private: true,
		Options: []chat.Option{PuzzleOption()},
		Run:     p.solution,
	}
}

func (p *Player) solution(ctx context.Context, req chat.Request) (chat.Reply, error) {
	turn, err := p.beginHelp(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := p.record(ctx, turn, store.Action{}, func(before progress.Record, terms progress.Terms, _ progress.Calendar) progress.Change {
		return progress.AfterSolution(before, terms)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	outcome, card := Outcome{Turn: turn, Change: change}, SolutionCard(turn.Assignment)
	if news := outcome.news(); news != "" {
		card.Lines = append(card.Lines, news)
	}
	reply := card.Reply()
	reply.Buttons = [][]chat.Button{{NextButton(turn.Assignment, chat.Primary)}}
	return outcome.finish(ctx, reply)
}

// SolutionCard shows the question and its answer.
func SolutionCard(a store.Assignment) explain.Card {
	card := a.Kind.Solve(a.Puzzle)
	card.Title, card.Lines = "Solution", slices.Insert(card.Lines, 0, a.Kind.Pose(a.Question).Task)
	return card
}

// AcceptedAnswers is the solution for somebody who marks others' answers.
func AcceptedAnswers(p drill.Puzzle) explain.Card {
	card := p.Kind.Solve(p)
	if p.Kind.Input(p.Question).ManyAnswers {
		card.Lines[len(card.Lines)-1] = strings.TrimSuffix(card.Lines[len(card.Lines)-1], ".") + "."
		card.Lines = append(card.Lines, "Any other legal route as short is right too.")
	}
	return card
}
