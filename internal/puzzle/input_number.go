package puzzle

import (
	"strconv"
	"strings"

	"boardsight/internal/explain"
	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/solver"
)

// NumberInput takes a typed number.
var NumberInput = Input{ID: "number", Label: say.Todo("How many?"), Placeholder: say.Todo("A number"), Parse: parseNumber}

// NumberUpTo is like [NumberInput], with a button for each number in a range.
func NumberUpTo(lowest, highest int) Input {
	input := NumberInput
	for n := lowest; n <= highest; n++ {
		input.Choices = append(input.Choices, strconv.Itoa(n))
	}
	return input
}

var typedNumber = lazy.Compile(`(?i)^["']?(\d{1,12}|\d{1,3}(?:,\d{3}){1,3}) ?(?:moves?|squares?)?[.!?"']*$`)

func parseNumber(_ Question, typed string) (Answer, error) {
	match := typedNumber.FindStringSubmatch(typed)
	if match == nil {
		return unreadable(typed, "is not a count. Write a whole number, in digits.")
	}
	n, _ := strconv.Atoi(strings.ReplaceAll(match[1], ",", ""))
	return Answer{Text: strconv.Itoa(n), Number: n}, nil
}

// GradeNumber grades a number, and writes it on the square that the question is about.
// For a wrong number, it calls advice to explain the mistake.
func GradeNumber(p Puzzle, n int, about solver.Square, advice func(Puzzle, int) say.Message) Verdict {
	var v Verdict
	given := "**" + explain.Number(n) + "**"
	switch posed := p.Kind.Pose(p.Question).Diagram; {
	case n == p.Best:
		v = Right(p.Kind.Solve(p), about)
	case n < p.Best:
		v = Wrong(card(posed, say.Todo(given+" is too few. "+advice(p, n).Todo())), about)
	default:
		v = Wrong(card(posed, say.Todo(given+" is too many. "+advice(p, n).Todo())), about)
	}
	v.Diagram.Notes = map[solver.Square]string{about: explain.Number(n)}
	return v
}
