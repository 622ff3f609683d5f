package written

import (
	"slices"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

// A mark is the author's verdict on a move.
type mark uint8

const (
	unmarked mark = iota
	right         // ! and !!
	wrong         // ?, ?? and ?!
)

func markOf(step pgn.Step) mark {
	for _, m := range step.Marks {
		switch m {
		case pgn.Good, pgn.Brilliant:
			return right
		case pgn.Mistake, pgn.Blunder, pgn.Dubious:
			return wrong
		default:
		}
	}
	return unmarked
}

// A choice is one of the moves that the author wrote for a position, with the line that it begins.
type choice struct {
	pgn.Line
	mark mark
	// remark is what to tell a solver who plays the move, if it is not the solution's.
	remark string
}

// choicesIn returns a line's first move, and then those of the variations on it. A move is listed only once.
func choicesIn(line pgn.Line) []choice {
	if line.Plies() == 0 {
		return nil
	}
	return withVariations([]choice{{line, markOf(line.Steps[1]), line.Steps[1].Comment}}, line.Steps[1].Variations)
}

func withVariations(choices []choice, variations []*pgn.Branch) []choice {
	for _, v := range variations {
		line := v.Line()
		if line.Plies() == 0 {
			continue
		}
		if indexOf(choices, line.Move(1)) < 0 {
			c := choice{line, markOf(line.Steps[1]), commentsOf(line.Steps[:2])}
			// The later comments on a right move would give away how it goes on.
			if c.mark != right {
				c.remark = v.Comments()
			}
			choices = append(choices, c)
		}
		choices = withVariations(choices, line.Steps[1].Variations)
	}
	return choices
}

func indexOf(choices []choice, m rules.Move) int {
	return slices.IndexFunc(choices, func(c choice) bool { return c.Move(1) == m })
}

// best returns the choice that the solution takes, or -1 if all are marked as wrong.
func best(choices []choice) int {
	if len(choices) > 0 && choices[0].mark != wrong {
		return 0
	}
	if i := slices.IndexFunc(choices, func(c choice) bool { return c.mark == right }); i >= 0 {
		return i
	}
	return slices.IndexFunc(choices, func(c choice) bool { return c.mark == unmarked })
}

// mostAlternatives limits what is stored with one puzzle.
const mostAlternatives = 20

// solve fills in the solution and its words, from the choices in the diagram. The puzzle must have its prompt.
func (p *Puzzle) solve(choices []choice) error {
	if best(choices) < 0 {
		return notation.Fault("", msg.WrittenFileOnlyMistake(choices[0].Numbered(1)))
	}
	p.Solution = choices[0].Part(0, 0)
	for {
		taken := choices[best(choices)]
		for _, c := range choices {
			if c.remark != "" && c.Move(1) != taken.Move(1) {
				p.Variations = append(p.Variations, Variation{p.Solution.Plies(), c.Move(1), c.remark})
			}
		}
		p.addAlternatives(p.Solution, choices)
		if choices = taken.next(); choices == nil {
			// A last reply is left out of the solution, so its comment is added to the one on the solver's last move.
			p.Solution, p.Comments = p.Solution.Then(taken.Move(1)), append(p.Comments, commentsOf(taken.Steps[1:min(len(taken.Steps), 3)]))
			return nil
		}
		p.Solution = p.Solution.Then(taken.Move(1), taken.Move(2))
		p.Comments = append(p.Comments, taken.Steps[1].Comment, withQuestion(taken.Steps[2]))
	}
}

// next returns the solver's choices after the reply. It returns nil if the line ends, or goes on only with mistakes.
func (c choice) next() []choice {
	if choices := choicesIn(part(c.Line, min(2, c.Plies()), c.Plies())); best(choices) >= 0 {
		return choices
	}
	return nil
}

// addAlternatives adds a line for each choice that is marked as right, apart from the best one. The game before holds
// the moves from the diagram up to these choices.
func (p *Puzzle) addAlternatives(before rules.Game, choices []choice) {
	for i, c := range choices {
		if c.mark != right || i == best(choices) || len(p.Alternatives) == mostAlternatives {
			continue
		}
		line, place := before.Then(c.Move(1)), len(p.Alternatives)
		p.Alternatives = append(p.Alternatives, line)
		for next := c.next(); next != nil && line.Plies() < before.Plies()+pgn.MaxPuzzlePlies; next = c.next() {
			line = line.Then(c.Move(2))
			p.addAlternatives(line, next)
			c = next[best(next)]
			line = line.Then(c.Move(1))
		}
		p.Alternatives[place] = line
	}
}

// part is [rules.Game.Part] for a line with its steps.
func part(line pgn.Line, from, to int) pgn.Line {
	return pgn.Line{Game: line.Part(from, to), Steps: line.Steps[from : to+1]}
}

func commentsOf(steps []pgn.Step) (all string) {
	for _, step := range steps {
		all = joinWords(all, step.Comment)
	}
	return all
}

func joinWords(a, b string) string { return strings.TrimSpace(a + " " + b) }
