package commands

import (
	"context"
	"errors"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/progress"
	"boardsight/internal/store"
	"boardsight/solver"
)

func (t *trainer) answerCommand() chat.Command {
	var inputs []string
	for _, input := range drill.Inputs() {
		inputs = append(inputs, input.ID)
	}
	return chat.Command{
		Name: "answer", Summary: "Answer a puzzle.", ButtonOnly: true, Private: true,
		Options: []chat.Option{
			puzzleOption(),
			// The button says which form to show, because a form cannot wait for the database.
			{Name: "as", Choices: inputs},
			{Name: "text", Syntax: chat.Phrase},
		},
		Form: answerForm,
		Run:  t.answer,
	}
}

func answerForm(args chat.Args) *chat.Form {
	for _, input := range drill.Inputs() {
		if input.ID == args.Text("as") && !args.Has("text") {
			return &chat.Form{Title: "Your answer", Option: "text", Label: input.Label, Placeholder: input.Placeholder}
		}
	}
	return nil
}

func (t *trainer) answer(ctx context.Context, req chat.Request) (chat.Reply, error) {
	a, terms, err := t.loadAssignment(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	given, err := a.Kind.Input(a.Question).Parse(a.Question, chat.Normalize(req.Text("text")))
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		err = chat.Refuse("%s %s\nThat did not count as a try, so answer again.", chat.Quote(fault.Text), fault.Problem)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	verdict := a.Kind.Grade(a.Puzzle, given)
	change, err := t.recordAnswer(ctx, store.Step{Assignment: a, User: req.User, At: t.clock.Now(), Answer: given.Text}, terms, verdict)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}

	reply := verdictReply(a, verdict, standingAfter(terms.Scoring, verdict, change))
	if verdict.Finishes {
		reply.Buttons = [][]chat.Button{{t.closingButton(ctx, req.User, a, &reply), solutionButton(a)}}
	} else {
		reply.Buttons = withNext(answerButtons(a, "Try again", true), a)
	}
	if change.Points > 0 && a.Message != "" && req.Discord != nil {
		reply.After = func(ctx context.Context) error { return t.updateSolvers(ctx, req.Discord, a) }
	}
	return reply, nil
}

func (t *trainer) recordAnswer(ctx context.Context, step store.Step, terms progress.Terms, v drill.Verdict) (change progress.Change, err error) {
	var calendar progress.Calendar
	if terms.Scoring.InClub() {
		_, calendar, err = t.calendar(ctx, step.Assignment.Guild)
		if err != nil {
			return change, err
		}
	}
	step.Periods = calendar.Periods()
	// The map of mistakes is of the usual board.
	if step.Assignment.Position.Board == solver.StandardBoard() {
		step.Missed = v.Missed
	}
	return t.store.Apply(ctx, step, func(before progress.Record) progress.Change {
		return progress.AfterAnswer(before, terms, progress.Answer{Right: v.Right, Finishes: v.Finishes, Moves: v.Moves}, calendar)
	})
}

// verdictReply shows a member their own answer. After a wrong one, the question
// is put again.
func verdictReply(a store.Assignment, v drill.Verdict, standing string) chat.Reply {
	card, tone := v.Card, chat.Neutral
	if standing != "" {
		card.Lines = append(card.Lines, standing)
	}
	switch {
	case v.Right:
		card.Title, tone = "Correct!", chat.Success
	case v.Finishes:
		card.Title = "There, but over par"
	default:
		card.Title, tone = "Not quite", chat.Failure
		card.Lines = slices.Concat(card.Lines, []string{""}, statement(a))
	}
	reply := card.Reply()
	reply.Tone = tone
	return reply
}

var whyNoPoints = map[progress.Scoring]string{
	progress.OwnChallenge: "Your own challenge earns you no points.",
	progress.OutsideClub:  "Points are for puzzles solved in a club's server.",
	progress.MaybeSeen:    "No points for this one: somebody who had seen it has since been forgotten, so it scores only for those who were practising before then.",
}

// standingAfter says what an answer has done to the member's score.
func standingAfter(scoring progress.Scoring, v drill.Verdict, change progress.Change) string {
	switch r := change.Result; {
	case !change.Counted && r.Solved && scoring == progress.Scores:
		return "You have already solved this one, for " + explain.Counted(r.Points, "point") + "."
	case !change.Counted && r.Solved:
		return "You have already solved this one."
	case !change.Counted:
		return "You gave this answer before, so it costs no further try."
	case !v.Right:
		return ""
	case scoring != progress.Scores:
		return whyNoPoints[scoring]
	case r.Shown:
		return "No points this time, since you saw the solution."
	}
	return "You earn **" + explain.Counted(change.Points, "point") + "**."
}
