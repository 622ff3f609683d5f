package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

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
	if terms.Race != nil && a.Series.RaceTimes().OverAt(req.Sent) {
		return t.racerResult(ctx, req, *a.Series, "Time is up")
	}
	given, err := readAnswer(req.Args, a.Question)
	if err != nil {
		return chat.Reply{}, err
	}
	verdict := a.Grade(given)
	act := store.Action{Assignment: a, User: req.User, Answer: given.Text}
	// The map of mistakes is of the usual board.
	if a.Position.Board == solver.StandardBoard() {
		act.Missed = verdict.Missed
	}
	change, err := t.record(ctx, act, terms, func(before progress.Record, now progress.Calendar) progress.Change {
		return progress.AfterAnswer(before, terms, progress.Answer{Right: verdict.Right, Finishes: verdict.Finishes, Moves: verdict.Moves}, now)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if terms.Race != nil {
		return t.raceVerdict(ctx, req, *a.Series, verdict, change)
	}

	card, tone := verdictCard(verdict, cmp.Or(homeworkNews(terms.Homework, change), standingAfter(verdict, change)))
	reply := card.Reply()
	if verdict.Finishes {
		reply.Buttons = [][]chat.Button{{t.closingButton(ctx, req.User, a, &reply), solutionButton(a)}}
	} else {
		reply = turn{Assignment: a, draft: verdict.Keep, last: given.Text, maySkip: true}.reply(card)
	}
	reply.Tone, reply.Correct, reply.After = tone, &verdict.Right, t.afterAction(req.Discord, a, change)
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
	progress.Closed:       "This challenge is closed, so it earns no points.",
	progress.ForTheClass:  "This one earns no points, since some of you have seen it before.",
	progress.OldDaily:     "No points for this one: a daily puzzle scores only in its own week.",
	progress.SameQuestion: "No points for this one: the same question has come up in another post.",
	progress.Capped:       fmt.Sprintf("Challenges by members who are no coach give at most %d points a day.", progress.MostFromMembers),
}

func alreadySolved(r progress.Result) string {
	if r.Points == 0 {
		return "You have already solved this one."
	}
	return "You have already solved this one, for " + explain.Counted(r.Points, "point") + "."
}

// standingAfter says what an answer has done to the member's score.
func standingAfter(v drill.Verdict, change progress.Change) string {
	switch r := change.Result; {
	case !change.Counted && r.Solved:
		return alreadySolved(r)
	case !change.Counted:
		return "You gave this answer before, so it costs no further try."
	case !v.Right:
		return ""
	case change.Points > 0:
		return strings.TrimSpace("You earn **" + explain.Counted(change.Points, "point") + "**. " + whyNoPoints[change.Scoring])
	case change.Scoring != progress.Scores:
		return whyNoPoints[change.Scoring]
	case r.Shown:
		return "No points this time, since you saw the solution."
	}
	return "No points this time, since only the first two tries at this sort of puzzle score."
}
