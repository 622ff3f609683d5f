package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/internal/practice"
	"boardsight/internal/store"
	"boardsight/render"
	"boardsight/solver"
)

// verdictReply shows a member their own answer. A wrong one is explained
// without giving the right one away, and the question is put again.
func verdictReply(p store.Puzzle, v practice.Verdict, standing string) chat.Reply {
	reply, lines := chat.Reply{Title: "Correct!", Tone: chat.Success}, []string{explain(p.Puzzle, v)}
	if standing != "" {
		lines = append(lines, standing)
	}
	if !p.Finishes(v) {
		reply, lines = chat.Reply{Title: "Not quite", Tone: chat.Failure}, append(lines, "", statement(p))
	} else if !v.Correct() {
		reply = chat.Reply{Title: "There, but over par"}
	}
	reply.Body = strings.Join(lines, "\n")
	illustrate(&reply, verdictDiagram(p.Puzzle, v))
	return reply
}

func verdictDiagram(p practice.Puzzle, v practice.Verdict) render.Diagram {
	d := puzzleDiagram(p)
	switch p.Kind.Shape() {
	case practice.ANumber:
		if v.Correct() {
			d = solutionDiagram(p)
		}
		d.Notes = map[solver.Square]string{v.Square: humanize.Comma(int64(v.Number))}
	case practice.ASquare:
		if v.Fault != practice.OnObstacle && v.Fault != practice.OnPiece {
			showFork(&d, p, v.Square)
		}
	case practice.ARoute:
		d.Route = v.Route
	}
	switch v.Fault {
	case practice.None:
		mark(&d, render.Right, v.Square)
	case practice.TooLong:
		d.Notes = map[solver.Square]string{v.Square: fmt.Sprintf("+%d", v.Number-p.Best)}
	case practice.StarsLeft:
		mark(&d, render.Wrong, v.Others...)
	case practice.OnAttacked:
		shadeAttacks(&d, p.Position)
		fallthrough
	default:
		mark(&d, render.Wrong, v.Square)
	}
	return d
}

// showFork puts the piece on s, with its lines to the targets that it attacks.
func showFork(d *render.Diagram, p practice.Puzzle, s solver.Square) {
	d.Pieces[s] = solver.Piece{Color: p.Position.Mover, Role: p.Piece}
	missed := p.Unattacked(s)
	for _, target := range p.Targets {
		if !slices.Contains(missed, target) {
			d.Attacks = append(d.Attacks, render.Attack{From: s, To: target})
		}
	}
}

func explain(p practice.Puzzle, v practice.Verdict) string {
	square := "**" + notation.Name(v.Square) + "**"
	opening := ""
	if p.Kind.Shape() == practice.ARoute {
		opening = "Your route: " + someRoute(v.Route) + "\n"
	}
	switch v.Fault {
	case practice.None:
		return opening + praise(p, v)
	case practice.TooFew, practice.TooMany:
		return explainNumber(p, v)
	case practice.NotAKnightMove:
		hop := len(v.Route) - 1
		return opening + fmt.Sprintf("Move %d, **%s**, is not a knight's move. A knight goes two squares one way and one to the side.", hop, routeText(v.Route[hop-1:]))
	case practice.OnObstacle:
		return opening + square + " is an obstacle, so nothing can stand there."
	case practice.OnPiece:
		return opening + square + " is occupied by the " + pieceName(p.Position.Pieces[v.Square]) + "."
	case practice.OnAttacked:
		return opening + square + " is attacked by " + piecesOn(p.Position, v.Others) + "."
	case practice.WrongEnd:
		return opening + "Every move is legal, but it ends on " + square + " and the target is " + notation.Name(p.Targets[0]) + "."
	case practice.StarsLeft:
		return opening + "Every move is legal, but it never lands on **" + chat.Listed(names(v.Others)) + "**."
	case practice.TooLong:
		return opening + "It is legal, but **" + counted(v.Number-p.Best, "move") + " too long**."
	default:
		return "From " + square + " the " + roleNames[p.Piece] + " does not attack " + strings.Replace(piecesOn(p.Position, v.Others), " and ", " or ", 1) + "."
	}
}

// someRoute keeps the end of a long route, where its fault is.
func someRoute(route []solver.Square) string {
	if extra := len(route) - 1 - maxListedMoves; extra > 0 {
		return "… " + routeText(route[extra:])
	}
	return routeText(route)
}

func praise(p practice.Puzzle, v practice.Verdict) string {
	switch p.Kind {
	case practice.Count, practice.Distance:
		return solutionText(p)
	case practice.Fork:
		return "From **" + notation.Name(v.Square) + "** the " + roleNames[p.Piece] + " attacks " + piecesOn(p.Position, p.Targets) + "."
	default:
		return "No route is shorter than your **" + counted(v.Number, "move") + "**."
	}
}

// explainNumber looks for the usual reasons behind a wrong number.
func explainNumber(p practice.Puzzle, v practice.Verdict) string {
	text := "**" + humanize.Comma(int64(v.Number)) + "** is too many. "
	if v.Fault == practice.TooFew {
		text = "**" + humanize.Comma(int64(v.Number)) + "** is too few. "
	}
	if p.Kind == practice.Distance {
		direct, _ := p.Position.Board.KnightDistance(p.Start, p.Targets[0])
		switch {
		case (v.Number-p.Best)%2 != 0:
			return text + colourLesson(p)
		case v.Number == direct:
			return text + "It would be right on an empty board, but here every route that short lands where it may not."
		case v.Fault == practice.TooMany:
			return text + "Work back from the target too, and see where the two ways meet."
		}
		return text + "Try naming each square on the way."
	}

	reach, walls := p.Reach(), 0
	for _, ray := range reach.Rays {
		if ray.Stop == solver.AtObstacle || ray.Stop == solver.AtPiece {
			walls++
		}
	}
	switch v.Number - p.Best {
	case walls:
		return text + "Did you count squares that block her? She stops before those."
	case len(reach.Unsafe):
		return text + "Did you count squares that are attacked?"
	case -len(reach.Captures):
		return text + "Did you leave out captures? Those count."
	}
	return text + "Count her eight lines one at a time, each up to the edge or the first thing in her way."
}

func colourLesson(p practice.Puzzle) string {
	from, to, parity := p.Start, p.Targets[0], "odd"
	if from.Dark() == to.Dark() {
		parity = "even"
	}
	return fmt.Sprintf("A knight changes colour with every move. From %s (%s) to %s (%s), the number must be **%s**.",
		notation.Name(from), shade(from), notation.Name(to), shade(to), parity)
}
