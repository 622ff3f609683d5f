package play

import (
	"context"
	"strconv"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

func (p *Player) solutionCommand() chat.Command {
	return chat.Command{
		Name: "solution", Summary: msg.PlaySolutionSummary(), ButtonOnly: true, Private: true,
		Options: []chat.Option{
			PuzzleOption(),
			{Name: "ply", Syntax: chat.Integer, Max: 100, Description: msg.PlayPlyOption()},
			// Nothing reads back. It keeps the IDs of two buttons that lead to the same half-move apart.
			{Name: "back", Syntax: chat.Flag, Description: msg.PlayBackOption()},
		},
		Run: p.solution,
	}
}

func (p *Player) solution(ctx context.Context, req chat.Request) (chat.Reply, error) {
	turn, err := p.beginHelp(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return p.showSolution(ctx, turn, req.Int("ply"))
}

// showSolution gives the puzzle up, if it is not over, and shows its solution after ply half-moves.
func (p *Player) showSolution(ctx context.Context, turn Turn, ply int) (chat.Reply, error) {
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
	card, steps := stepThrough(turn.Assignment, card, ply)
	if news := outcome.news(); !news.IsZero() {
		card.Lines = append(card.Lines, news)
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
	back := chat.Button{Label: msg.PlayBack(), Line: line + strconv.Itoa(max(ply-1, 0)) + " back:true"}
	forward := chat.Button{Label: msg.PlayForward(), Line: line + strconv.Itoa(ply+1)}
	if ply == last {
		forward.Style = chat.Disabled
	}
	if ply == 0 {
		forward.Label = msg.PlayStepThrough()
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
	if !p.Kind.Input(p.Question).ManyAnswers {
		return card
	}
	// A solution that ends by listing its route has no full stop, and needs one before the next sentence.
	if last := &card.Lines[len(card.Lines)-1]; p.Best <= explain.MaxListedMoves {
		*last = say.Join("", *last, say.Text("."))
	}
	card.Lines = append(card.Lines, msg.PlayOtherRoutes())
	return card
}
