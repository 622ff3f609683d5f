package race

import (
	"cmp"
	"context"
	"slices"
	"time"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// A format is what differs between a club's race and a rush.
type format struct {
	// puzzleTitle is given the number of a puzzle, and overTitle stands above a racer's result once the time is over.
	puzzleTitle       func(int) say.Message
	overTitle, noHelp say.Message
	// button begins the line that leads to a racer's next puzzle. The race's ID follows it.
	button string
	result func(ctx context.Context, from chat.Origin, race store.Series, title say.Message) (chat.Reply, error)
}

// together returns the format of a club's race.
func (c *Commands) together() format {
	return format{
		puzzleTitle: msg.RacePuzzleTitle, overTitle: msg.RaceOverTitle(), noHelp: msg.RaceNoHelp(),
		button: "join ", result: c.racerResult,
	}
}

// sent returns when a racer asked. That is by Discord's clock or, in a terminal, by our own.
func (c *Commands) sent(from chat.Origin) time.Time { return cmp.Or(from.Sent, c.Clock.Now()) }

// Mode is for the puzzles that all of a race's racers share.
func (c *Commands) Mode() play.Mode { return c.mode(c.together()) }

func (c *Commands) mode(f format) play.Mode {
	return play.Mode{
		InOrder: true,
		Title:   func(a store.Assignment) say.Message { return f.puzzleTitle(a.Step) },
		Stakes: func(turn play.Turn) progress.Stakes {
			return progress.Race{Step: turn.Step, Elapsed: c.sent(turn.From).Sub(turn.Series.Started)}
		},
		Frame: func(a store.Assignment, reply *chat.Reply) {
			reply.Body = say.Lines(reply.Body, endsText(*a.Series))
		},
		NoHelp: f.noHelp,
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

// tooLate gives a racer their result if the time is up. It also stops them from playing on in a puzzle with replies
// after they have had their one try at it.
func (c *Commands) tooLate(ctx context.Context, f format, turn play.Turn) (*chat.Reply, error) {
	if turn.Series.RaceTimes().OverAt(c.sent(turn.From)) {
		reply, err := f.result(ctx, turn.From, *turn.Series, msg.RaceTimeUpTitle())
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
		// A second tap on a puzzle that is over only brings up the racer's current one.
		run, err := c.Store.Run(ctx, race.ID, o.From.User)
		if err != nil {
			return refusal.CannotSave(err)
		}
		*reply, err = c.racerView(ctx, o.From, f, race, run)
		return err
	case o.Verdict.Right:
		*reply, err = c.racerView(ctx, o.From, f, race, *run)
		reply.Caption, reply.Tone = say.Sentences(say.Text("✅"), msg.PlayCorrect(), raceScore(*run)), chat.Success
	default:
		*reply = explain.Card{Title: msg.PlayNotQuite(), Lines: slices.Concat(o.Verdict.Lines, o.Credit()), Diagram: o.Verdict.Diagram}.Reply()
		reply.Caption, reply.Tone = say.Sentences(say.Text("❌"), raceScore(*run)), chat.Failure
		next := chat.Button{Label: msg.PlayNext(), Line: f.button + race.ID, Style: chat.Primary}
		if run.Out() {
			reply.Caption, next.Label = say.Sentences(reply.Caption, msg.RaceOut()), msg.RaceMyResult()
		}
		reply.Buttons = [][]chat.Button{{next}}
	}
	reply.Correct = &o.Verdict.Right
	return err
}
