package race

import (
	"context"
	"errors"
	"fmt"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// Mode is for the puzzles that all of a race's racers share.
func (c *Commands) Mode() play.Mode {
	return play.Mode{
		Name: "race", InOrder: true,
		Title: func(a store.Assignment) string { return fmt.Sprintf("Race, puzzle %d", a.Step) },
		Terms: func(turn play.Turn) progress.Terms {
			return progress.Terms{Race: &progress.Race{Step: turn.Step, Elapsed: turn.From.Sent.Sub(turn.Series.Started)}}
		},
		Frame:       func(a store.Assignment, reply *chat.Reply) { reply.Body += "\n" + raceEndsText(*a.Series) },
		NoHelp:      "There is no help in a race. Afterwards, `/drill mistakes` brings back the ones that you missed.",
		MayAnswer:   c.checkRacer,
		TooLate:     c.timeIsUp,
		After:       c.raceVerdict,
		MayComeBack: func(a store.Assignment, _ progress.Result) bool { return a.Series.RaceTimes().Ended },
	}
}

func (c *Commands) checkRacer(ctx context.Context, turn play.Turn) error {
	run, err := c.Store.Run(ctx, turn.Series.ID, turn.From.User)
	if errors.Is(err, store.ErrNotFound) || err == nil && turn.Step > run.NextStep() {
		return chat.Refuse("You have not reached that puzzle. Tap the button on the race's post.")
	}
	return refusal.CannotSave(err)
}

func (c *Commands) timeIsUp(ctx context.Context, turn play.Turn) (*chat.Reply, error) {
	if !turn.Series.RaceTimes().OverAt(turn.From.Sent) {
		return nil, nil
	}
	reply, err := c.racerResult(ctx, turn.From, *turn.Series, "Time is up")
	return &reply, err
}

// raceVerdict goes straight on after a right answer, and explains a wrong one first.
func (c *Commands) raceVerdict(ctx context.Context, o play.Outcome, reply *chat.Reply) (err error) {
	race, run := *o.Series, o.Change.Run
	switch {
	case !o.Change.Counted:
		// A second tap on a puzzle that is over only brings up the one that is not.
		run, err := c.Store.Run(ctx, race.ID, o.From.User)
		if err != nil {
			return refusal.CannotSave(err)
		}
		*reply, err = c.racerView(ctx, o.From, race, run)
		return err
	case o.Verdict.Right:
		*reply, err = c.racerView(ctx, o.From, race, *run)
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
