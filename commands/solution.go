package commands

import (
	"context"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/internal/practice"
	"boardsight/render"
)

func (t *trainer) solutionCommand() chat.Command {
	return chat.Command{
		Name: "solution", Summary: "Show the solution to a puzzle.", ButtonOnly: true, Private: true,
		Options: []chat.Option{puzzleOption()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			p, _, err := t.loadPuzzle(ctx, req)
			if err != nil {
				return chat.Reply{}, err
			}
			if err := t.store.RecordShown(ctx, p, req.User); err != nil {
				return chat.Reply{}, cannotSave(err)
			}
			reply := chat.Reply{Title: "Solution", Body: task(p.Puzzle) + "\n" + solutionText(p.Puzzle)}
			illustrate(&reply, solutionDiagram(p.Puzzle))
			reply.Buttons = [][]chat.Button{{t.closingButton(ctx, req.User, p, &reply)}}
			return reply, nil
		},
	}
}

func solutionText(p practice.Puzzle) string {
	switch {
	case p.Kind == practice.Count:
		lines := describeRays(p.Position, p.Reach(), fromBlacksSide(p))
		return "She reaches **" + counted(p.Best, "square") + "**.\n" + strings.Join(lines, "\n")
	case p.Kind == practice.Fork:
		return "From **" + notation.Join(p.Solution, "** or **") + "**."
	case p.Best > maxListedMoves:
		return "It takes **" + counted(p.Best, "move") + "**."
	}
	return "It takes **" + counted(p.Best, "move") + "**: " + routeText(p.Solution)
}

func solutionDiagram(p practice.Puzzle) render.Diagram {
	d := puzzleDiagram(p)
	if p.Kind == practice.Count {
		showReach(&d, p.Reach())
		return d
	}
	if shadeAttacks(&d, p.Position); p.Kind == practice.Fork {
		showFork(&d, p, p.Solution[0])
		mark(&d, render.Right, p.Solution...)
	} else {
		d.Route = p.Solution
	}
	return d
}
