package puzzle

import (
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"boardsight/internal/keypad"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// NumberInput takes a typed number.
var NumberInput = Input{ID: "number", Label: msg.InputNumberLabel(), Placeholder: msg.InputNumberPlaceholder(), Parse: parseNumber}

// NumberUpTo is like [NumberInput], with a key for each number in a range.
func NumberUpTo(lowest, highest int) Input {
	// If there are too many numbers for buttons, the highest keep their buttons and the rest go into a menu.
	const mostBesideMenu = 15
	input, firstButton := NumberInput, highest-mostBesideMenu+1
	input.pad = func(_ Question, _ Draft, lines Lines) keypad.Pad {
		pad := keypad.Pad{Menu: msg.KeypadFewerThan(firstButton)}
		for n := lowest; n <= highest; n++ {
			pad.Keys = append(pad.Keys, keypad.Key{Label: say.Number(n), Line: lines.Answer + " text:" + strconv.Itoa(n), Spare: n < firstButton})
		}
		return pad
	}
	return input
}

var typedNumber = lazy.Compile(`(?i)^["']?(\d{1,12}|\d{1,3}(?:,\d{3}){1,3}) ?(?:moves?|squares?)?[.!?"']*$`)

func parseNumber(_ Question, typed string) (Answer, error) {
	match := typedNumber.FindStringSubmatch(typed)
	if match == nil {
		return unreadable(typed, msg.InputNotCount(notation.Subject(typed)))
	}
	n, _ := strconv.Atoi(strings.ReplaceAll(match[1], ",", ""))
	return Answer{Text: strconv.Itoa(n), Number: n}, nil
}

// GradeNumber grades a number, and writes it on the square that the question is about.
// For a wrong number, it calls advice to explain the mistake.
func GradeNumber(p Puzzle, n int, about solver.Square, advice func(Puzzle, int) say.Message) Verdict {
	var v Verdict
	switch posed := p.Kind.Pose(p.Question).Diagram; {
	case n == p.Best:
		v = Right(p.Kind.Solve(p), about)
	case n < p.Best:
		v = Wrong(card(posed, say.Sentences(msg.PuzzleVerdictTooFew(n), advice(p, n))), about)
	default:
		v = Wrong(card(posed, say.Sentences(msg.PuzzleVerdictTooMany(n), advice(p, n))), about)
	}
	v.Diagram.Notes = map[solver.Square]string{about: humanize.Comma(int64(n))}
	return v
}
