package commands

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/internal/practice"
	"boardsight/internal/store"
)

var answerForms = map[practice.Shape]chat.Form{
	practice.ANumber: {Title: "Your answer", Option: "text", Label: "How many?", Placeholder: "A number"},
	practice.ASquare: {Title: "Your answer", Option: "text", Label: "Which square?", Placeholder: "A letter and a number"},
	practice.ARoute:  {Title: "Your answer", Option: "text", Label: "The squares that the knight lands on", Placeholder: "In order, with spaces between"},
}

func (t *trainer) answerCommand() chat.Command {
	return chat.Command{
		Name: "answer", Summary: "Answer a puzzle.", ButtonOnly: true, Private: true,
		Options: []chat.Option{
			puzzleOption(),
			// The button says which form to show, because a form cannot wait for the database.
			{Name: "as", Choices: []string{string(practice.ANumber), string(practice.ASquare), string(practice.ARoute)}},
			{Name: "text", Kind: chat.Phrase},
		},
		Form: func(args chat.Args) *chat.Form {
			if form, ok := answerForms[practice.Shape(args.Text("as"))]; ok && !args.Has("text") {
				return &form
			}
			return nil
		},
		Run: t.answer,
	}
}

func (t *trainer) answer(ctx context.Context, req chat.Request) (chat.Reply, error) {
	p, memberSince, err := t.loadPuzzle(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	unranked := whyUnranked(p, req.User, memberSince)
	answer := store.Answer{Puzzle: p, User: req.User, At: t.clock.Now(), Ranked: p.Source != store.Drill && unranked == ""}
	if answer.Text, answer.Verdict, err = grade(p.Puzzle, chat.Normalize(req.Text("text"))); err != nil {
		return chat.Reply{}, err
	}
	if answer.Ranked {
		_, answer.Calendar, err = t.calendar(ctx, req.Guild)
		if err != nil {
			return chat.Reply{}, cannotSave(err)
		}
	}
	outcome, err := t.store.RecordAnswer(ctx, answer)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}

	v := answer.Verdict
	reply := verdictReply(p, v, standingAfter(p, unranked, v, outcome))
	if p.Finishes(v) {
		reply.Buttons = [][]chat.Button{{t.closingButton(ctx, req.User, p, &reply), solutionButton(p)}}
	} else {
		reply.Buttons = withNext(answerButtons(p, "Try again", true), p)
	}
	if v.Correct() && !outcome.Repeat && answer.Ranked && p.Message != "" && req.Discord != nil {
		reply.After = func(ctx context.Context) error { return t.updateSolvers(ctx, req.Discord, p) }
	}
	return reply, nil
}

// withNext lets a member move on from a drill unsolved. A tour has no next leg
// until this one is done.
func withNext(rows [][]chat.Button, p store.Puzzle) [][]chat.Button {
	if last := len(rows) - 1; p.Leg == 0 {
		rows[last] = append(rows[last], nextButton(p, chat.Plain))
	}
	return rows
}

var typedNumber = regexp.MustCompile(`(?i)^["']?(\d{1,12}|\d{1,3}(?:,\d{3}){1,3}) ?(?:moves?|squares?)?[.!?"']*$`)

// maxAnswerSquares is far more than any puzzle needs, and few enough to draw.
const maxAnswerSquares = 99

// grade returns an answer's one printed form and its verdict, or an error if
// it cannot be read.
func grade(p practice.Puzzle, typed string) (string, practice.Verdict, error) {
	unreadable := func(text, problem string) (string, practice.Verdict, error) {
		return "", practice.Verdict{}, chat.Refuse("%s %s\nThat did not count as a try, so answer again.", chat.Quote(text), problem)
	}
	if p.Kind.Shape() == practice.ANumber {
		match := typedNumber.FindStringSubmatch(typed)
		if match == nil {
			return unreadable(typed, "is not a count. Write a whole number, in digits.")
		}
		n, _ := strconv.Atoi(strings.ReplaceAll(match[1], ",", ""))
		return strconv.Itoa(n), p.GradeNumber(n), nil
	}

	squares, err := notation.ParseRoute(typed, p.Position.Board)
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		return unreadable(fault.Text, fault.Problem)
	}
	switch {
	case p.Kind.Shape() == practice.ASquare && len(squares) > 1:
		return unreadable(typed, "is more than one square. Give just one.")
	case p.Kind.Shape() == practice.ASquare:
		return notation.Name(squares[0]), p.GradeSquare(squares[0]), nil
	case len(squares) > maxAnswerSquares:
		return unreadable(typed, "is past the limit of "+counted(maxAnswerSquares, "square")+".")
	}
	route := p.WholeRoute(squares)
	if len(route) == 1 {
		return unreadable(typed, "is where the knight starts. List the squares that it lands on.")
	}
	return notation.Join(route, " "), p.GradeRoute(route), nil
}

// whyUnranked says why a daily puzzle or a challenge earns a member no points, if
// it earns none.
func whyUnranked(p store.Puzzle, user string, memberSince time.Time) string {
	switch {
	case p.Author == user:
		return "Your own challenge earns you no points."
	case p.Guild == "":
		return "Points are for puzzles solved in a club's server."
	case !p.Forgotten.IsZero() && !memberSince.Before(p.Forgotten):
		return "No points for this one: somebody who had seen it has deleted their record, so it scores only for older records than yours."
	}
	return ""
}

// standingAfter says what an answer has done to the member's score.
func standingAfter(p store.Puzzle, unranked string, v practice.Verdict, outcome store.Outcome) string {
	switch {
	case outcome.Repeat && outcome.Solved && p.Source != store.Drill && unranked == "":
		return "You have already solved this one, for " + counted(outcome.Earned, "point") + "."
	case outcome.Repeat && outcome.Solved:
		return "You have already solved this one."
	case outcome.Repeat:
		return "You gave this answer before, so it costs no further try."
	case !v.Correct() || p.Source == store.Drill:
		return ""
	case unranked != "":
		return unranked
	case outcome.Shown:
		return "No points this time, since you saw the solution."
	}
	return "You earn **" + counted(outcome.Earned, "point") + "**."
}
