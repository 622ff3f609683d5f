package commands

import (
	"context"
	"errors"
	"fmt"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// raceMode is for the puzzles that all of a race's racers share.
func (t *trainer) raceMode() Mode {
	return Mode{
		Name: "race", InOrder: true,
		Title: func(a store.Assignment) string { return fmt.Sprintf("Race, puzzle %d", a.Step) },
		Terms: func(turn Turn) progress.Terms {
			return progress.Terms{Race: &progress.Race{Step: turn.Step, Elapsed: turn.From.Sent.Sub(turn.Series.Started)}}
		},
		Frame:       func(a store.Assignment, reply *chat.Reply) { reply.Body += "\n" + raceEndsText(*a.Series) },
		NoHelp:      "There is no help in a race. Afterwards, `/drill mistakes` brings back the ones that you missed.",
		MayAnswer:   t.checkRacer,
		TooLate:     t.timeIsUp,
		After:       t.raceVerdict,
		MayComeBack: func(a store.Assignment, _ progress.Result) bool { return a.Series.RaceTimes().Ended },
	}
}

func (t *trainer) checkRacer(ctx context.Context, turn Turn) error {
	run, err := t.store.Run(ctx, turn.Series.ID, turn.From.User)
	if errors.Is(err, store.ErrNotFound) || err == nil && turn.Step > run.NextStep() {
		return chat.Refuse("You have not reached that puzzle. Tap the button on the race's post.")
	}
	return cannotSave(err)
}

func (t *trainer) timeIsUp(ctx context.Context, turn Turn) (*chat.Reply, error) {
	if !turn.Series.RaceTimes().OverAt(turn.From.Sent) {
		return nil, nil
	}
	reply, err := t.racerResult(ctx, turn.From, *turn.Series, "Time is up")
	return &reply, err
}

// raceVerdict goes straight on after a right answer, and explains a wrong one first.
func (t *trainer) raceVerdict(ctx context.Context, o Outcome, reply *chat.Reply) (err error) {
	race, run := *o.Series, o.Change.Run
	switch {
	case !o.Change.Counted:
		// A second tap on a puzzle that is over only brings up the one that is not.
		run, err := t.store.Run(ctx, race.ID, o.From.User)
		if err != nil {
			return cannotSave(err)
		}
		*reply, err = t.racerView(ctx, o.From, race, run)
		return err
	case o.Verdict.Right:
		*reply, err = t.racerView(ctx, o.From, race, *run)
		reply.Caption, reply.Tone = "✅ Correct! "+raceScore(*run), chat.Success
	default:
		*reply = explain.Card{Title: "Not quite", Lines: o.Verdict.Lines, Diagram: o.Verdict.Diagram}.Reply()
		reply.Caption, reply.Tone = "❌ "+raceScore(*run), chat.Failure
		next := chat.Button{Label: "Next", Line: "join " + race.ID, Style: chat.Primary}
		if run.Out() {
			reply.Caption, next.Label = reply.Caption+" You are out.", "My result"
		}
		reply.Buttons = [][]chat.Button{{next}}
	}
	reply.Correct = &o.Verdict.Right
	return err
}
