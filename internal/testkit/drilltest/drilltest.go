// Package drilltest answers puzzles for tests and benchmarks, as a member might type.
package drilltest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/coord"
	"boardsight/internal/puzzle"
	"boardsight/solver"
)

// Right returns a right answer. For a puzzle with replies, that is the next move.
func Right(p puzzle.Puzzle) string {
	switch p.Kind.Input(p.Question).ID {
	case "number":
		return strconv.Itoa(p.Best)
	case "square":
		return coord.Name(p.Solution[len(p.Solution)-1])
	case "squares":
		return coord.Join(p.Solution, ", ")
	case "move":
		return p.Moves()[0].String()
	case "line":
		return p.Kind.Line(p).Move(1).String()
	case "moves":
		return strings.Trim(fmt.Sprint(p.Moves()), "[]")
	default:
		return strings.ToUpper(coord.Join(p.Solution[1:], " – N"))
	}
}

// Wrong returns an answer that can be read, but is wrong. It is empty for a line in which every move wins.
func Wrong(p puzzle.Puzzle) string {
	squares := slices.Collect(solver.StandardBoard().Area().Squares)
	candidates := []string{strconv.Itoa(p.Best + 1)}
	for _, from := range squares {
		candidates = append(candidates, coord.Name(from))
		for _, to := range squares {
			if piece, ok := p.Position.Pieces[from]; ok && piece.CanMove(from, to) {
				candidates = append(candidates, coord.Name(from)+coord.Name(to))
			}
		}
	}
	for _, text := range candidates {
		if a, err := p.Kind.Input(p.Question).Parse(p.Question, text); err == nil {
			if v := p.Grade(a); !v.Finishes && !v.GoesOn {
				return text
			}
		}
	}
	if p.Kind.Flow != puzzle.OneAnswer {
		return ""
	}
	panic("drilltest: no answer is wrong for " + p.Summary().English())
}
