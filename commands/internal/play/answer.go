package play

import (
	"context"
	"errors"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/solver"
)

func (p *Player) answerCommand() chat.Command {
	var inputs []string
	for _, input := range puzzle.Inputs() {
		inputs = append(inputs, input.ID)
	}
	return chat.Command{
		Name: "answer", Summary: msg.PlayAnswerSummary(), ButtonOnly: true, Private: true,
		Options: append([]chat.Option{
			PuzzleOption(),
			// The button says which form to show, because Discord needs the form before the database could be asked.
			{Name: "as", Choices: inputs},
			{Name: "text", Syntax: chat.Phrase},
			{Name: "last", Syntax: chat.Phrase, Description: msg.PlayLastOption()},
		}, draftOptions()...),
		Form: answerForm,
		Run:  p.answer,
	}
}

func answerForm(args chat.Args) *chat.Form {
	for _, input := range puzzle.Inputs() {
		if input.ID == args.Text("as") && !args.Has("text") {
			return &chat.Form{Title: msg.PlayYourAnswer(), Option: "text", Label: input.Label, Placeholder: input.Placeholder, Value: args.Text("last")}
		}
	}
	return nil
}

func (p *Player) answer(ctx context.Context, req chat.Request) (chat.Reply, error) {
	turn, err := p.beginTurn(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	if tooLate := turn.Mode.TooLate; tooLate != nil {
		if reply, err := tooLate(ctx, turn); err != nil {
			return chat.Reply{}, err
		} else if reply != nil {
			return *reply, nil
		}
	}
	if turn.isStale(req.Args) {
		before, repeated := turn.repeatedMove(req)
		if !repeated {
			return turn.catchUp(ctx)
		}
		turn = before
	}
	given, err := readAnswer(req, turn.Question)
	if err != nil {
		return chat.Reply{}, err
	}
	verdict, err := think(ctx, p, turn, func() puzzle.Verdict { return turn.Grade(given) })
	if err != nil {
		return chat.Reply{}, err
	}
	switch {
	case verdict.GoesOn && verdict.Played == nil:
		// The same position is asked again, so its keys still lead to the hint.
		return prompt{Assignment: turn.Assignment, mode: turn.Mode, hint: req.Int("hint")}.pose(verdict.Lines...), nil
	case verdict.GoesOn:
		return p.goOn(ctx, turn, verdict)
	}
	act := store.Action{Answer: given.Text}
	// The map of mistakes covers only the usual board. Coaches see a server's map, but not the one of direct messages.
	if turn.Position.Board == solver.StandardBoard() {
		act.Missed = verdict.Missed
	}
	if turn.Guild != "" {
		act.Missed = progress.Trace{Missed: act.Missed}.ForCoaches(turn.FromAccount).Missed
	}
	graded := progress.Answer{Right: verdict.Right || verdict.Won, Finishes: verdict.Finishes, Moves: verdict.Moves}
	if verdict.Played != nil {
		graded.Line = new(verdict.Played.UCI())
	}
	change, err := p.record(ctx, turn, act, func(before progress.Record, stakes progress.Stakes, now progress.Calendar) progress.Change {
		return progress.AfterAnswer(before, stakes, graded, now)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if verdict.Played != nil {
		turn.Puzzle = turn.After(change.Result.Line)
	}
	outcome := Outcome{Turn: turn, Verdict: &verdict, Change: change}
	return outcome.finish(ctx, verdictReply(outcome, given, req.Int("hint")))
}

func verdictReply(o Outcome, given puzzle.Answer, hint int) chat.Reply {
	card, tone := verdictCard(*o.Verdict, o.news().Or(repeatNews(o.Change)))
	reply := card.Reply()
	if o.Over() {
		reply.Buttons = afterButtons(o.Assignment)
	} else {
		again := prompt{Assignment: o.Assignment, mode: o.Mode, draft: o.Verdict.Keep, hint: hint}
		reply = again.afterMiss(card, given.Text, o.From.Discord != nil)
	}
	reply.Tone, reply.Correct = tone, &o.Verdict.Right
	return reply
}

// readAnswer reads what was tapped just as if it had been typed.
func readAnswer(req chat.Request, q puzzle.Question) (puzzle.Answer, error) {
	args := req.Args
	q.TypedIn = req.Language
	input, text := q.Kind.Input(q), chat.Normalize(args.Text("text"))
	draft, err := readDraft(args)
	if err != nil {
		return puzzle.Answer{}, err
	}
	if args.Has("draft") && input.Text != nil {
		text = input.Text(draft)
	}
	given, err := input.Parse(q, text)
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		err = chat.Refuse(say.Lines(fault.Complaint, msg.PlayUnreadable()))
	}
	return given, err
}

func verdictCard(v puzzle.Verdict, news say.Message) (explain.Card, chat.Tone) {
	card, tone := v.Card, chat.Failure
	if !news.IsZero() {
		card.Lines = append(card.Lines, news)
	}
	title := msg.PlayNotQuite()
	switch {
	case v.Right:
		title, tone = msg.PlayCorrect(), chat.Success
	case v.Finishes:
		title, tone = msg.PlayNotFastest(), chat.Neutral
	}
	card.Title = card.Title.Or(title)
	return card, tone
}

// AlreadySolved tells a member that they have solved a puzzle before, and how many points that earned.
func AlreadySolved(r progress.Result) say.Message {
	if r.Points == 0 {
		return msg.PlayAlreadySolved()
	}
	return msg.PlayAlreadySolvedForPoints(r.Points)
}

// repeatNews says why an answer did not count as a try, if it did not.
func repeatNews(change progress.Change) say.Message {
	switch {
	case change.Counted:
		return say.Message{}
	case change.Result.Solved:
		return AlreadySolved(change.Result)
	}
	return msg.PlaySameAnswer()
}
