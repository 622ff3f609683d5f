package race

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

// A format is what differs between a club's race and a rush.
type format struct {
	name, title string
	// button, with the ID after it, leads to a racer's next puzzle.
	button string
	result func(ctx context.Context, from chat.Origin, race store.Series, title string) (chat.Reply, error)
}

func (c *Commands) together() format {
	return format{name: "race", title: "Race", button: "join ", result: c.racerResult}
}

// sent is when a racer asked: on Discord's clock, or in a terminal on our own.
func (c *Commands) sent(from chat.Origin) time.Time { return cmp.Or(from.Sent, c.Clock.Now()) }

// Mode is for the puzzles that all of a race's racers share.
func (c *Commands) Mode() play.Mode { return c.mode(c.together()) }

func (c *Commands) mode(f format) play.Mode {
	return play.Mode{
		Name: f.name, InOrder: true,
		Title: func(a store.Assignment) say.Message { return say.Todo(fmt.Sprintf("%s, puzzle %d", f.title, a.Step)) },
		Stakes: func(turn play.Turn) progress.Stakes {
			return progress.Race{Step: turn.Step, Elapsed: c.sent(turn.From).Sub(turn.Series.Started)}
		},
		Frame: func(a store.Assignment, reply *chat.Reply) {
			reply.Body = say.Todo(reply.Body.Todo() + "\n" + raceEndsText(*a.Series))
		},
		NoHelp: say.Todo("There is no help in a " + f.name + ". Afterwards, `/drill mistakes` brings back the ones that you missed."),
		MayAnswer: func(ctx context.Context, turn play.Turn) error {
			return c.Series.CheckReached(ctx, turn.Assignment, turn.From.User)
		},
		TooLate: func(ctx context.Context, turn play.Turn) (*chat.Reply, error) { return c.tooLate(ctx, f, turn) },
		After: func(ctx context.Context, o play.Outcome, reply *chat.Reply) error {
			return c.raceVerdict(ctx, f, o, reply)
		},
		MayComeBack: func(a store.Assignment, _ progress.Result) bool { return a.Series.RaceTimes().Ended },
	}
}

// tooLate also keeps a racer from playing on in a line that they have had their try at.
func (c *Commands) tooLate(ctx context.Context, f format, turn play.Turn) (*chat.Reply, error) {
	if turn.Series.RaceTimes().OverAt(c.sent(turn.From)) {
		reply, err := f.result(ctx, turn.From, *turn.Series, "Time is up")
		return &reply, err
	}
	if turn.Kind.Flow == puzzle.OneAnswer {
		return nil, nil
	}
	run, err := c.Store.Run(ctx, turn.Series.ID, turn.From.User)
	if err != nil || run.NextStep() == turn.Step {
		return nil, refusal.CannotSave(err)
	}
	reply, err := c.racerView(ctx, turn.From, f, *turn.Series, run)
	return &reply, err
}

// raceVerdict goes straight on after a right answer, and explains a wrong one first.
func (c *Commands) raceVerdict(ctx context.Context, f format, o play.Outcome, reply *chat.Reply) (err error) {
	race, run := *o.Series, o.Change.Run
	switch {
	case !o.Change.Counted:
		// A second tap on a puzzle that is over only brings up the one that is not.
		run, err := c.Store.Run(ctx, race.ID, o.From.User)
		if err != nil {
			return refusal.CannotSave(err)
		}
		*reply, err = c.racerView(ctx, o.From, f, race, run)
		return err
	case o.Verdict.Right:
		*reply, err = c.racerView(ctx, o.From, f, race, *run)
		reply.Caption, reply.Tone = say.Todo("✅ Correct! "+raceScore(*run)), chat.Success
	default:
		*reply = explain.Card{Title: say.Todo("Not quite"), Lines: o.Verdict.Lines, Diagram: o.Verdict.Diagram}.Reply()
		reply.Caption, reply.Tone = say.Todo("❌ "+raceScore(*run)), chat.Failure
		next := chat.Button{Label: say.Todo("Next"), Line: f.button + race.ID, Style: chat.Primary}
		if run.Out() {
			reply.Caption, next.Label = say.Todo(reply.Caption.Todo()+" You are out."), say.Todo("My result")
		}
		reply.Buttons = [][]chat.Button{{next}}
	}
	reply.Correct = &o.Verdict.Right
	return err
}
