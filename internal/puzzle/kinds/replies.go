package kinds

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
)

// goOn plays the reply to a move that is right so far.
func goOn(p puzzle.Puzzle, m, reply rules.Move, praise string, more ...string) puzzle.Verdict {
	line := p.SoFar().Then(m, reply)
	said := p.Numbered(m) + praise + " " + p.Opponent() + " answers **" + line.Numbered(line.Plies()) + "**."
	return puzzle.Verdict{GoesOn: true, Played: &line, Card: card(p.BoardAfter(line), say.Todos(append([]string{said}, more...))...)}
}

// finish ends the line with a right move.
func finish(p puzzle.Puzzle, m rules.Move, lines ...string) puzzle.Verdict {
	line := p.SoFar().Then(m)
	v := puzzle.Right(card(p.BoardAfter(line), say.Todos(slices.DeleteFunc(lines, func(text string) bool { return text == "" }))...), m.To())
	v.Played = &line
	return v
}

// solveLine prints the best line, and draws its first move.
func solveLine(p puzzle.Puzzle, remarks ...string) explain.Card {
	line, d := p.Kind.Line(p), p.Board()
	d.Attacks = []render.Attack{{From: line.Move(1).From(), To: line.Move(1).To()}}
	lines := append([]string{"**" + line.MoveText() + "**."}, remarks...)
	var others []string
	for _, m := range p.Also {
		others = append(others, p.SAN(m))
	}
	if others != nil {
		lines = append(lines, "Right too: "+strings.Join(others, ", ")+".")
	}
	return card(d, say.Todos(slices.DeleteFunc(lines, func(text string) bool { return text == "" }))...)
}

func mainLine(p puzzle.Puzzle) rules.Game { return p.Main }

func isFirstMove(p puzzle.Puzzle, m rules.Move) bool {
	return m == p.Main.Move(1) || slices.Contains(p.Also, m)
}
