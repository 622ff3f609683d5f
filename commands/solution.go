package commands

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

func (t *trainer) solutionCommand() chat.Command {
	return chat.Command{
		Name: "solution", Summary: "Show the solution to a puzzle.", ButtonOnly: true, Private: true,
		Options: []chat.Option{puzzleOption()},
		Run:     t.solution,
	}
}

func (t *trainer) solution(ctx context.Context, req chat.Request) (chat.Reply, error) {
	turn, err := t.beginHelp(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := t.record(ctx, turn, store.Action{}, func(before progress.Record, terms progress.Terms, _ progress.Calendar) progress.Change {
		return progress.AfterSolution(before, terms)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	outcome, card := Outcome{Turn: turn, Change: change}, solutionCard(turn.Assignment)
	if news := outcome.news(); news != "" {
		card.Lines = append(card.Lines, news)
	}
	reply := card.Reply()
	reply.Buttons = [][]chat.Button{{nextButton(turn.Assignment, chat.Primary)}}
	return outcome.finish(ctx, reply)
}

func solutionCard(a store.Assignment) explain.Card {
	card := a.Kind.Solve(a.Puzzle)
	card.Title, card.Lines = "Solution", slices.Insert(card.Lines, 0, a.Kind.Pose(a.Question).Task)
	return card
}

// acceptedAnswers is the solution for somebody who marks others' answers.
func acceptedAnswers(p drill.Puzzle) explain.Card {
	card := p.Kind.Solve(p)
	if p.Kind.Input(p.Question).ManyAnswers {
		card.Lines[len(card.Lines)-1] = strings.TrimSuffix(card.Lines[len(card.Lines)-1], ".") + "."
		card.Lines = append(card.Lines, "Any other legal route as short is right too.")
	}
	return card
}
