package commands

import (
	"context"
	"fmt"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/internal/practice"
	"boardsight/render"
	"boardsight/solver"
)

func (t *trainer) hintCommand() chat.Command {
	return chat.Command{
		Name: "hint", Summary: "Give a hint for a puzzle.", ButtonOnly: true, Private: true,
		Options: []chat.Option{puzzleOption()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			p, _, err := t.loadPuzzle(ctx, req)
			if err != nil {
				return chat.Reply{}, err
			}
			progress, err := t.store.RecordHint(ctx, p, req.User)
			if err != nil {
				return chat.Reply{}, cannotSave(err)
			}
			text, d := hintFor(p.Puzzle)
			reply := chat.Reply{Title: "Hint", Body: text + "\n\n" + statement(p), Buttons: withNext(answerButtons(p, "Answer", false), p)}
			if !p.Blindfold || progress.Begun() {
				illustrate(&reply, d)
			}
			return reply, nil
		},
	}
}

// hintFor does part of the work and leaves the rest.
func hintFor(p practice.Puzzle) (string, render.Diagram) {
	d := puzzleDiagram(p)
	shadeAttacks(&d, p.Position)
	switch p.Kind {
	case practice.Count:
		reach, straight := p.Reach(), 0
		for s := range len(reach.Rays) / 2 {
			ray := reach.Rays[2*s]
			d.Rays, straight = append(d.Rays, ray), straight+ray.Length
		}
		diagonal := func(s solver.Square) bool { return s.File != p.Start.File && s.Rank != p.Start.Rank }
		straight -= len(slices.DeleteFunc(reach.Unsafe, diagonal))
		mark(&d, render.Capture, slices.DeleteFunc(reach.Captures, diagonal)...)
		return "Her rank and file give **" + counted(straight, "square") + "**. Now add the diagonals.", d
	case practice.Distance:
		return colourLesson(p), d
	case practice.Fork:
		s := p.Solution[0]
		return fmt.Sprintf("Look for a **%s** square on rank **%d**.", shade(s), s.Rank), d
	case practice.Stars:
		first := slices.IndexFunc(p.Solution, func(s solver.Square) bool { return slices.Contains(p.Targets, s) })
		mark(&d, render.Target, p.Solution[first])
		return fmt.Sprintf("It takes **%s**. Go for the star on **%s** first.", counted(p.Best, "move"), notation.Name(p.Solution[first])), d
	default:
		if p.Best <= 2 {
			return "It takes **" + counted(p.Best, "move") + "**. Picture the squares a knight's move from the target.", d
		}
		d.Route = p.Solution[:2]
		return fmt.Sprintf("It takes **%s**, and one way begins **%s**.", counted(p.Best, "move"), routeText(d.Route)), d
	}
}
