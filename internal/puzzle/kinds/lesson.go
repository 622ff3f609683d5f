package kinds

import (
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
)

// lesson is the course's kind for a single move that shows a rule. Its script has two comments, which are
// our own words and not a user's: the hint, and what the right move achieves.
var lesson = &puzzle.Kind{
	ID: "rules", Title: say.Todo("Rules of the game"), Input: always(puzzle.LineInput), Line: mainLine, Grade: gradeLesson,
	Flow: puzzle.WithReplies, Advanced: true,
	Pose:  func(q puzzle.Question) puzzle.Prompt { return puzzle.PoseLine(q, q.Task, say.Message{}) },
	Hint:  func(p puzzle.Puzzle) explain.Card { return puzzle.HintInGame(p, say.Todo(p.Comments[0])) },
	Solve: func(p puzzle.Puzzle) explain.Card { return solveLine(p, p.Comments[1]) },
}

// Lesson makes a puzzle for the course. Answers holds the right moves, as in "e2e4 d2d4". It panics if one is not legal.
func Lesson(id, fen string, task say.Message, answers string, hint, why say.Message) puzzle.Puzzle {
	g := rules.NewGame(must(rules.ParseFEN(fen)), nil)
	var moves []rules.Move
	for name := range strings.FieldsSeq(answers) {
		m, legal := g.Last().ParseUCI(name)
		if !legal {
			panic(name + " is not legal in " + fen)
		}
		moves = append(moves, m)
	}
	p := lesson.At(g, 0, puzzle.Script{Main: g.Then(moves[0]), Also: moves[1:], Comments: []string{hint.Todo(), why.Todo()}})
	p.Aim, p.Task = puzzle.Aim{Goal: puzzle.LessonMove, Lesson: id}, task
	return p
}

// MateInTwo makes a tactic for the course, from a line as UCI writes it.
func MateInTwo(fen, moves string) puzzle.Puzzle {
	start := must(rules.ParseFEN(fen))
	main, _ := rules.ReadLine(start, moves)
	p := Tactics.At(rules.NewGame(start, nil), 0, puzzle.Script{Main: main, Theme: terms.Mate2Theme})
	p.NamedTheme = terms.Mate2Theme
	return p
}

func gradeLesson(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	m := a.Moves[0].Move
	line := p.SoFar().Then(m)
	switch d := p.BoardAfter(line); {
	case isFirstMove(p, m):
		return finish(p, m, p.Numbered(m)+". "+p.Comments[1])
	case line.Last().Stalemate():
		hatchAround(d, p.King(p.Side.Other())[0])
		return puzzle.Wrong(card(d, say.Todo(p.Numbered(m)+" is stalemate, a draw: the king is not in check, and has no move.")), m.To())
	default:
		return puzzle.Wrong(card(d, say.Todo(p.Numbered(m)+" is legal, but it is not what was asked. "+p.Comments[0])), m.To())
	}
}
