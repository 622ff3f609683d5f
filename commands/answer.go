package commands

import (
	"context"
	"errors"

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
		Options: append([]chat.Option{
			puzzleOption(),
			// The button says which form to show, because a form cannot wait for the database.
			{Name: "as", Choices: inputs},
			{Name: "text", Syntax: chat.Phrase},
			{Name: "last", Syntax: chat.Phrase, Description: "What the form starts with."},
		}, draftOptions()...),
		Form: answerForm,
		Run:  t.answer,
	}
}

func answerForm(args chat.Args) *chat.Form {
	for _, input := range drill.Inputs() {
		if input.ID == args.Text("as") && !args.Has("text") {
			return &chat.Form{Title: "Your answer", Option: "text", Label: input.Label, Placeholder: input.Placeholder, Value: args.Text("last")}
		}
	}
	return nil
}

func (t *trainer) answer(ctx context.Context, req chat.Request) (chat.Reply, error) {
	a, terms, err := t.loadAssignment(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	given, err := readAnswer(req.Args, a.Question)
	if err != nil {
		return chat.Reply{}, err
	}
	verdict := a.Grade(given)
	change, err := t.recordAnswer(ctx, store.Step{Assignment: a, User: req.User, At: t.clock.Now(), Answer: given.Text}, terms, verdict)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}

	card, tone := verdictCard(verdict, standingAfter(terms, verdict, change))
	reply := card.Reply()
	if verdict.Finishes {
		reply.Buttons = [][]chat.Button{{t.closingButton(ctx, req.User, a, &reply), solutionButton(a)}}
	} else {
		reply = turn{Assignment: a, draft: verdict.Keep, last: given.Text, maySkip: true}.reply(card)
	}
	reply.Tone, reply.Correct = tone, &verdict.Right
	if change.Points > 0 && a.Message != "" && req.Discord != nil {
		reply.After = func(ctx context.Context) error { return t.updateSolvers(ctx, req.Discord, a) }
	}
	return reply, nil
}

// readAnswer reads what was tapped just as if it had been typed.
func readAnswer(args chat.Args, q drill.Question) (drill.Answer, error) {
	input, text := q.Kind.Input(q), chat.Normalize(args.Text("text"))
	draft, err := readDraft(args)
	if err != nil {
		return drill.Answer{}, err
	}
	if args.Has("draft") && input.Text != nil {
		text = input.Text(draft)
	}
	given, err := input.Parse(q, text)
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		err = chat.Refuse("%s\nThat did not count as a try, so answer again.", complaint(fault))
	}
	return given, err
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

func verdictCard(v drill.Verdict, standing string) (explain.Card, chat.Tone) {
	card, tone := v.Card, chat.Failure
	if standing != "" {
		card.Lines = append(card.Lines, standing)
	}
	switch card.Title = "Not quite"; {
	case v.Right:
		card.Title, tone = "Correct!", chat.Success
	case v.Finishes:
		card.Title, tone = "There, but over par", chat.Neutral
	}
	return card, tone
}

var whyNoPoints = map[progress.Scoring]string{
	progress.OwnChallenge: "Your own challenge earns you no points.",
	progress.OutsideClub:  "Points are for puzzles solved in a club's server.",
	progress.MaybeSeen:    "No points for this one: somebody who had seen it has since been forgotten, so it scores only for those who were practising before then.",
}

// standingAfter says what an answer has done to the member's score.
func standingAfter(terms progress.Terms, v drill.Verdict, change progress.Change) string {
	switch r, scoring := change.Result, terms.Scoring; {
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
	case change.Points == 0:
		return "No points this time, since only the first two tries at this sort of puzzle score."
	}
	return "You earn **" + explain.Counted(change.Points, "point") + "**."
}
