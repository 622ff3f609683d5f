package kinds

import (
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// lesson is the course's kind for a single move that shows a rule.
var lesson = &puzzle.Kind{
	ID: "rules", Title: msg.CourseExerciseTitle(), Input: always(puzzle.LineInput), Line: mainLine, Grade: gradeLesson,
	Flow: puzzle.WithReplies, Advanced: true,
	Pose:  func(q puzzle.Question) puzzle.Prompt { return puzzle.PoseLine(q, q.Task, say.Message{}) },
	Hint:  func(p puzzle.Puzzle) explain.Card { return puzzle.HintInGame(p, p.LessonHint) },
	Solve: func(p puzzle.Puzzle) explain.Card { return showLine(p, p.LessonReason) },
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
	p := lesson.At(g, 0, puzzle.Script{Main: g.Then(moves[0]), Also: moves[1:], LessonHint: hint, LessonReason: why})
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
	line, played := p.SoFar().Then(m), p.Asked().Numbered(m)
	switch d := p.BoardAfter(line); {
	case isFirstMove(p, m):
		return endLine(p, m, msg.CourseExerciseRight(played, p.LessonReason))
	case line.Last().Stalemate():
		hatchAround(d, p.King(p.Side.Other())[0])
		return puzzle.Wrong(card(d, msg.CourseExerciseStalemate(played)), m.To())
	default:
		return puzzle.Wrong(card(d, say.Sentences(msg.CourseExerciseNotAsked(played), p.LessonHint)), m.To())
	}
}
