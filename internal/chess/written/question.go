package written

import (
	"slices"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

func isQuestion(step pgn.Step) bool { return step.Question != nil }

// withQuestion returns a step's comment, followed by the text of any training mark.
func withQuestion(step pgn.Step) string {
	if !isQuestion(step) {
		return step.Comment
	}
	return joinWords(step.Comment, step.Question.Text)
}

// readQuestion makes a puzzle of a game whose first training mark stands after so many half-moves.
func readQuestion(tree *pgn.Tree, ply int) (Puzzle, error) {
	main := tree.MainLine()
	question := main.Steps[ply].Question
	// Some programs put the mark after the move that it asks for.
	if ply > 0 && slices.Contains(question.Answers, main.Move(ply).String()) {
		ply--
	}
	p := Puzzle{Lead: main.Part(max(ply-1, 0), ply), Title: tree.Title(), Comments: []string{joinWords(main.Steps[ply].Comment, question.Text)}}
	rest := part(main, ply, main.Plies())
	if !tree.IsPuzzle() {
		rest = part(rest, 0, questionLength(rest))
	}
	choices, err := withAnswers(choicesIn(rest), p.Lead.Last(), question.Answers)
	switch {
	case err != nil:
		return Puzzle{}, err
	case choices == nil:
		p.Solution = rest.Game
		return p, nil
	}
	err = p.solve(choices)
	if later := min(ply+p.Solution.Plies()+1, len(main.Steps)); slices.ContainsFunc(main.Steps[later:], isQuestion) {
		p.Notes = append(p.Notes, msg.WrittenFileMoreQuestions())
	}
	return p, err
}

// questionLength returns how many half-moves of the rest of a whole game answer its first question. They go on until
// they mate or win material, if that is soon, and for as long as each of the solver's moves has a training mark.
func questionLength(rest pgn.Line) int {
	plies := min(1, rest.Plies())
	if line, shown := terms.UntilPlain(rest.Game); shown {
		plies = line.Plies()
	}
	for plies+2 <= min(rest.Plies(), pgn.MaxPuzzlePlies) && isQuestion(rest.Steps[plies+1]) {
		plies += 2
	}
	return plies
}

// withAnswers marks a training mark's answers as right, and adds those that were not written as moves.
// The move that was played is not the solution unless it is one of them.
func withAnswers(choices []choice, p rules.Position, answers []string) ([]choice, error) {
	if len(choices) > 0 && len(answers) > 0 {
		choices[0].mark = wrong
	}
	for _, answer := range answers {
		m, legal := p.ParseUCI(answer)
		if !legal {
			m, legal = p.ParseUCI(answer + "q") // a mark may leave a promotion's piece out
		}
		if !legal {
			return nil, notation.Fault("", msg.WrittenFileIllegalAnswer(answer))
		}
		i := slices.IndexFunc(choices, func(c choice) bool { return strings.HasPrefix(c.Move(1).String(), answer) })
		if i < 0 {
			i, choices = len(choices), append(choices, choice{Line: pgn.Line{Game: rules.NewGame(p, []rules.Move{m}), Steps: make([]pgn.Step, 2)}})
		}
		choices[i].mark = right
	}
	return choices, nil
}
