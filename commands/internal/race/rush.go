package race

import (
	"context"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

const rushMinutes = 3

// RushCommand defines /rush, which is a race with one racer.
func (c *Commands) RushCommand() chat.Command {
	return chat.Command{
		Name:     "rush",
		Summary:  msg.RushSummary(),
		Details:  msg.RushDetails(),
		Examples: []chat.Example{{Line: "rush", Meaning: msg.RushExample()}, {Line: "rush tactics", Meaning: msg.RushTacticsExample()}},
		Options: []chat.Option{
			{Name: "kind", Choices: raceKinds(), Example: "rush mate", Description: msg.RushKindOption()},
			{Name: "id", ButtonOnly: true, Description: msg.RushIdOption()},
		},
		Private: true,
		Run:     c.rush,
	}
}

func (c *Commands) rush(ctx context.Context, req chat.Request) (chat.Reply, error) {
	if req.Has("id") {
		return c.resumeRush(ctx, req)
	}
	rush := store.Series{
		Source: store.Rush, Minutes: rushMinutes, Started: c.sent(req.Origin),
		Tasks: []deal.Task{{Spec: deal.Spec{Kind: kinds.Find(req.Text("kind"))}}},
	}
	if err := c.Series.Add(ctx, req, &rush); err != nil {
		return chat.Reply{}, err
	}
	if err := c.Store.BeginRun(ctx, rush, req.User, c.Clock.Now()); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	notice, err := c.Player.CoachNotice(ctx, req.Origin)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.racerView(ctx, req.Origin, c.alone(), rush, progress.Run{})
	reply.Footer = notice
	return reply, err
}

func (c *Commands) resumeRush(ctx context.Context, req chat.Request) (chat.Reply, error) {
	rush, err := c.Series.Find(ctx, req, store.Rush)
	if err == nil && rush.Author != req.User {
		err = chat.Refuse(msg.RushNotYours())
	}
	if err != nil {
		return chat.Reply{}, err
	}
	run, err := c.Store.Run(ctx, rush.ID, req.User)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	return c.racerView(ctx, req.Origin, c.alone(), rush, run)
}

// alone returns the format of a rush.
func (c *Commands) alone() format {
	return format{
		puzzleTitle: msg.RushPuzzleTitle, overTitle: msg.RushOverTitle(), noHelp: msg.RushNoHelp(),
		button: "rush id:", result: c.rushResult,
	}
}

// RushMode is for the puzzles of one member's rush.
func (c *Commands) RushMode() play.Mode {
	mode := c.mode(c.alone())
	mode.MayComeBack = nil // Nobody else is playing these puzzles, so a miss can come back at once.
	return mode
}

func (c *Commands) rushResult(ctx context.Context, from chat.Origin, rush store.Series, title say.Message) (chat.Reply, error) {
	run, err := c.Store.Run(ctx, rush.ID, from.User)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	best, err := c.Store.BestOtherRun(ctx, rush)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	reply := chat.Reply{Title: title, Body: msg.RushResult(run.Clean, best)}
	switch {
	case run.Clean > best:
		reply.Body, reply.Tone = msg.RushNewBest(run.Clean), chat.Success
	case best == 0:
		reply.Body = msg.RushNoneYet()
	}
	row := []chat.Button{{Label: msg.RushAgain(), Line: "rush " + rush.Tasks[0].Name(), Style: chat.Primary}}
	if run.Clean < run.Done {
		row = append(row, chat.Button{Label: msg.RetryGoOver(), Line: "drill " + options.Mistakes})
	}
	reply.Buttons = [][]chat.Button{row}
	return reply, nil
}
