package race

import (
	"context"
	"fmt"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

const rushMinutes = 3

// RushCommand defines /rush, which is a race with one racer.
func (c *Commands) RushCommand() chat.Command {
	return chat.Command{
		Name:     "rush",
		Summary:  say.Todo("How many can you solve in three minutes?"),
		Details:  say.Todo("The clock starts at once, the puzzles get harder, and three wrong answers end it. It scores no points, but I keep your best for each kind."),
		Examples: []chat.Example{{Line: "rush", Meaning: say.Todo("a mix of kinds")}, {Line: "rush tactics", Meaning: say.Todo("lines that answer back")}},
		Options: []chat.Option{
			{Name: "kind", Choices: raceKinds(), Example: "rush mate", Description: say.Todo("What to solve. Left out, it is mixed.")},
			{Name: "id", ButtonOnly: true, Description: say.Todo("The ID of a rush to carry on with.")},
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
	reply, err := c.racerView(ctx, req.Origin, c.alone(), rush, progress.Run{})
	reply.Footer = say.Todo("Solve as many as you can in three minutes. Three wrong answers end it.")
	if req.InDiscordServer() {
		reply.Footer = say.Todo(reply.Footer.Todo() + " " + server.CoachesSee)
	}
	return reply, err
}

func (c *Commands) resumeRush(ctx context.Context, req chat.Request) (chat.Reply, error) {
	rush, err := c.Series.Find(ctx, req, store.Rush)
	if err == nil && rush.Author != req.User {
		err = chat.RefuseTodo("That is somebody else's rush. `/rush` starts your own.")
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

func (c *Commands) alone() format {
	return format{name: "rush", title: "Rush", button: "rush id:", result: c.rushResult}
}

// RushMode is for the puzzles of one member's rush.
func (c *Commands) RushMode() play.Mode {
	mode := c.mode(c.alone())
	mode.MayComeBack = nil // nobody else is playing them
	return mode
}

func (c *Commands) rushResult(ctx context.Context, from chat.Origin, rush store.Series, title string) (chat.Reply, error) {
	run, err := c.Store.Run(ctx, rush.ID, from.User)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	best, err := c.Store.BestOtherRun(ctx, rush)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	reply := chat.Reply{Title: say.Todo(title), Body: say.Todo(fmt.Sprintf("You solved **%d**. Your best is **%d**.", run.Clean, best))}
	if run.Clean > best {
		reply.Body, reply.Tone = say.Todo(fmt.Sprintf("You solved **%d**. That is a new personal best!", run.Clean)), chat.Success
	}
	reply.Buttons = [][]chat.Button{{
		{Label: say.Todo("Go again"), Line: "rush " + rush.Tasks[0].Name(), Style: chat.Primary},
		{Label: say.Todo("Go over mistakes"), Line: "drill " + options.Mistakes},
	}}
	return reply, nil
}
